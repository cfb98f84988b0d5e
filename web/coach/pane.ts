/** Whether the coach's conversation stands beside the page, and how to put something into its draft. */

import { closeTask, inSample, showPage } from '../core/navigation';
import { createStore } from '../core/store';
import type { Reference, Services } from '../host/services';
import { coachHost, readyConversation, report, until } from './conversation';
import { t } from './messages';

/** The header's button, to which the focus returns. */
export const TOGGLE_ID = 'gw-chat-toggle';

const DRAW_MS = 20_000;

export const chatOpen = createStore(false);

/** The conversation whose composer is on screen in the pane. */
export const embedded = createStore<string | null>(null);

/** Null while the host offers no access to drafts. */
export const composers = createStore<Services['conversation']['input'] | null>(null);

/** Shows the conversation beside the page, and moves the focus to its composer. */
export async function openConversation(): Promise<void> {
  (await composer())?.focus();
}

export function closeConversation(): void {
  chatOpen.set(false);
  // On a narrow page the button is hidden until the pane has gone.
  requestAnimationFrame(() => document.getElementById(TOGGLE_ID)?.focus());
}

/** Leaves our page for the same conversation in the host's own view. */
export async function openInFull(): Promise<void> {
  const host = coachHost.get();
  await (host && readyConversation(host).then((id) => host.uiWorkspace.openSession(id), report));
}

/**
 * Opens the conversation and adds a chip at the caret. Nothing is sent, and what was typed stays.
 * `reference.source` names the `@` source that turns the chip into text: see `mentionSource`.
 */
export async function mentionToCoach(reference: Reference): Promise<boolean> {
  const input = await composer();
  // Only the selection's end is used, or the chip would replace the selected words.
  const at = input?.caretSpan().end ?? 0;
  const inserted = input?.insertReference(reference, {
    start: at,
    end: at,
    draftRev: input.state.getSnapshot().draftRev,
  });
  if (inserted) input?.focus();
  else report(t('notMentioned'));
  return Boolean(inserted);
}

async function composer() {
  closeTask();
  inSample.set(false);
  chatOpen.set(true);
  showPage.get()?.();
  await until({ getSnapshot: embedded.get, subscribe: embedded.subscribe }, Boolean, DRAW_MS);
  const id = embedded.get();
  const scope = id && coachHost.get()?.sessions.scope(id);
  return scope ? composers.get()?.for(scope) : undefined;
}
