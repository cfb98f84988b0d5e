// Makes one learning call to the host's default model. The sidecar chose it, wrote its prompt and reads its output.
import { askModel } from '../ask-model.mjs';

/** @type {import('../outbox.mjs').Handler} */
export async function learn({ number }, { host, link, signal }) {
  const { prompt } = await link.call('/host/learning/reserve', { number }, signal);
  if (!prompt) return;
  const result = await askModel(host, prompt, signal);
  await link.insist('/host/learning/finish', { number, ...result }, signal);
}
