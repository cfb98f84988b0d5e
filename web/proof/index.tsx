/** The Proof tab and the Plan tab's closing of a phase, both from one lazy chunk. */

import { type ComponentProps, lazy, Suspense } from 'react';

import type * as Chunk from '../lazy/proof';
import { Spinner } from '../ui';

declare const hostRequire: { async(chunk: string): Promise<typeof Chunk> };

const load = () => hostRequire.async('./client.proof.js');
const Screen = lazy(load);
const LazyCompletion = lazy(async () => ({ default: (await load()).Completion }));
const LazyClosedAs = lazy(async () => ({ default: (await load()).ClosedAs }));

export function ProofTab() {
  return (
    <Suspense fallback={<Spinner />}>
      <Screen />
    </Suspense>
  );
}

export function Completion(props: ComponentProps<typeof Chunk.Completion>) {
  return (
    <Suspense>
      <LazyCompletion {...props} />
    </Suspense>
  );
}

export function ClosedAs(props: ComponentProps<typeof Chunk.ClosedAs>) {
  return (
    <Suspense>
      <LazyClosedAs {...props} />
    </Suspense>
  );
}
