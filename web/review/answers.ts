/** An answer as it is typed: kept in the browser at once, and in the paper a moment later. */

import { useCallback, useEffect, useState } from 'react';

import { type Refusal, write } from '../api';
import type { PaperView, QuestionView } from '../api.generated';
import { draftStore } from '../core/drafts';
import { useStore } from '../core/store';

const PAUSE_MS = 600;
const RETRY_MS = 3000;

/** What was typed and has not reached the paper. */
export function unsaved(paper: PaperView, question: QuestionView) {
  return draftStore<string>(`answer:${paper.id}:${question.key}`);
}

export function useAnswer(paper: PaperView, question: QuestionView) {
  const store = unsaved(paper, question);
  const draft = useStore(store);
  const [failure, setFailure] = useState<{ text: string; refusal: Refusal }>();

  const save = useCallback(async () => {
    const text = store.get();
    if (text === undefined) return;
    const reply = await write(
      '/paper-draft',
      { id: paper.id, answers: { [question.id]: text } },
      { quiet: true },
    );
    setFailure(reply.ok ? undefined : { text, refusal: reply });
    if (reply.ok && store.get() === text) store.set(undefined);
  }, [store, paper.id, question.id]);

  useEffect(() => {
    const failed = failure?.text === draft ? failure?.refusal : undefined;
    // Sending the same text again cannot mend a fault in the text.
    if (draft === undefined || failed?.status === 400) return;
    const timer = setTimeout(save, failed ? RETRY_MS : PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, failure, save]);

  return {
    text: draft ?? question.answer,
    pending: draft !== undefined,
    error: failure?.refusal.message,
    type: store.set,
    save,
  };
}

export async function handIn(paper: PaperView): Promise<boolean> {
  const typed = paper.questions.flatMap((question) => {
    const store = unsaved(paper, question);
    const text = store.get();
    return text === undefined || question.voided ? [] : [{ id: question.id, store, text }];
  });
  const answers = Object.fromEntries(typed.map(({ id, text }) => [id, text]));
  const { ok } = await write('/paper-submit', { id: paper.id, answers });
  for (const { store, text } of typed) if (ok && store.get() === text) store.set(undefined);
  return ok;
}
