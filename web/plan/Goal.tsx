import { type ReactNode, useState } from 'react';

import { write } from '../api';
import type { PlanView } from '../api.generated';
import { AskCoach } from '../coach';
import { useDraft } from '../core/drafts';
import { dotted, formatDate, formatMinutes } from '../core/format';
import { common } from '../core/messages';
import { ActionMenu, Badge, Button, Confirm, Dialog, Field, Section, TextArea } from '../ui';
import { archive } from './Cycles';
import { t } from './messages';
import { formatSpan } from './words';

export function Goal({ plan, children }: { plan: PlanView; children: ReactNode }) {
  const { planStart, endsOn, deadline } = plan;
  const [dialog, setDialog] = useState<'goal' | 'archive'>();
  const close = () => setDialog(undefined);
  const year = planStart?.slice(0, 4) !== endsOn?.slice(0, 4);
  const description = (
    <>
      {dotted(
        planStart && endsOn && formatSpan(planStart, endsOn, { year }),
        t('daily', { time: formatMinutes(plan.dailyMinutes) }),
      )}{' '}
      {plan.pastDeadline && deadline && (
        <Badge tone="warning">{t('pastDeadline', { date: formatDate(deadline) })}</Badge>
      )}
    </>
  );
  const actions = (
    <>
      <AskCoach size="sm" message={t('discussMessage')}>
        {t('discuss')}
      </AskCoach>
      <ActionMenu
        label={t('planActions')}
        actions={[
          { label: t('editGoal'), run: () => setDialog('goal') },
          { label: t('archive'), run: () => setDialog('archive') },
        ]}
      />
    </>
  );
  return (
    <div className="gw-plan-goal">
      <Section anchor="plan" title={plan.goal} description={description} actions={actions}>
        {children}
      </Section>
      {dialog === 'goal' && <GoalDialog plan={plan} onClose={close} />}
      {dialog === 'archive' && (
        <Confirm title={t('archive')} action={t('archive')} onConfirm={() => archive(plan)} onClose={close}>
          {t('archiveBody')}
        </Confirm>
      )}
    </div>
  );
}

function GoalDialog({ plan, onClose }: { plan: PlanView; onClose: () => void }) {
  const [draft, setDraft] = useDraft<string>(`goal:${plan.id}`);
  const [error, setError] = useState<string>();
  const save = async () => {
    const reply = await write('/plan', { goal: draft }, { quiet: true, done: common('saved') });
    if (!reply.ok) return setError(reply.message);
    setDraft(undefined);
    onClose();
  };
  const footer = (
    <Button variant="primary" disabled={draft === undefined} onClick={save}>
      {common('save')}
    </Button>
  );
  return (
    <Dialog title={t('editGoal')} footer={footer} onClose={onClose}>
      <Field label={t('goal')} error={error}>
        <TextArea data-modal-autofocus value={draft ?? plan.goal} onChange={setDraft} />
      </Field>
    </Dialog>
  );
}
