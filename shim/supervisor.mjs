// Keeps one sidecar running. A first start that fails waits for Retry, since it needs the user's help;
// a sidecar that has once been ready is restarted for as long as the plugin is loaded.
import { EventEmitter, once } from 'node:events';

import { failedStatus, StartFailure } from './status.mjs';
/** @import { Sidecar } from './sidecar.mjs' */
/** @import { Status, Step } from './status.mjs' */

/** @typedef {(signal: AbortSignal, onStep: (step: Step) => void) => Promise<Sidecar>} Start */

/** Waits before each restart in a row. A run that lasts longer than the last of them starts the list again. */
const BACKOFF_MS = [0, 100, 250, 500, 1000, 2000, 5000];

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
    let everReady = false;
    let restarts = 0;
    while (!signal.aborted) {
      try {
        const sidecar = await start(signal, (step) => this.#progress(step));
        everReady = true;
        const since = performance.now();
        this.#report({ state: 'ready' }, sidecar);
        await sidecar.exited;
        if (performance.now() - since > Math.max(...BACKOFF_MS)) restarts = 0;
        this.#report({ state: 'starting', step: 'restarting' });
      } catch (error) {
        if (!signal.aborted) this.#report(failedStatus(error));
      }
      if (signal.aborted) break;
      await this.#pause(everReady ? BACKOFF_MS[Math.min(restarts++, BACKOFF_MS.length - 1)] : undefined);
    }
    this.#report({ state: 'failed', cause: 'internal', detail: 'The plugin was unloaded.' });
  }

  /**
   * Until Retry or unloading, or at most `ms`.
   * @param {number | undefined} ms
   */
  async #pause(ms) {
    let timer;
    await new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      if (ms !== undefined) timer = setTimeout(resolve, ms);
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
