/** One review: its scores, what they mean, and what to do about them. */

import { useState } from 'react';

import { useView, write } from '../api';
import type { ReviewDetail, Reviews, RubricRow } from '../api.generated';
import { AskCoach, openConversation } from '../coach';
import { dotted, formatDate, formatList, formatNumber, UNKNOWN } from '../core/format';
import { formatDays } from '../plan/words';
import { ActionMenu, Badge, Button, Confirm, Facts, Hint, Loaded, Markdown, Meter, TextButton } from '../ui';
import { Adjustments } from './Adjustments';
import { type Desk, TOP_SCORE } from './desk';
import { t } from './messages';

const GRADE_TONES = { 优: 'success', 良: 'success', 及格: 'info', 需努力: 'warning' } as const;

interface Props {
  desk: Desk;
  /** Applying its adjustments is the screen's primary action. */
  leads?: boolean;
  /** It is drawn above its own paper. */
  onPaper?: boolean;
  /** The row that it unfolds from has its name. */
  untitled?: boolean;
}

export function Round({ id, ...props }: Props & { id: string }) {
  const view = useView('/review', { id }, { keepPrevious: true });
  return <Loaded view={view}>{(round) => <Details round={round} {...props} />}</Loaded>;
}

export function gradeLabel({ grades }: Reviews, grade: ReviewDetail['grade']): string | undefined {
  return grades.find((band) => band.name === grade)?.label;
}

function Details({ round, desk, leads = false, onPaper, untitled }: Props & { round: ReviewDetail }) {
  const { id, title, period, paperId, voided } = round;
  const { reviews } = desk;
  const [voiding, setVoiding] = useState(false);
  const settled = reviews.checkpoints.find((checkpoint) => checkpoint.round === id);
  const date = formatDate(round.date);
  // Once the plan is lighter or the user has caught up, the advice stays and its button goes.
  const heavy = useView('/today').data?.steps.some((step) => step.id === 'lighten');
  const about = dotted(
    date,
    period && period[0] < period[1] && formatDays(period),
    t('confidenceIs', { level: t(round.confidence) }),
  );
  const remedy = round.total !== null && (
    <>
      {round.remedy}{' '}
      {round.lessWork && heavy && !voided && (
        <TextButton onClick={() => write('/lighten', {}, { done: t('lightened') })}>
          {t('lighten')}
        </TextButton>
      )}
    </>
  );
  const examined = round.examined.map(({ name, score }) => `${name} ${formatNumber(score)}/${TOP_SCORE}`);
  return (
    <div className="gw-stack gw-round">
      <div className="gw-round-head">
        <div className="gw-grow">
          <div className="gw-row">
            {!untitled && (onPaper ? <h2>{title}</h2> : <h3>{title}</h3>)}
            {paperId && <SelfMarkedBadge id={paperId} />}
            {voided && <Badge>{t('voided')}</Badge>}
          </div>
          <p className="gw-muted">{dotted(about, round.voidReason)}</p>
        </div>
        <Total round={round} reviews={reviews} />
        {!voided && (
          <ActionMenu
            label={t('roundActions', { title })}
            actions={[
              settled !== undefined && { label: t('retake'), run: () => desk.take(settled.paper) },
              { label: t('voidRound'), danger: true, run: () => setVoiding(true) },
            ]}
          />
        )}
      </div>
      {round.gradeAction && !voided && <strong>{round.gradeAction}</strong>}
      {round.total !== null && (
        <ul className="gw-scores">
          {reviews.rubric.map((row) => (
            <Score key={row.name} row={row} round={round} exam={settled?.kind === 'phase'} />
          ))}
        </ul>
      )}
      <Facts
        facts={[
          [t('cause'), round.cause],
          [t('remedy'), remedy],
          [t('examined'), formatList(examined)],
        ]}
      />
      {round.report && <Markdown text={round.report} />}
      {round.adjustments.length > 0 && <Adjustments round={round} leads={leads} />}
      <div className="gw-row">
        {paperId && !onPaper && (
          <Button size="sm" variant="outline" onClick={() => desk.show(paperId)}>
            {t('seePaper')}
          </Button>
        )}
        {!voided && (
          <AskCoach
            size="sm"
            message={t('disputeMessage', { date, title, id: dotted(id, paperId) })}
            onAsk={openConversation}
          >
            {t('dispute')}
          </AskCoach>
        )}
      </div>
      {voiding && <VoidRound id={id} onClose={() => setVoiding(false)} />}
    </div>
  );
}

function SelfMarkedBadge({ id }: { id: string }) {
  return useView('/paper', { id }, { every: 0 }).data?.selfMarked && <Badge>{t('selfMarked')}</Badge>;
}

function Total({ round: { total, grade }, reviews }: { round: ReviewDetail; reviews: Reviews }) {
  if (total === null || grade === null) return <Badge>{t('reportOnly')}</Badge>;
  const bands = formatList(reviews.grades.map(({ min, label }) => t('band', { min, label })));
  return (
    <div className="gw-row gw-total">
      <span>
        <strong>{total}</strong> <span className="gw-muted">/ 100</span>
      </span>
      <Badge tone={GRADE_TONES[grade]}>{gradeLabel(reviews, grade)}</Badge>
      <Hint about={t('total')}>{t('totalRule', { bands })}</Hint>
    </div>
  );
}

function Score({ row, round, exam }: { row: RubricRow; round: ReviewDetail; exam: boolean }) {
  const { name, label, max, note } = row;
  const score = round.scores[name];
  const weakest = name === round.weakest;
  // These two need a judge, so they can be due and still have no score.
  const unjudged = name === '知识考核' || (name === '作品达标度' && exam);
  return (
    <li>
      <div className="gw-row gw-muted">
        {label}
        <Hint about={label}>{note}</Hint>
      </div>
      <div className="gw-row">
        {score === undefined ? UNKNOWN : t('outOf', { n: score, max })}
        {(weakest || round.unsubmitted.includes(name)) && (
          <Badge tone="warning">{t(round.unsubmitted.includes(name) ? 'unsubmitted' : 'weakest')}</Badge>
        )}
      </div>
      {score === undefined ? (
        <p className="gw-muted">{t(unjudged ? 'notScored' : 'notDue')}</p>
      ) : (
        <Meter value={score / max} label={label} tone={weakest ? 'warning' : 'info'} />
      )}
    </li>
  );
}

export function VoidRound({ id, onClose }: { id: string; onClose: () => void }) {
  const confirm = () => write('/void', { round: id }, { done: t('voided') });
  return (
    <Confirm title={t('voidRound')} action={t('void')} onConfirm={confirm} onClose={onClose}>
      {t('voidRoundBody')}
    </Confirm>
  );
}
