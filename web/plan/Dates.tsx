/** When the plan begins, and when it stands still. */

import { useState } from 'react';

import { type Refusal, write } from '../api';
import type { PlanView, Span } from '../api.generated';
import { useDraft } from '../core/drafts';
import { formatDate } from '../core/format';
import { common } from '../core/messages';
import { Button, DateInput, Field, Fold, TextButton } from '../ui';
import { t } from './messages';
import { formatSpan } from './words';

export function Dates({ plan }: { plan: PlanView }) {
  const { planStart, pauses, status } = plan;
  const pauseCount = pauses.length ? t('pauseCount', { n: pauses.length }) : undefined;
  return (
    <div className="gw-list gw-plan-dates">
      <Fold anchor="plan-start" title={t('start')} summary={planStart ? formatDate(planStart) : t('noStart')}>
        <Start plan={plan} />
      </Fold>
      {planStart && (
        <Fold
          anchor="pause"
          title={t('pause')}
          summary={status === 'paused' ? t('pausedNow') : pauseCount}
          defaultOpen={status === 'paused'}
        >
          {pauses.map((span) => (
            <PauseRow key={span.from} span={span} today={plan.today} />
          ))}
          <NewPause plan={plan} start={planStart} />
        </Fold>
      )}
    </div>
  );
}

function Start({ plan }: { plan: PlanView }) {
  const [draft, setDraft] = useDraft<string>(`start:${plan.id}`);
  const [error, setError] = useState<string>();
  const date = draft ?? plan.planStart ?? plan.today;
  const save = async () => {
    const reply = await write('/plan-start', { date }, { quiet: true, done: t('startMoved') });
    setError(reply.ok ? undefined : reply.message);
    if (reply.ok) setDraft(undefined);
  };
  return (
    <>
      <Field label={t('dayOne')} help={t('startHelp')} error={error}>
        <DateInput value={date} onChange={setDraft} />
      </Field>
      <Button variant="outline" disabled={!date || date === plan.planStart} onClick={save}>
        {common('save')}
      </Button>
    </>
  );
}

function PauseRow({ span: { from, to }, today }: { span: Span; today: string }) {
  const underWay = from <= today && today <= to;
  return (
    <p className="gw-row gw-muted">
      <span className="gw-grow">{formatSpan(from, to)}</span>
      <TextButton onClick={() => write('/resume', { date: underWay ? today : from }, { done: t('resumed') })}>
        {t(underWay ? 'resume' : 'cancelPause')}
      </TextButton>
    </p>
  );
}

function NewPause({ plan: { id, today }, start }: { plan: PlanView; start: string }) {
  const [draft, setDraft] = useDraft<Partial<Span>>(`pause:${id}`);
  const [refusal, setRefusal] = useState<Refusal>();
  const from = draft?.from ?? (today < start ? start : today);
  const span = { from, to: draft?.to ?? from };
  const save = async () => {
    const reply = await write('/pause', span, { quiet: true, done: t('paused') });
    setRefusal(reply.ok ? undefined : reply);
    if (reply.ok) setDraft(undefined);
  };
  return (
    <>
      <Field label={t('from')} error={refusal?.at('from')}>
        <DateInput min={start} value={span.from} onChange={(from) => setDraft({ ...draft, from })} />
      </Field>
      <Field
        label={t('to')}
        help={t('pauseHelp')}
        error={refusal?.at('from') ? refusal.at('to') : refusal?.message}
      >
        <DateInput min={span.from} value={span.to} onChange={(to) => setDraft({ ...draft, to })} />
      </Field>
      <Button variant="outline" disabled={!span.from || !span.to} onClick={save}>
        {t('pauseAction')}
      </Button>
    </>
  );
}
