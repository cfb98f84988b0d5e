// Runs one round of research in a worker under the coach's conversation, which it neither wakes nor blocks.
import { setTimeout as sleep } from 'node:timers/promises';

import { coachAgent, PRESET } from '../conversations.mjs';
import { complain } from '../link.mjs';
import { newWorkerId, witnessOf } from '../workers.mjs';
/** @import { Activation } from '../host.js' */

/** The event to report, by the host's reason for the worker's stop. Any other is the model's failure. */
const ENDINGS = new Map([
  ['completed', 'completed'],
  ['aborted', 'interrupted'],
]);

/** @type {import('../outbox.mjs').Handler} */
export async function research({ round }, { host, link, signal }) {
  const worker = newWorkerId();
  /** @type {(event: string, details?: object) => Promise<any>} */
  const report = (event, details) =>
    link.insist('/host/research', { round, worker, event, ...details }, signal);

  // A round that already had a worker is over: this claim is how the sidecar learns of a restart.
  const { prompt, label, millisecondsLeft } = await report('claimed');
  if (!prompt) return;
  // It also settles when the round is cancelled, and then there is nothing to report.
  const timeUp = sleep(millisecondsLeft, 'timeout', { signal }).catch(() => 'interrupted');

  /** @type {Activation | undefined} */
  let run;
  let [event, searchesFailed] = ['start', false];
  try {
    const subagents = host.get('subagents');
    if (!subagents) throw new Error('this profile has no background workers');
    const parent = await coachAgent(host, link, signal);
    const request = { parent, agentPreset: PRESET, prompt: [{ type: 'text', text: prompt }] };
    run = await subagents.startActivation({
      provider: 'spawn',
      label,
      childId: worker,
      delivery: 'caller',
      signal,
      request,
    });
    const witness = witnessOf(host.agents.get(worker));
    const stopped = run.result.then(
      ({ stopReason }) => ENDINGS.get(stopReason) ?? 'model',
      () => 'model',
    );
    // Not awaited: the deadline must hold while the sidecar is down. The last report says all that this does.
    report('running').catch(() => {});
    event = await Promise.race([stopped, timeUp]);
    searchesFailed = Boolean(witness?.errors && !witness.successes);
  } catch (error) {
    if (!signal.aborted) complain('starting a research worker', error);
  } finally {
    await run?.dispose();
  }
  await report(event, { searchesFailed });
}
