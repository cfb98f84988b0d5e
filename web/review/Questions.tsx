import { type ReactNode, useState } from 'react';

import { write } from '../api';
import type { PaperView, QuestionView } from '../api.generated';
import { dotted } from '../core/format';
import { useStore } from '../core/store';
import { ActionMenu, Badge, Confirm, Facts, Icon } from '../ui';
import { unsaved } from './answers';
import { BAR, TOP_SCORE } from './desk';
import { t } from './messages';

interface Props {
  paper: PaperView;
  question: QuestionView;
}

/** `children` draws what goes under a question that still counts. */
export function Questions({
  paper,
  children,
}: {
  paper: PaperView;
  children: (question: QuestionView) => ReactNode;
}) {
  return (
    <ol className="gw-list gw-paper-questions">
      {paper.questions.map((question) => (
        <li key={question.id} className="gw-stack">
          <Heading paper={paper} question={question} />
          {question.voided ? <Answered paper={paper} question={question} /> : children(question)}
        </li>
      ))}
    </ol>
  );
}

function Heading({ paper, question }: Props) {
  const { id: n, score, voided } = question;
  const [voiding, setVoiding] = useState(false);
  const voidable = !voided && paper.status !== 'discarded';
  return (
    <div>
      <div className="gw-row">
        <h3 className="gw-muted gw-grow">{dotted(t('question', { n }), question.capabilityName)}</h3>
        {voided && <Badge>{t('voided')}</Badge>}
        {!voided && score !== null && (
          <Badge tone={score < BAR ? 'warning' : 'success'}>{t('outOf', { n: score, max: TOP_SCORE })}</Badge>
        )}
        {voidable && (
          <ActionMenu
            label={t('questionActions', { n })}
            actions={[{ label: t('voidQuestion'), run: () => setVoiding(true) }]}
          />
        )}
      </div>
      <p className="gw-typed gw-asked" data-voided={voided || undefined}>
        {question.question}
      </p>
      {voiding && (
        <Confirm
          title={t('voidQuestionTitle', { n })}
          action={t('void')}
          onConfirm={() => write('/paper-void-question', { id: paper.id, question: n })}
          onClose={() => setVoiding(false)}
        >
          {t('voidQuestionBody')}
        </Confirm>
      )}
    </div>
  );
}

/** An answer that can no longer be changed, with its marking once there is one. */
export function Answered({ paper, question }: Props) {
  const { answer, feedback, modelAnswer, points, covered } = question;
  // Another window may have handed the paper in while this one held newer text.
  const stranded = useStore(unsaved(paper, question));
  const showsPoints = paper.status === 'graded' && !question.voided && points.length > 0;
  return (
    <>
      <p className={answer.trim() ? 'gw-typed gw-given' : 'gw-muted'}>
        {answer.trim() ? answer : t('unanswered')}
      </p>
      <Facts
        facts={[
          [t('notHandedIn'), stranded !== answer && stranded],
          [t('feedback'), feedback],
          [t('modelAnswer'), modelAnswer],
          [
            t('points'),
            showsPoints && !modelAnswer && (
              <Points points={points} covered={paper.selfMarked ? covered : undefined} />
            ),
          ],
        ]}
      />
    </>
  );
}

export function Points({ points, covered }: { points: string[]; covered?: number[] }) {
  return (
    <ul className="gw-points">
      {points.map((point, index) => {
        const made = covered?.includes(index);
        return (
          <li key={index} data-made={made}>
            <Icon name={covered ? (made ? 'check' : 'close') : 'minus'} size={14} />
            {covered && <span className="gw-hidden">{t(made ? 'covered' : 'missed')}</span>}
            {point}
          </li>
        );
      })}
    </ul>
  );
}
