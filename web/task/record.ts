/** What the user is entering about a task, as a draft over what is saved. */

import { Refusal, write } from '../api';
import type { TaskDetail } from '../api.generated';
import { draftStore, useDraft } from '../core/drafts';
import { common } from '../core/messages';
import { toast } from '../core/toasts';
import { t } from './messages';

/** Only the fields that the user has touched. */
interface Draft {
  /** `from` is the saved note that the typing started from, by which a conflict is known. */
  note?: { text: string; from: string };
  tier?: TaskDetail['tier'];
  minutes?: string;
  date?: string;
  minimum?: boolean;
}

export type TaskRecord = ReturnType<typeof useRecord>;

const keyOf = (id: string) => `task:${id}`;

export function useHasDraft(id: string): boolean {
  return useDraft(keyOf(id))[0] !== undefined;
}

export function hasDraft(id: string): boolean {
  return draftStore(keyOf(id)).get() !== undefined;
}

export function useRecord(task: TaskDetail) {
  const [draft, setDraft] = useDraft<Draft>(keyOf(task.id));
  const { entry } = task;
  const saved = {
    tier: entry.tier,
    minutes: String(entry.minutesSpent ?? ''),
    date: entry.doneDate ?? task.today,
    minimum: entry.minimum,
  };
  const { note, ...touched } = draft ?? {};
  const values = { ...saved, ...touched, text: note?.text ?? entry.evidence };

  /** A field that is back at its saved value leaves the draft, and an empty draft is none. */
  function edit(change: Draft): void {
    const differing = Object.entries({ ...draft, ...change }).filter(([name, value]) =>
      name === 'note'
        ? (value as Draft['note'])?.text !== entry.evidence
        : value !== saved[name as keyof typeof saved],
    );
    setDraft(differing.length ? Object.fromEntries(differing) : undefined);
  }

  /** Saves every field in one write. */
  async function save(ticking?: { minimum?: boolean }): Promise<Refusal | undefined> {
    // A Chinese input method types full-width digits.
    const minutes = touched.minutes?.normalize('NFKC').trim();
    if (minutes && !/^\d+$/.test(minutes)) return new Refusal(400, t('wholeMinutes'));
    if (touched.date === '') return new Refusal(400, t('wholeDate'));
    const reply = await write(
      '/checkin',
      {
        taskId: task.id,
        evidence: note?.text,
        previousEvidence: note?.from,
        tier: touched.tier,
        minutesSpent: minutes === undefined ? undefined : Number(minutes),
        date: touched.date,
        minimum: ticking?.minimum ?? touched.minimum,
        done: ticking && true,
        redate: touched.date !== undefined,
      },
      { quiet: true, done: ticking ? t('ticked') : common('saved') },
    );
    if (!reply.ok) return reply;
    // Whatever was typed while the write was on its way stays a draft, over the note that is now saved.
    const latest = draftStore<Draft>(keyOf(task.id)).get();
    if (latest === draft) setDraft(undefined);
    else if (latest?.note) setDraft({ ...latest, note: { ...latest.note, from: reply.entry.evidence } });
  }

  function discard(): void {
    setDraft(undefined);
    toast({
      tone: 'success',
      text: t('discarded'),
      actions: [{ label: common('undo'), run: () => setDraft(draft) }],
    });
  }

  return {
    ...values,
    unsaved: draft !== undefined,
    conflict: note !== undefined && ![note.from, note.text].includes(entry.evidence),
    edit,
    type: (text: string) => edit({ note: { text, from: note?.from ?? entry.evidence } }),
    /** Settles a conflict: this text is to replace the note as it now stands. */
    overrule: (text: string) => edit({ note: { text, from: entry.evidence } }),
    save,
    discard,
  };
}
