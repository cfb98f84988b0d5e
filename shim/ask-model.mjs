// One call to the host's default model, outside any conversation and with no tools.
import { within } from './link.mjs';
/** @import { Host, Llm, ModelChoice } from './host.js' */
/** @typedef {{output?: string | null, inputTokens?: number | null, outputTokens?: number | null}} Answer */

const TIMEOUT_MS = 180_000;
const MAX_TOKENS = 4000;

/**
 * It never rejects: a call that failed, for whatever reason, has no output.
 * @param {Host} host
 * @param {{system: string, text: string}} prompt
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
export async function askModel(host, prompt, signal) {
  const [llm, defaults] = [host.get('llm'), host.get('agentDefaultModel')];
  if (!llm || !defaults) return {};
  return within(TIMEOUT_MS, (limit) =>
    ask(llm, defaults.currentSelection(), prompt, AbortSignal.any([signal, limit])),
  ).catch(() => ({}));
}

/**
 * @param {Llm} llm
 * @param {ModelChoice} choice
 * @param {{system: string, text: string}} prompt
 * @param {AbortSignal} signal
 */
async function ask(llm, choice, { system, text }, signal) {
  // Thinking would cost more than the answer, but the host refuses an effort that the model does not list.
  const { reasoning } = await llm.resolveModelInfo(choice.provider, choice.model, signal);
  const effort = reasoning?.efforts.some(({ id }) => id === 'off') ? { reasoningEffort: 'off' } : {};
  const messages = [{ role: 'user', content: [{ type: 'text', text }] }];

  let [output, answered, tokens] = ['', false, {}];
  const request = { ...choice, ...effort, system, messages, maxTokens: MAX_TOKENS, signal };
  for await (const chunk of llm.stream(request)) {
    if (chunk.type === 'text-delta') output += chunk.text;
    else if (chunk.type === 'finish') answered = !['error', 'aborted'].includes(chunk.reason.kind);
    else if (chunk.type === 'usage') {
      const { inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 } = chunk.usage;
      // The host gives zero for a count that the provider left out.
      const input = inputTokens + cacheReadTokens + cacheWriteTokens;
      tokens = { inputTokens: input || null, outputTokens: outputTokens || null };
    }
  }
  return { output: answered ? output : null, ...tokens };
}
