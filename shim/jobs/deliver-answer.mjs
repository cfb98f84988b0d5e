// Brings a stored answer to its conversation exactly once. The conversation's log is the only proof, so a run
// can be cut off anywhere and the next one carries on from what the log shows.
import { setTimeout as sleep } from 'node:timers/promises';

import { coachAgent, isArchived, resume, userMessage } from '../conversations.mjs';
/** @import { Agent, Host, Message } from '../host.js' */

const LOOK_EVERY_MS = 200;

/** @type {import('../outbox.mjs').Handler} */
export async function deliverAnswer(job, { host, link, signal }) {
  const { batchId, messageId, attempt, session, since, text } = job;
  /** @type {(outcome: string, session: string) => Promise<void>} */
  const report = (outcome, session) =>
    link.insist('/host/delivery', { batchId, attempt, outcome, session }, signal);

  // The address is stored before anything is sent, or a second run might send to another conversation.
  if (!session) return report('addressed', (await coachAgent(host, link, signal)).id);

  const agent = await resume(host, session);
  if (!agent) return report('gone', session);
  const message = userMessage(messageId, text, { kind: 'growth-answer', batchId });
  const outcome = await hand(host, agent, message, since, signal);
  // Left in the queue, a held answer would go out with whatever the user types next.
  agent.inbox.remove(message.id);
  await host.sessions.flush(agent.session);
  return report(outcome, session);
}

/**
 * Sends only to an idle agent: in a running one, a message can be out of the queue and not yet in the log.
 * @param {Host} host
 * @param {Agent} agent
 * @param {Message} message
 * @param {number} since A Stop from this time on holds the answer.
 * @param {AbortSignal} signal
 */
async function hand(host, agent, message, since, signal) {
  for (let sent = false; ; await sleep(LOOK_EVERY_MS, undefined, { signal })) {
    signal.throwIfAborted();
    if (host.agents.get(agent.id) !== agent) throw new Error('the conversation was closed meanwhile');
    const log = agent.session.snapshotEvents();
    if (log.some((event) => event.type === 'user/message' && event.data.id === message.id))
      return 'delivered';
    if (agent.status !== 'idle') continue;

    if (isArchived(host, agent.id)) return 'gone';
    const ends = log.flatMap((event) =>
      event.type === 'turn/end' && event.time >= since ? [event.data] : [],
    );
    if (ends.some(({ reason }) => reason.kind === 'aborted' && reason.reason?.kind === 'user'))
      return 'stopped';

    if (!sent) {
      // A copy that was queued before a restart wakes nobody.
      agent.inbox.remove(message.id);
      agent.steer(message);
      sent = true;
    } else if (![...agent.inbox.nextStep, ...agent.inbox.nextTurn].some(({ id }) => id === message.id)) {
      return 'failed';
    }
  }
}
