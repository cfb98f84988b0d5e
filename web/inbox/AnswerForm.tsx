import { useId, useState } from 'react';

import { write } from '../api';
import type { AskedQuestion, BatchView } from '../api.generated';
import { dotted, formatDate } from '../core/format';
import { onKeys } from '../core/keys';
import { Button, Card, ChoiceGroup, Markdown, TextArea } from '../ui';
import { setAnswerDraft, type Texts } from './drafts';
import { t } from './messages';

export function AnswerForm({ batch, texts }: { batch: BatchView; texts: Texts }) {
  const { batchId, questions } = batch;
  const [busy, setBusy] = useState(false);
  const answers = questions.map(({ id }) => ({ id, text: (Object.hasOwn(texts, id) && texts[id]) || '' }));
  const left = answers.filter(({ text }) => !text.trim()).length;

  async function send() {
    if (left || busy) return;
    setBusy(true);
    const reply = await write('/questions/answer', { batchId, answers }, { done: t('saved') });
    if (reply.ok) setAnswerDraft(batchId, undefined);
    setBusy(false);
  }

  const notes = [
    t('asked', { date: formatDate(batch.askedOn) }),
    batch.inChat && t('orInChat'),
    questions.length > 1 && left > 0 && t('unanswered', { n: left }),
  ];
  return (
    <Card className="gw-stack gw-batch">
      {questions.map((question, index) => (
        <Question
          key={question.id}
          question={question}
          text={answers[index]?.text ?? ''}
          onChange={(text) => setAnswerDraft(batchId, { ...texts, [question.id]: text })}
          onSend={send}
        />
      ))}
      <div className="gw-row">
        <Button variant={left ? 'outline' : 'primary'} disabled={left > 0 || busy} onClick={send}>
          {t('send')}
        </Button>
        <Button disabled={busy} onClick={() => dismiss(batchId, texts)}>
          {t('dismiss')}
        </Button>
        <span className="gw-muted gw-batch-note">{dotted(...notes)}</span>
      </div>
    </Card>
  );
}

export async function dismiss(batchId: string, texts?: Texts): Promise<void> {
  const undo = async () => {
    const reply = await write('/questions/dismiss', { batchId, dismissed: false });
    if (reply.ok) setAnswerDraft(batchId, texts);
    return reply;
  };
  setAnswerDraft(batchId, undefined);
  const reply = await write('/questions/dismiss', { batchId }, { done: t('dismissed'), undo });
  if (!reply.ok) setAnswerDraft(batchId, texts);
}

interface QuestionProps {
  question: AskedQuestion;
  text: string;
  onChange: (text: string) => void;
  onSend: () => void;
}

function Question({ question: { question, options }, text, onChange, onSend }: QuestionProps) {
  const id = useId();
  // Typing "No" on the way to "Not on Mondays" must not empty the box, so a pick is told from the same words typed.
  const [typing, setTyping] = useState(false);
  const picked = !typing && options.includes(text);
  const label = t(options.length ? 'ownWords' : 'yourAnswer');
  return (
    <div className="gw-stack gw-question" role="group" aria-labelledby={id}>
      <div id={id}>
        <Markdown text={question} />
      </div>
      {options.length > 0 && (
        <ChoiceGroup
          label={t('choices')}
          hideLabel
          options={options.map((option) => ({ value: option, label: option }))}
          value={picked ? text : null}
          onChange={(option) => (setTyping(false), onChange(option))}
        />
      )}
      <TextArea
        rows={options.length ? 1 : 2}
        aria-label={label}
        placeholder={label}
        value={picked ? '' : text}
        onChange={(typed) => (setTyping(true), onChange(typed))}
        onKeyDown={onKeys({ 'Mod+Enter': onSend })}
      />
    </div>
  );
}
