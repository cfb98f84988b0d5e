import { useState } from 'react';

import { apiUrl, patch, useView, write } from '../api';
import type { LearningView } from '../api.generated';
import { formatMoment, formatNumber } from '../core/format';
import { Row } from '../settings/Row';
import { Button, Confirm, Disclosure, DownloadLink, Fold, Loaded, Select, Switch, TextButton } from '../ui';
import { t } from './messages';

const BUDGETS = [0, 5, 10, 20, 50, 100, 200];

export function Controls() {
  const view = useView('/memory/learning');
  const [clearing, setClearing] = useState(false);
  const clear = () => write('/memory/clear', {}, { done: t('cleared') });
  return (
    <Fold anchor="learning" title={t('controls')} summary={view.data && t(view.data.state)}>
      <div className="gw-list">
        <Loaded view={view}>{(learning) => <Learning learning={learning} />}</Loaded>
        <Row title={t('sent')} help={t('sentBody')}>
          {null}
        </Row>
        <Row title={t('data')} help={t('dataHelp')}>
          <DownloadLink href={apiUrl('/memory/export')}>{t('export')}</DownloadLink>
          <Button variant="outline" size="sm" onClick={() => setClearing(true)}>
            {t('clear')}
          </Button>
        </Row>
      </div>
      {clearing && (
        <Confirm
          title={t('clearTitle')}
          action={t('clear')}
          onConfirm={clear}
          onClose={() => setClearing(false)}
        >
          {t('clearBody')}
        </Confirm>
      )}
    </Fold>
  );
}

function Learning({ learning }: { learning: LearningView }) {
  const { state, waitingTurns, dailyCalls } = learning;
  const show = (some: Partial<LearningView>) => ({
    show: [patch('/memory/learning', (view) => ({ ...view, ...some }))],
  });
  const status = (
    <>
      {t(state)} {waitingTurns > 0 && t('waitingTurns', { n: waitingTurns })}{' '}
      {(state === 'waiting' || state === 'failing') && (
        <TextButton onClick={() => write('/memory/learn', {})}>{t('learnNow')}</TextButton>
      )}
    </>
  );
  const budgets = [...new Set([...BUDGETS, dailyCalls])].sort((a, b) => a - b);
  return (
    <>
      <Row title={t('learn')} help={status}>
        <Switch
          label={t('learn')}
          checked={state !== 'paused'}
          onChange={(on) =>
            write('/memory/learning', { paused: !on }, show({ state: on ? 'idle' : 'paused' }))
          }
        />
      </Row>
      <Row title={t('budget')} help={<Usage learning={learning} />}>
        <Select
          aria-label={t('budget')}
          options={budgets.map((n) => ({ value: n, label: t('calls', { n }) }))}
          value={dailyCalls}
          onChange={(n) => write('/memory/learning', { dailyCalls: n }, show({ dailyCalls: n }))}
        />
      </Row>
    </>
  );
}

function Usage({ learning: { calls, tokens, uncountedCalls } }: { learning: LearningView }) {
  return (
    <>
      {t('used', { n: calls.length })} {tokens !== null && t('tokens', { n: formatNumber(tokens) })}{' '}
      {uncountedCalls > 0 && t('uncounted', { n: uncountedCalls })}
      {calls.length > 0 && (
        <Disclosure title={t('todaysCalls')}>
          {calls.map((call, index) => (
            <p key={index}>
              {formatMoment(call.at)} · {t(`for-${call.purpose}`)} · {t(`call-${call.outcome}`)} ·{' '}
              {t('callTokens', { n: formatNumber(call.tokens) })}
            </p>
          ))}
        </Disclosure>
      )}
    </>
  );
}
