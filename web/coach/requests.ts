/** Asking the coach, and what came of it. One request runs at a time. */

import { fetchView } from '../api';
import { refreshViews } from '../api/views';
import { inSample } from '../core/navigation';
import { createStore, useStore } from '../core/store';
import {
  coachHost,
  converse,
  type Host,
  messageOf,
  readyConversation,
  report,
  runningConversation,
  withSession,
} from './conversation';
import { t } from './messages';

export type Outcome = 'changed' | 'unchanged' | 'failed' | 'noModel';

export interface CoachRequest {
  /** Empty for a turn that began before the page was loaded. */
  message: string;
  state: 'working' | Outcome;
  conversation?: string;
  /** The host's own words for a failure. */
  error?: string;
}

/** The host passes a failure on as text only. These are its words for a key or a model that is not set up. */
const NO_MODEL = /no API key|no credential|MISSING_CREDENTIAL|no (default )?model/i;

/** The latest request, until the user dismisses it. */
export const coachRequest = createStore<CoachRequest | null>(null);

/** The coach has put a question in the conversation, and its turn waits for the answer. */
export const awaitsAnswer = createStore(false);

/** Sends `message` as the user's own visible words. It never rejects, and gives null if nothing could be sent. */
export async function askCoach(message: string): Promise<Outcome | null> {
  const host = coachHost.get();
  if (!host || inSample.get() || coachRequest.get()?.state === 'working') return null;
  return follow(host, message);
}

/** After a reload the coach may still be at work, and a second request must wait for it. */
export async function rejoinCoach(host: Host): Promise<void> {
  if ((await runningConversation(host)) && !coachRequest.get()) await follow(host, '');
}

async function follow(host: Host, message: string): Promise<Outcome> {
  let conversation: string | undefined, error: string | undefined, state: Outcome;
  coachRequest.set({ message, state: 'working' });
  try {
    conversation = await readyConversation(host);
    coachRequest.set({ message, state: 'working', conversation });
    const before = await lastCoachWrite();
    await converse(host, conversation, message);
    state = ['', before].includes(await lastCoachWrite()) ? 'unchanged' : 'changed';
  } catch (failure) {
    error = messageOf(failure);
    state = NO_MODEL.test(error) ? 'noModel' : 'failed';
  }
  await refreshViews();
  coachRequest.set({ message, state, conversation, error });
  return state;
}

export async function stopCoach(): Promise<void> {
  const [host, conversation] = [coachHost.get(), coachRequest.get()?.conversation];
  if (host && conversation)
    await withSession(host, conversation, (session) => session.cancel()).catch(report);
}

/** Why there is no coach here; undefined if there is one. */
export function useCoachAbsence(): string | undefined {
  const [sample, host] = [useStore(inSample), useStore(coachHost)];
  return sample ? t('notInSample') : host ? undefined : t('noConversations');
}

async function lastCoachWrite(): Promise<string> {
  return (await fetchView('/settings', {}, { real: true })).coachRevision;
}
