import { type ComponentType, lazy, Suspense } from 'react';

import { Spinner } from '../ui';

declare const hostRequire: { async(chunk: string): Promise<{ default: ComponentType }> };

const Screen = lazy(() => hostRequire.async('./client.sources.js'));

export function SourcesTab() {
  return (
    <Suspense fallback={<Spinner />}>
      <Screen />
    </Suspense>
  );
}
