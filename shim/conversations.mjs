// Telling coach conversations from others, finding the workbench's own, and making messages for them.
/** @import { Agent, Host, Message, Session } from './host.js' */
/** @import { Link } from './link.mjs' */

export const PRESET = 'growth';

/**
 * The header is not asked for the preset, because a blank conversation can be switched to another.
 * @param {Host} host
 * @param {Session} session
 */
export const isCoach = (host, session) =>
  session.header.origin !== 'subagent' && host.sessionProjections.stateOf(session, 'agentPreset') === PRESET;

/**
 * An archived conversation accepts a message and never passes it on.
 * @param {Host} host
 * @param {string} id
 */
export const isArchived = (host, id) => host.workspaceRegistry.archivedSessionIds.includes(id);

/**
 * The conversation's agent, loaded if it was cold. Undefined if it is deleted, or its log cannot be read.
 * @param {Host} host
 * @param {string} id
 */
export async function resume(host, id) {
  const { agent, error } = await host.sessionController.resolveAgent(id);
  // The host has no code of its own for a damaged log.
  if (error && error.code !== 'session/not-found' && !/SessionQueryError/.test(error.message)) throw error;
  return agent;
}

/** @type {Promise<unknown>} */
let finding = Promise.resolve();

/**
 * The conversation that the page shows, taken out of the archive or made anew if need be.
 * Callers take turns, so that only one is ever made.
 * @param {Host} host
 * @param {Link} link
 * @param {AbortSignal} signal
 * @returns {Promise<Agent>}
 */
export function coachAgent(host, link, signal) {
  const found = finding.then(async () => {
    const { session, workspace, title } = await link.call('/host/coach', {}, signal);
    if (session) await host.workspaceRegistry.unarchiveSession(session);
    const known = session && (await resume(host, session));
    if (known && isCoach(host, known.session)) return known;

    const { id: workspaceId } = await host.workspaceRegistry.create(workspace, title);
    const { sessionId } = await host.sessionController.create({ workspaceId, agentPreset: PRESET });
    await link.insist('/gw/api/settings', { coachSession: sessionId }, signal);
    return /** @type {Agent} */ (host.agents.get(sessionId));
  });
  finding = found.catch(() => {}); // Its own caller hears of the failure.
  return found;
}

/**
 * @param {string} id
 * @param {string} text
 * @param {Message['source']} source Never of the kind 'plugin', which the host cannot save.
 * @returns {Message}
 */
export const userMessage = (id, text, source) => ({
  id,
  role: 'user',
  content: [{ type: 'text', text }],
  source,
});

/** @param {Message} message */
export const textOf = (message) =>
  message.content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');

/** @param {Message} message */
export const isHuman = (message) => message.source.kind === 'user';
