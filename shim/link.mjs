// How the shim's features call the sidecar's host-only operations, and wait without outliving the plugin.
import { setTimeout as sleep } from 'node:timers/promises';
/** @import { Supervisor } from './supervisor.mjs' */

export const PLUGIN = 'dsh-growth-workbench';

const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 60_000;

/** @typedef {{ok: boolean, error?: string, problems?: {code: string}[]}} Reply */

/** The sidecar answered, and said no. The message is worded for the user. */
export class Refused extends Error {
  /** @param {Reply} reply */
  constructor({ error, problems = [] }) {
    super(error);
    /** Only another process's hold on the data stood in the way. */
    this.busy = problems.some(({ code }) => code === 'data_busy');
  }
}

export class Link {
  /** @param {Supervisor} supervisor */
  constructor(supervisor) {
    this.supervisor = supervisor;
  }

  /**
   * Posts once, waiting for a sidecar that is starting. Rejects unless the reply is ok.
   * @param {string} path
   * @param {object} body
   * @param {AbortSignal} signal
   * @returns {Promise<any>}
   */
  async call(path, body, signal) {
    const sidecar = await this.supervisor.ready(signal);
    const reply = /** @type {Reply} */ (await sidecar.post(path, body, { signal }));
    if (!reply.ok) throw new Refused(reply);
    return reply;
  }

  /**
   * As `call`, but tries until a sidecar gets to the data. The operation must be safe to repeat.
   * @param {string} path
   * @param {object} body
   * @param {AbortSignal} signal
   */
  async insist(path, body, signal) {
    for (let failures = 0; ; failures++) {
      try {
        return await this.call(path, body, signal);
      } catch (error) {
        if ((error instanceof Refused && !error.busy) || signal.aborted) throw error;
      }
      await backOff(failures, signal);
    }
  }
}

/**
 * Waits twice as long for each earlier failure. It ends early, and quietly, on `signal`.
 * @param {number} failures
 * @param {AbortSignal} signal
 */
export const backOff = (failures, signal) =>
  sleep(Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS), undefined, { signal }).catch(() => {});

/**
 * Gives `work` a signal that fires after `ms`. Unlike `AbortSignal.timeout`, it leaves no timer once the work ends.
 * @template T
 * @param {number} ms
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
export async function within(ms, work) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(new Error(`no answer within ${ms} ms`)), ms);
  try {
    return await work(limit.signal);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A signal that fires when `ctx` is unloaded.
 * @param {import('./host.js').Context} ctx
 */
export function lifetime(ctx) {
  const unloading = new AbortController();
  ctx.effect(() => () => unloading.abort());
  return unloading.signal;
}

/**
 * @param {string} what
 * @param {unknown} error
 */
export const complain = (what, error) => console.error(`${PLUGIN}: ${what} failed: ${error}`);
