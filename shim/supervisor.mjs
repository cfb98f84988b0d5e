// Keeps one sidecar running. A first start that fails waits for Retry, since it needs the user's help;
// a sidecar that has once been ready is restarted for as long as the plugin is loaded.
import { EventEmitter, once } from 'node:events';

import { failedStatus, StartFailure } from './status.mjs';
/** @import { Sidecar } from './sidecar.mjs' */
/** @import { Status, Step } from './status.mjs' */

/** @typedef {(signal: AbortSignal, onStep: (step: Step) => void) => Promise<Sidecar>} Start */

/** The wait before a restart doubles with each one that fails. */
const FIRST_WAIT_MS = 100;
const LONGEST_WAIT_MS = 10_000;

/** Emits 'change' after each change of `status`. Listeners must not throw. */
export class Supervisor extends EventEmitter {
  /** @type {Status} */
  status = { state: 'starting', step: 'finding-python' };
  /** Set exactly while the state is `ready`. @type {Sidecar | undefined} */
  sidecar;

  #unloading = new AbortController();
  #wake = () => {};
  #finished;

  /** @param {Start} start */
  constructor(start) {
    super();
    this.setMaxListeners(0); // One listener per waiting tool call.
    this.#finished = this.#supervise(start);
  }

  /**
   * The running sidecar, waiting while it starts. Rejects with a StartFailure if it cannot.
   * @param {AbortSignal} signal
   */
  async ready(signal) {
    while (!this.sidecar) {
      if (this.status.state === 'failed') throw new StartFailure(this.status.cause, this.status);
      await once(this, 'change', { signal });
    }
    return this.sidecar;
  }

  /** Tries again now, if the state is `failed`. */
  retry() {
    if (this.status.state !== 'failed' || this.#unloading.signal.aborted) return;
    this.#report({ state: 'starting', step: 'finding-python' });
    this.#wake();
  }

  /** Resolves once no process or timer of ours is left. */
  async stop() {
    this.#unloading.abort();
    this.#wake();
    await this.#finished;
  }

  /** @param {Start} start */
  async #supervise(start) {
    const { signal } = this.#unloading;
    /** Endless until a sidecar has been ready. */
    let waitMs = Infinity;
    while (!signal.aborted) {
      try {
        const sidecar = await start(signal, (step) => this.#progress(step));
        waitMs = FIRST_WAIT_MS;
        this.#report({ state: 'ready' }, sidecar);
        await sidecar.exited;
        this.#report({ state: 'starting', step: 'restarting' });
      } catch (error) {
        if (!signal.aborted) this.#report(failedStatus(error));
      }
      if (signal.aborted) break;
      await this.#pause(waitMs);
      if (waitMs < Infinity) waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS);
    }
    this.#report({ state: 'failed', cause: 'internal', detail: 'The plugin was unloaded.' });
  }

  /**
   * Until Retry or unloading, or at most `ms`.
   * @param {number} ms
   */
  async #pause(ms) {
    let timer;
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      if (ms < Infinity) timer = setTimeout(resolve, ms);
    });
    clearTimeout(timer);
  }

  /**
   * A failure stays on show during automatic tries, so that the page does not flicker between the two.
   * @param {Step} step
   */
  #progress(step) {
    if (this.status.state === 'starting') this.#report({ state: 'starting', step });
  }

  /**
   * @param {Status} status
   * @param {Sidecar} [sidecar]
   */
  #report(status, sidecar) {
    this.status = status;
    this.sidecar = sidecar;
    this.emit('change');
  }
}
