import './Loaded.css';

import { StateDot } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';

import type { Loading } from '../api';
import { common } from '../core/messages';
import { EmptyState } from './layout';

/** Draws a view once it has arrived. A failed read is tried again by itself. */
export function Loaded<Data>({
  view,
  children,
}: {
  view: Loading<Data>;
  children: (data: Data) => ReactNode;
}) {
  // An earlier answer may stand in while the sidecar is out of reach, but not once it has refused.
  if (view.data && !view.error?.problems.length) return <>{children(view.data)}</>;
  if (!view.error) return <Spinner />;
  return (
    <EmptyState icon="warning" title={common('unreadable')}>
      {view.error.message}
    </EmptyState>
  );
}

export function Spinner() {
  return (
    <div className="gw-spinner" role="status" aria-label={common('loading')}>
      <StateDot state="ongoing" size={18} />
    </div>
  );
}
