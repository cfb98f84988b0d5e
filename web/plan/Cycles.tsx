/** The end of a plan, and the plans before it. */

import { write } from '../api';
import type { PlanView, Summary } from '../api.generated';
import { formatMinutes, formatNumber } from '../core/format';
import { ClosedAs } from '../proof';
import { Badge, Button, Card, Fold, Section } from '../ui';
import { TierBar } from './charts';
import { t } from './messages';
import { formatSpan } from './words';

export function archive({ id }: PlanView) {
  return write('/archive', {}, { done: t('archived'), undo: () => write('/reopen', { planId: id }) });
}

export function Closing({ plan, summary }: { plan: PlanView; summary: Summary }) {
  const next = (
    <Button variant="primary" onClick={() => archive(plan)}>
      {t('closeCycle')}
    </Button>
  );
  return (
    <Section anchor="summary" title={t('summary')} actions={next}>
      <Outcome summary={summary} />
    </Section>
  );
}

export function PastCycles({ plan }: { plan: PlanView }) {
  if (plan.archive.length === 0) return null;
  return (
    <Section title={t('past')}>
      <div className="gw-list">
        {plan.archive.map(({ id, role, goal, planStart, archivedOn, summary, canReopen }) => (
          <Fold
            key={id}
            title={role}
            summary={formatSpan(planStart && planStart < archivedOn ? planStart : archivedOn, archivedOn, {
              year: true,
            })}
          >
            <p>
              {goal} <ClosedAs plan={id} />
            </p>
            <Outcome summary={summary} />
            <div className="gw-row gw-muted">
              <Button
                size="sm"
                variant="outline"
                disabled={!canReopen}
                onClick={() => write('/reopen', { planId: id }, { done: t('reopened') })}
              >
                {t('reopen')}
              </Button>
              {canReopen ? plan.status !== 'none' && t('reopenHelp') : t('otherDirection')}
            </div>
          </Fold>
        ))}
      </div>
    </Section>
  );
}

function Outcome({ summary }: { summary: Summary }) {
  const { done, total, activeDays, days, minutes, reviews, lastGrade, gains } = summary;
  const figures = [
    [`${done} / ${total}`, t('tasksDone')],
    [`${activeDays} / ${days}`, t('activeDays')],
    [formatMinutes(minutes), t('timeSpent')],
    lastGrade ? [t(lastGrade), t('lastGrade', { n: reviews })] : [reviews, t('reviewsTaken')],
  ];
  return (
    <Card className="gw-stack gw-outcome">
      <ul className="gw-figures">
        {figures.map(([figure, words]) => (
          <li key={words} className="gw-muted">
            <strong>{figure}</strong> {words}
          </li>
        ))}
      </ul>
      {done > 0 && <TierBar evidence={summary.evidence} />}
      {gains.length > 0 && (
        <div>
          <p className="gw-muted">{t('gains')}</p>
          <ul className="gw-gains">
            {gains.map(({ name, first, last, supported }) => (
              <li key={name} className="gw-row">
                <span className="gw-grow">{name}</span>
                {!supported && <Badge>{t('unsupported')}</Badge>}
                {formatNumber(first)} → {formatNumber(last)}
              </li>
            ))}
          </ul>
        </div>
      )}
    </Card>
  );
}
