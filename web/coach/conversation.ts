/** The one conversation that the page's buttons write to. It is made on first use, and mended when it is lost. */

import { fetchView, write } from '../api';
import { common } from '../core/messages';
import { createStore } from '../core/store';
import { toast } from '../core/toasts';
import type { Context, Observable, Session } from '../host/services';
import { t } from './messages';

export type Host = Context<'workspaces' | 'sessions' | 'uiWorkspace'>;

const PRESET = 'growth';

/** The name under which the host counts our holds on a conversation. */
export const HOLDER = { source: 'growth' };

/** How long an accepted message may go without its turn being seen, before the turn is taken to be over. */
const START_MS = 15_000;

/** Null while the host offers no conversations. */
export const coachHost = createStore<Host | null>(null);

let readying: Promise<string> | undefined;

/** Its id, once it can take a message. Callers that overlap share one attempt, so that only one is ever made. */
export function readyConversation(host: Host): Promise<string> {
  return (readying ??= findOrCreate(host).finally(() => (readying = undefined)));
}

/** Its id if a turn is under way in it. */
export async function runningConversation(host: Host): Promise<string | undefined> {
  const { coachSession } = await fetchView('/settings', {}, { real: true });
  return (await conversations(host))[coachSession]?.running ? coachSession : undefined;
}

async function conversations(host: Host) {
  // Until the list is complete, every conversation looks missing.
  const complete = await until(host.sessions.list, (list) => list.phase === 'ready', START_MS);
  if (!complete) throw new Error(t('noConversations'));
  return host.sessions.list.getSnapshot().byId;
}

/** Only a conversation with the coach's preset has the coach's tools and manner. */
export async function isCoach(host: Host, id: string): Promise<boolean> {
  await host.sessions.refreshProjections(id);
  const preset = host.sessions.list.getSnapshot().byId[id]?.projectionValues?.agentPreset;
  // A failed read must not cost the user their conversation.
  if (preset === undefined) throw new Error(t('noConversations'));
  return preset === PRESET;
}

async function findOrCreate(host: Host): Promise<string> {
  const { coachSession, workspace } = await fetchView('/settings', {}, { real: true });
  if ((await conversations(host))[coachSession] && (await isCoach(host, coachSession))) {
    // An archived conversation accepts a message and never passes it on.
    if (host.workspaces.list.getSnapshot().archivedSessionIds.includes(coachSession)) {
      await host.workspaces.unarchiveSession(coachSession);
    }
    return coachSession;
  }
  const { workspaceId } = await host.workspaces.create({ path: workspace });
  // If the title is refused, as when another workspace has it, the folder's name will do.
  await host.workspaces.rename(workspaceId, common('product')).catch(() => undefined);
  const id = await host.sessions.create({ workspaceId, agentPreset: PRESET });
  await withSession(host, id, (session) => session.rename(t('conversation')));
  const stored = await write('/settings', { coachSession: id }, { real: true, quiet: true });
  if (!stored.ok) throw stored;
  return id;
}

/** Sends `text`, if any, as a visible message. Resolves when the conversation is idle, and throws if the turn failed. */
export function converse(host: Host, id: string, text: string): Promise<void> {
  return withSession(host, id, async (session) => {
    if (text) {
      const sent = await session.prompt([{ type: 'text', text }], 'queue');
      if (!sent.ok) throw new Error(sent.error.message);
      await until(session, (state) => state.running || state.lastAgentError !== null, START_MS);
    }
    await until(session, (state) => !state.running);
    const { lastAgentError } = session.getSnapshot();
    if (lastAgentError !== null) throw new Error(lastAgentError);
  });
}

export function withSession<T>(host: Host, id: string, act: (session: Session) => Promise<T>): Promise<T> {
  return host.sessions.using(id, HOLDER, async ({ ready }) => act((await ready).session));
}

/** False if the time ran out first. */
export function until<T>(
  source: Observable<T>,
  holds: (value: T) => boolean,
  timeoutMs?: number,
): Promise<boolean> {
  return new Promise((resolve) => {
    const finish = (held: boolean) => {
      unsubscribe();
      clearTimeout(timer);
      resolve(held);
    };
    const check = () => holds(source.getSnapshot()) && finish(true);
    const unsubscribe = source.subscribe(check);
    const timer = timeoutMs && setTimeout(finish, timeoutMs, false);
    check();
  });
}

export function report(failure: unknown): void {
  toast({ tone: 'error', text: messageOf(failure) });
}

export function messageOf(failure: unknown): string {
  return failure instanceof Error ? failure.message : String(failure);
}
