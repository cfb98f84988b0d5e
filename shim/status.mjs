// What the shim can say about the sidecar. `step` and `cause` are stable codes that the page translates.

/** @typedef {'finding-python' | 'creating-environment' | 'installing' | 'launching' | 'restarting'} Step */

/**
 * @typedef {'no-python' | 'bad-python-setting' | 'no-installer' | 'network' | 'hash-mismatch' | 'no-wheel'
 *   | 'disk-full' | 'not-writable' | 'install-failed' | 'crashed' | 'timeout' | 'internal'} Cause
 */

/**
 * One thing that was tried in vain. `detail` is the version found or the command's last line of output.
 * @typedef {object} Attempt
 * @property {string} command
 * @property {'not-found' | 'not-runnable' | 'too-old' | Cause} cause
 * @property {string} [detail]
 */

/**
 * @typedef {{state: 'starting', step: Step} | {state: 'ready'}
 *   | {state: 'failed', cause: Cause, tried?: Attempt[], detail?: string}} Status
 */

/** The reply of `GET /gw/api/health`. @typedef {Status & {ok: true, reason: string}} Health */

export class StartFailure extends Error {
  /**
   * @param {Cause} cause
   * @param {{tried?: Attempt[], detail?: string}} [facts]
   */
  constructor(cause, facts = {}) {
    super(cause);
    /** @type {Status & {state: 'failed'}} */
    this.status = { state: 'failed', cause, ...facts };
  }
}

/** @type {Record<string, Cause>} */
const SYSTEM_CAUSES = {
  ENOSPC: 'disk-full',
  EDQUOT: 'disk-full',
  EACCES: 'not-writable',
  EEXIST: 'not-writable',
  ENOTDIR: 'not-writable',
  EPERM: 'not-writable',
  EROFS: 'not-writable',
};

/**
 * @param {unknown} error
 * @returns {Status & {state: 'failed'}}
 */
export function failedStatus(error) {
  if (error instanceof StartFailure) return error.status;
  const { code = '', message } = /** @type {NodeJS.ErrnoException} */ (error);
  return { state: 'failed', cause: SYSTEM_CAUSES[code] ?? 'internal', detail: message };
}
