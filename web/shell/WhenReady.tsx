import type { ReactNode } from 'react';

import { retryStart, useHealth } from '../api/health';
import { common } from '../core/messages';
import { Button, EmptyState, Loaded } from '../ui';
import { t } from './messages';

/** Holds its content back until the Python side is up, and meanwhile says what is going on. */
export function WhenReady({ children }: { children: ReactNode }) {
  return (
    <Loaded view={useHealth()}>
      {({ state, reason }) =>
        state === 'ready' ? (
          children
        ) : (
          <EmptyState
            title={t(state)}
            actions={
              state === 'failed' && (
                <Button variant="primary" onClick={retryStart}>
                  {common('retry')}
                </Button>
              )
            }
          >
            {reason}
          </EmptyState>
        )
      }
    </Loaded>
  );
}
