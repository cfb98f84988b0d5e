import './WhenReady.css';

import { writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';

import { type Health, retryStart, useHealth } from '../api/health';
import { common } from '../core/messages';
import { toast } from '../core/toasts';
import { Button, Disclosure, EmptyState, Loaded, Meter, StateDot } from '../ui';
import { t } from './messages';

const STEPS = ['finding-python', 'creating-environment', 'installing', 'launching'];
const NAMED_CAUSES = ['not-found', 'not-runnable', 'too-old', 'timeout'] as const;

/** Holds its content back until the Python side is up, and meanwhile says what is going on. */
export function WhenReady({ children }: { children: ReactNode }) {
  return (
    <Loaded view={useHealth()}>
      {(health) =>
        health.state === 'ready' ? (
          children
        ) : (
          <div className="gw-startup">
            {health.state === 'starting' ? <Starting {...health} /> : <Failed {...health} />}
          </div>
        )
      }
    </Loaded>
  );
}

function Starting({ step, reason }: Health) {
  const reached = STEPS.indexOf(step ?? '') + 1 || STEPS.length;
  return (
    <EmptyState title={t('starting')}>
      <div className="gw-stack">
        <p className="gw-startup-step" role="status">
          <StateDot state="ongoing" size={14} />
          {reason}
        </p>
        <Meter value={reached / (STEPS.length + 1)} label={t('starting')} />
        <p>{t('startingBody')}</p>
      </div>
    </EmptyState>
  );
}

function Failed({ reason, tried = [], detail }: Health) {
  const attempts = tried.map(({ command, cause, detail }) => {
    const outcome = t(NAMED_CAUSES.find((named) => named === cause) ?? 'unsuccessful');
    return `${command} — ${outcome}${detail ? ` (${detail})` : ''}`;
  });
  const copy = async () => {
    const copied = await writeClipboard([reason, ...attempts, detail].join('\n'));
    if (copied) toast({ tone: 'success', text: common('copied') });
  };
  const actions = (
    <>
      <Button variant="primary" onClick={retryStart}>
        {common('retry')}
      </Button>
      <Button variant="outline" onClick={copy}>
        {t('copyDetails')}
      </Button>
    </>
  );
  return (
    <>
      <EmptyState icon="warning" title={t('failed')} actions={actions}>
        <p role="alert">{reason}</p>
        <p>{t('failedBody')}</p>
      </EmptyState>
      {attempts.length > 0 && (
        <Disclosure title={t('tried')} defaultOpen>
          <pre>{attempts.join('\n')}</pre>
        </Disclosure>
      )}
      {detail && (
        <Disclosure title={t('details')}>
          <pre>{detail}</pre>
        </Disclosure>
      )}
    </>
  );
}
