/** Under an answer: what the turn really saved, whatever the answer says. */

import './TurnCards.css';

import { type ReactNode, useState } from 'react';

import { useView, write } from '../api';
import { common } from '../core/messages';
import { goTo, inSample, type Tab } from '../core/navigation';
import type { TurnTailProps } from '../host/services';
import { Badge, Button, Diff, Icon, TextButton } from '../ui';
import { t } from './messages';
import { TURN_WRITES, type TurnWrites } from './turnWrites';

/** Our own writes refresh a card at once; a long conversation holds too many to poll them often. */
const POLL_MS = 30_000;
const LINES_AT_FIRST = 3;

/** Tools that save something other than the plan, and where it is to be seen. */
const SAVED = {
  growth_save_assessment: ['savedReview', 'review', 'latest'],
  growth_grade_paper: ['savedMarks', 'review', 'latest'],
  growth_save_profile: ['savedProfile', 'profile'],
  growth_propose_transferable: ['savedStrengths', 'profile', 'transferable'],
  growth_propose_capability_model: ['savedModel', 'profile', 'capability-model'],
  growth_close_phase: ['savedClosing', 'proof'],
  growth_evaluate_project: ['savedEvaluation', 'proof'],
  growth_record_concepts: ['savedConcepts', 'proof'],
  growth_draft_resume: ['savedResume', 'proof'],
  growth_research: ['savedSearch', 'sources'],
  growth_save_requirements: ['savedRequirements', 'sources'],
  growth_propose_plan_for_postings: ['savedPlanOffer', 'sources'],
  growth_propose_model_from_postings: ['savedModelOffer', 'sources'],
} as const;

export function TurnCards({ turn }: TurnTailProps) {
  const writes = (turn.data.get(TURN_WRITES) as TurnWrites | undefined)?.writes ?? [];
  const cards = [
    ...writes.flatMap(({ revision, call }) =>
      revision === null ? [] : <RevisionCard key={call} id={revision} call={call} />,
    ),
    ...Object.entries(SAVED).flatMap(([name, [words, tab, anchor]]) =>
      writes.some(({ tool }) => tool === name) ? (
        <Card key={name} title={t(words)} link={<Link tab={tab} anchor={anchor} />} />
      ) : (
        []
      ),
    ),
  ];
  return cards.length > 0 && <div className="gw gw-turn-cards">{cards}</div>;
}

function RevisionCard({ id, call }: { id: number; call: string }) {
  const { data, error } = useView('/revision', { id, call }, { real: true, every: POLL_MS });
  const [inFull, setInFull] = useState(false);
  const [undoing, setUndoing] = useState(false);
  const [refusal, setRefusal] = useState('');
  if (!data?.change) {
    const why = data ? t('revisionGone') : error?.message;
    return <Card title={t('savedPlan')}>{why && <p className="gw-muted">{why}</p>}</Card>;
  }

  const { title, reason, lines, moreLines, undone } = data.change;
  const folded = !inFull && lines.length > LINES_AT_FIRST + 1;
  const undo = async () => {
    setUndoing(true);
    const reply = await write('/undo', { revisionId: id }, { real: true, quiet: true });
    setRefusal(reply.ok ? '' : reply.message);
    setUndoing(false);
  };
  return (
    <Card title={title} undone={undone} link={data.current && <Link tab="plan" />}>
      {reason && <p className="gw-muted gw-typed">{reason}</p>}
      <Diff lines={folded ? lines.slice(0, LINES_AT_FIRST) : lines} more={folded ? 0 : moreLines} />
      <div className="gw-row">
        {lines.length > LINES_AT_FIRST + 1 && (
          <TextButton aria-expanded={inFull} onClick={() => setInFull(!inFull)}>
            {folded ? t('showAll', { n: lines.length + moreLines }) : t('showFewer')}
          </TextButton>
        )}
        <span className="gw-turn-undo" role="status">
          {undone || !data.current ? (
            <Badge>{undone ? common('undone') : t('earlierPlan')}</Badge>
          ) : (
            <Button size="sm" variant="outline" icon={<Icon name="undo" />} disabled={undoing} onClick={undo}>
              {common('undo')}
            </Button>
          )}
        </span>
      </div>
      {refusal && !undone && (
        <p className="gw-error" role="alert">
          {refusal}
        </p>
      )}
    </Card>
  );
}

interface CardProps {
  title: string;
  undone?: boolean;
  link?: ReactNode;
  children?: ReactNode;
}

function Card({ title, undone, link, children }: CardProps) {
  return (
    <div className="gw-turn-card" role="group" aria-label={title} data-undone={undone || undefined}>
      <div className="gw-turn-head">
        <Icon name={undone ? 'undo' : 'done'} />
        <strong className="gw-grow">{title}</strong>
        {link}
      </div>
      {children}
    </div>
  );
}

function Link({ tab, anchor }: { tab: Exclude<Tab, 'today'>; anchor?: string }) {
  const show = () => {
    // A conversation is always about the user's own data.
    inSample.set(false);
    goTo(tab, anchor);
  };
  return <TextButton onClick={show}>{t(`${tab}Link`)}</TextButton>;
}
