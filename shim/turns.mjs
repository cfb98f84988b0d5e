// Tells the sidecar when a turn of a coach conversation starts and ends. Other conversations are not read.
import { randomUUID } from 'node:crypto';

import { isCoach, isHuman, textOf, userMessage } from './conversations.mjs';
import { complain, PLUGIN, within } from './link.mjs';
/** @import { Host, Message, Session, TurnEnd } from './host.js' */
/** @import { Link } from './link.mjs' */

const CARD = 'growth-card';
/** The user is waiting for the answer to begin. */
const CARDS_TIMEOUT_MS = 1500;

/**
 * @param {Host} host
 * @param {Link} link
 * @param {AbortSignal} unloading
 */
export function watchTurns(host, link, unloading) {
  host.on('agent/pre-step', async ({ agent: { session }, step }, next) => {
    const decision = await next();
    // A card must not turn a wake-up with nothing to say into a model call.
    if (decision.kind !== 'enter' || step !== 1 || !decision.messages.length) return decision;
    if (!link.supervisor.sidecar || !isCoach(host, session)) return decision;
    const cards = await newCards(link, session, decision.messages).catch(() => []); // A throw fails the turn.
    return { ...decision, messages: [...decision.messages, ...cards] };
  });

  // One at a time, so that the sidecar hears of turns in their order even across its restart.
  let reported = Promise.resolve();
  host.on('session/event', (session, event) => {
    if (event.type !== 'turn/end' || !isCoach(host, session)) return;
    const report = describe(session, event.data);
    reported = reported
      .then(() => host.sessions.flush(session))
      .then(() => link.insist('/host/turn-end', report, unloading))
      .catch((error) => unloading.aborted || complain('reporting a turn', error));
  });
}

/**
 * @param {Link} link
 * @param {Session} session
 * @param {Message[]} incoming
 */
async function newCards(link, session, incoming) {
  // What the model still sees, rather than the log: a card that compaction removed is added again.
  const seen = session
    .deriveMessages()
    .filter(({ source }) => source.kind === CARD)
    .map((message) => ({ kind: message.source.card, text: textOf(message) }));
  const request = { session: session.id, text: incoming.filter(isHuman).map(textOf).join('\n'), cards: seen };
  /** @type {{cards: {kind: string, text: string}[]}} */
  const { cards } = await within(CARDS_TIMEOUT_MS, (limit) => link.call('/host/turn-start', request, limit));
  const latest = new Map(seen.map(({ kind, text }) => [kind, text]));
  return cards
    .filter(({ kind, text }) => latest.get(kind) !== text)
    .map(({ kind, text }) => userMessage(randomUUID(), text, { kind: CARD, card: kind }));
}

/**
 * @param {Session} session
 * @param {TurnEnd} end
 */
function describe(session, { turn, reason }) {
  const log = session.snapshotEvents();
  const events = log.slice(log.findLastIndex(({ type }) => type === 'turn/start'));
  const heard = events.flatMap((event) => (event.type === 'user/message' ? [event.data] : []));
  const metas = events.map((event) => (event.type === 'tool/result' ? event.data.meta : undefined));
  const last = events.findLast((event) => event.type === 'assistant/message');
  return {
    session: session.id,
    turn,
    reason: reason.kind,
    userMessages: heard.filter(isHuman).map(textOf),
    tools: metas.flatMap((meta) => (meta?.plugin === PLUGIN ? [meta.tool] : [])),
    answer: last ? textOf(last.data.message) : '',
  };
}
