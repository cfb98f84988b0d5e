// Has a project judged by a bare call to the host's default model: with no conversation and no tools, it can only answer.
import { askModel } from '../ask-model.mjs';

/** @type {import('../outbox.mjs').Handler} */
export async function evaluate({ id, attempt }, { host, link, signal }) {
  const prompt = await link.call('/host/evaluation', { id }, signal);
  const { output } = await askModel(host, prompt, signal);
  await link.insist('/host/verdict', { id, attempt, output }, signal);
}
