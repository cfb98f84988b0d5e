// Offers a short choice on the host's own card too. The card goes when the question leaves the inbox.
import { setTimeout as sleep } from 'node:timers/promises';

const LOOK_EVERY_MS = 1000;

/** @type {import('../outbox.mjs').Handler} */
export async function showChoice({ batchId, session, id, question, options }, { host, link, signal }) {
  let agent;
  // A card is no reason to wake a conversation that nobody has open.
  while (!(agent = host.agents.get(session))) await sleep(LOOK_EVERY_MS, undefined, { signal });

  const questions = [{ id, question, options: options.map((/** @type {string} */ label) => ({ label })) }];
  const reply = await host
    .get('userQuestions')
    ?.ask({ agent, signal, questions })
    .catch((error) => {
      if (error.code !== 'ASK_CANCELLED') throw error;
    });
  const given = reply?.answers[0];
  const text = given?.custom?.trim() || given?.selected[0];
  if (text) await link.insist('/gw/api/questions/answer', { batchId, answers: [{ id, text }] }, signal);
  else await link.insist('/host/card-closed', { batchId }, signal);
}
