/** With no model: the user checks each answer against its marking points, or failing those its anchors. */

import { write } from '../api';
import type { OwnMark, PaperView, QuestionView } from '../api.generated';
import { useDraft } from '../core/drafts';
import { common } from '../core/messages';
import { Button, ChoiceGroup, MultiChoice, Notice } from '../ui';
import { t } from './messages';
import { Answered, Questions } from './Questions';

export function SelfMarking({ paper, onDone }: { paper: PaperView; onDone: () => void }) {
  const [ticked = {}, setTicked] = useDraft<Record<string, OwnMark>>(`marks:${paper.id}`);
  const markOf = ({ id, key }: QuestionView): OwnMark => ({ ...ticked[key], id });
  const toMark = paper.questions.filter((question) => !question.voided && question.answer.trim());
  const complete = toMark.every((question) => question.points.length > 0 || markOf(question).score);

  const finish = async () => {
    if (!(await write('/paper-self-mark', { id: paper.id, marks: toMark.map(markOf) })).ok) return;
    setTicked(undefined);
    onDone();
  };
  return (
    <>
      <Notice icon="edit" title={t('selfMark')}>
        {t('selfMarkHow')}
      </Notice>
      <Questions paper={paper}>
        {(question) => (
          <>
            <Answered paper={paper} question={question} />
            {toMark.includes(question) && (
              <Marking
                question={question}
                mark={markOf(question)}
                onChange={(mark) => setTicked({ ...ticked, [question.key]: mark })}
              />
            )}
          </>
        )}
      </Questions>
      <div className="gw-row gw-paper-foot">
        <Button variant="outline" onClick={onDone}>
          {common('cancel')}
        </Button>
        <Button variant="primary" disabled={!complete} onClick={finish}>
          {t('finishMarking')}
        </Button>
      </div>
    </>
  );
}

interface MarkingProps {
  question: QuestionView;
  mark: OwnMark;
  onChange: (mark: OwnMark) => void;
}

function Marking({ question: { points, anchors }, mark, onChange }: MarkingProps) {
  if (points.length > 0)
    return (
      <div className="gw-checklist">
        <MultiChoice
          label={t('whichPoints')}
          options={points.map((label, value) => ({ value, label }))}
          values={mark.covered ?? []}
          onChange={(covered) => onChange({ ...mark, covered })}
        />
      </div>
    );
  const levels = [anchors[0], t('between'), anchors[1], t('between'), anchors[2]];
  return (
    <ChoiceGroup
      label={t('whichLevel')}
      look="cards"
      options={levels.map((description, index) => ({
        value: index + 1,
        label: String(index + 1),
        description,
      }))}
      value={mark.score ?? null}
      onChange={(score) => onChange({ ...mark, score })}
    />
  );
}
