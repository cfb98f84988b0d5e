import { useState, useSyncExternalStore } from 'react';

import type { PaperView, QuestionView } from '../api.generated';
import { common } from '../core/messages';
import { Button, Confirm, TextArea } from '../ui';
import { handIn, unsaved, useAnswer } from './answers';
import { t } from './messages';
import { Questions } from './Questions';

export function Writing({ paper, onHandedIn }: { paper: PaperView; onHandedIn: () => void }) {
  const [confirming, setConfirming] = useState(false);
  const counting = paper.questions.filter((question) => !question.voided);
  const answered = useSyncExternalStore(
    (listener) => {
      const stops = counting.map((question) => unsaved(paper, question).subscribe(listener));
      return () => stops.forEach((stop) => stop());
    },
    () => counting.filter((question) => (unsaved(paper, question).get() ?? question.answer).trim()).length,
  );
  const blanks = counting.length - answered;
  return (
    <>
      <Questions paper={paper}>{(question) => <Answer paper={paper} question={question} />}</Questions>
      <div className="gw-row">
        <p className="gw-muted gw-grow">{t('answered', { answered, questions: counting.length })}</p>
        <Button variant="primary" disabled={answered === 0} onClick={() => setConfirming(true)}>
          {t('handIn')}
        </Button>
      </div>
      {confirming && (
        <Confirm
          title={t('handInTitle')}
          action={t('handIn')}
          onConfirm={async () => (await handIn(paper)) && onHandedIn()}
          onClose={() => setConfirming(false)}
        >
          {blanks ? t('handInBlanks', { n: blanks }) : t('handInBody')}
        </Confirm>
      )}
    </>
  );
}

function Answer({ paper, question }: { paper: PaperView; question: QuestionView }) {
  const { text, pending, error, type, save } = useAnswer(paper, question);
  return (
    <div className="gw-paper-answer">
      <TextArea
        rows={4}
        aria-label={t('answerTo', { n: question.id })}
        value={text}
        onChange={type}
        onBlur={save}
      />
      {error ? (
        <p className="gw-error" role="alert">
          {t('keptHere', { why: error })}
        </p>
      ) : (
        <p className="gw-muted">{pending ? t('saving') : text && common('saved')}</p>
      )}
    </div>
  );
}
