/** Answers being written, under one key so that they can still be found when their question has gone. */

import { draftStore, useDraft } from '../core/drafts';

/** Texts by question id. */
export type Texts = Record<string, string>;
type ByBatch = Record<string, Texts>;

const KEY = 'answers';

export function useAnswerDrafts(): ByBatch {
  return useDraft<ByBatch>(KEY)[0] ?? {};
}

export function setAnswerDraft(batchId: string, texts: Texts | undefined): void {
  const store = draftStore<ByBatch>(KEY);
  const others = Object.entries(store.get() ?? {}).filter(([id]) => id !== batchId);
  const all = texts ? [...others, [batchId, texts] as const] : others;
  store.set(all.length ? Object.fromEntries(all) : undefined);
}
