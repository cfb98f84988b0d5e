// The growth_* tools. They are defined by a committed manifest, so they exist before Python is up.
import { readFileSync } from 'node:fs';

import { PLUGIN } from './link.mjs';
import { message, reason } from './messages.mjs';
import { StartFailure } from './status.mjs';
/** @import { Tool, ToolCall, ToolDefinition } from './host.js' */
/** @import { Supervisor } from './supervisor.mjs' */

/** Long enough to wait for a first start, which builds the Python environment. */
const TIMEOUT_MS = 180_000;

/** @returns {Record<'everywhere' | 'coach' | 'worker', ToolDefinition[]>} */
export const readManifest = () =>
  JSON.parse(readFileSync(new URL('tools.generated.json', import.meta.url), 'utf8'));

/**
 * @param {ToolDefinition} definition
 * @param {Supervisor} supervisor
 * @returns {Tool}
 */
export function forwardedTool({ name, description, parameters }, supervisor) {
  /** By a call's arguments, since its result must stay plain text for the host's code mode. */
  const revisions = new WeakMap();
  return {
    name,
    description,
    parameters,
    timeoutMs: TIMEOUT_MS,
    output: {
      schema: { type: 'string' },
      render: (_args, text) => [{ type: 'text', text }],
      presentationMeta: (args) => ({
        plugin: PLUGIN,
        tool: name,
        revision: revisions.get(Object(args)) ?? null,
      }),
    },
    async execute(args, call) {
      const reply = await ask(supervisor, name, args, call);
      if (!reply.ok) throw new Error(reply.error);
      revisions.set(Object(args), reply.revision);
      return reply.text;
    },
  };
}

/**
 * @param {Supervisor} supervisor
 * @param {string} name
 * @param {unknown} args
 * @param {ToolCall} call
 * @returns {Promise<{ok: true, text: string, revision: number | null} | {ok: false, error: string}>}
 */
async function ask(supervisor, name, args, { callId, agent, signal }) {
  const headers = { 'x-gw-call': callId, 'x-gw-session': agent?.id ?? '' };
  try {
    const sidecar = await supervisor.ready(signal);
    return /** @type {Awaited<ReturnType<typeof ask>>} */ (
      await sidecar.post(`/tools/${name}`, args ?? {}, { headers, signal })
    );
  } catch (error) {
    signal.throwIfAborted();
    // English, for the model, which passes it on in the user's language.
    const why = error instanceof StartFailure ? reason(error.status, 'en') : message('interrupted', 'en');
    return { ok: false, error: why };
  }
}
