// Does the work that only the host can do. The sidecar lists it; nothing here is a record of it.
import { backOff, complain } from './link.mjs';
/** @import { Host } from './host.js' */
/** @import { Link } from './link.mjs' */

/** @typedef {{id: string, kind: string, payload: any}} Job */
/**
 * Does a job and acknowledges it through its feature's host operation, which takes it off the list.
 * `signal` fires then, or when it leaves the list for any other reason, or on unload.
 * A job that is still listed after its handler has returned or thrown is run again, after a growing wait.
 * @typedef {(payload: any, tools: {host: Host, link: Link, signal: AbortSignal}) => Promise<void>} Handler
 */

/** The sidecar's restarts have their own, longer waits. */
const MOST_POLL_BACKOFFS = 2;

/**
 * Resolves once `unloading` has fired and every handler has returned. It never rejects.
 * @param {Record<string, Handler>} handlers By kind of job.
 * @param {Host} host
 * @param {Link} link
 * @param {AbortSignal} unloading
 */
export async function runOutbox(handlers, host, link, unloading) {
  /** @type {Map<string, AbortController>} */
  const busy = new Map();
  /** Outlasts `busy`, so that a job that comes back waits for its earlier run. @type {Map<string, Promise<void>>} */
  const runs = new Map();

  /**
   * @param {Job} job
   * @param {AbortSignal} signal
   */
  async function perform({ kind, payload }, signal) {
    for (let tries = 0; !signal.aborted; tries++) {
      try {
        const handler = handlers[kind];
        if (!handler) throw new Error('there is no handler for it');
        await handler(payload, { host, link, signal });
      } catch (error) {
        if (!signal.aborted && tries === 0) complain(`a ${kind} job`, error);
      }
      await backOff(tries, signal);
    }
  }

  /** @param {Job[]} jobs */
  function follow(jobs) {
    for (const [id, controller] of busy) {
      if (jobs.some((job) => job.id === id)) continue;
      busy.delete(id);
      controller.abort();
    }
    for (const job of jobs) {
      if (busy.has(job.id)) continue;
      const controller = new AbortController();
      const run = Promise.resolve(runs.get(job.id))
        .then(() => perform(job, controller.signal))
        .then(() => void (runs.get(job.id) === run && runs.delete(job.id)));
      busy.set(job.id, controller);
      runs.set(job.id, run);
    }
  }

  for (let failures = 0; !unloading.aborted;) {
    try {
      follow((await link.call('/host/jobs', { busy: [...busy.keys()] }, unloading)).jobs);
      failures = 0;
    } catch {
      // The sidecar is down or cannot read the data, which the page reports. Jobs under way carry on.
      await backOff(Math.min(failures++, MOST_POLL_BACKOFFS), unloading);
    }
  }
  follow([]);
  await Promise.all(runs.values());
}
