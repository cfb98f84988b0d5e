import './inbox.css';

import { useView, write } from '../api';
import type { BatchView } from '../api.generated';
import { Button, Card, Icon, Markdown, Notice, Section } from '../ui';
import { AnswerForm, dismiss } from './AnswerForm';
import { setAnswerDraft, type Texts, useAnswerDrafts } from './drafts';
import { t } from './messages';

/** The coach's questions, and answers that have not reached it. It draws nothing while there are none. */
export function Inbox() {
  const batches = useView('/questions').data?.batches;
  const drafts = useAnswerDrafts();
  if (!batches) return null;
  const open = batches.filter((batch) => batch.status !== 'delivered');
  const overtaken = Object.entries(drafts).filter(([id, texts]) =>
    isOvertaken(
      texts,
      batches.find((batch) => batch.batchId === id),
    ),
  );
  if (open.length + overtaken.length === 0) return null;
  return (
    <Section title={t('title')} anchor="questions">
      {open.map((batch) =>
        batch.status === 'pending' ? (
          <AnswerForm key={batch.batchId} batch={batch} texts={drafts[batch.batchId] ?? {}} />
        ) : (
          <Undelivered key={batch.batchId} batch={batch} />
        ),
      )}
      {overtaken.map(([id, texts]) => (
        <Overtaken key={id} batchId={id} texts={texts} />
      ))}
    </Section>
  );
}

/** The question was settled in another window or in the chat, and not with these words. */
function isOvertaken(texts: Texts, batch: BatchView | undefined): boolean {
  const stored = new Map(batch?.questions.map(({ id, answer }) => [id, answer]));
  const unsaved = Object.entries(texts).some(([id, text]) => text.trim() && text.trim() !== stored.get(id));
  return batch?.status !== 'pending' && unsaved;
}

function Undelivered({ batch: { batchId, questions, obstacle, resendTo } }: { batch: BatchView }) {
  return (
    <Card className="gw-stack gw-batch">
      {questions.map(({ id, question, answer }) => (
        <div key={id} className="gw-stack gw-question">
          <Markdown text={question} />
          <p className="gw-answer">{answer}</p>
        </div>
      ))}
      {obstacle ? (
        <>
          <Notice tone="warning" icon="warning" title={t('held')}>
            {t(obstacle)}
          </Notice>
          <div className="gw-row">
            {resendTo.map((to) => (
              <Button key={to} variant="outline" onClick={() => write('/questions/resend', { batchId, to })}>
                {t(to)}
              </Button>
            ))}
            <Button onClick={() => dismiss(batchId)}>{t('drop')}</Button>
          </div>
        </>
      ) : (
        <p className="gw-muted gw-sending" role="status">
          <Icon name="clock" size={14} />
          {t('sending')}
        </p>
      )}
    </Card>
  );
}

function Overtaken({ batchId, texts }: { batchId: string; texts: Texts }) {
  const discard = (
    <Button size="sm" variant="outline" onClick={() => setAnswerDraft(batchId, undefined)}>
      {t('discard')}
    </Button>
  );
  return (
    <Notice tone="warning" icon="warning" title={t('overtaken')} actions={discard}>
      {t('overtakenBody')}
      <p className="gw-answer">{Object.values(texts).join('\n')}</p>
    </Notice>
  );
}
