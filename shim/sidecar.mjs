// One run of the Python sidecar: launching it, talking to it and stopping it.
import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { access, constants } from 'node:fs/promises';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';

import { ISOLATED, plainEnv, tail } from './python/process.mjs';
import { StartFailure } from './status.mjs';
/** @import { OutgoingHttpHeaders } from 'node:http' */

// Isolated mode has no other way to put the plugin's directory on the import path.
const BOOTSTRAP =
  'import sys; sys.path.insert(0, sys.argv.pop(1)); from gw_sidecar.http.start import main; sys.exit(main())';
const READY_LINE = /^\{"port": ?(\d+)\}$/;
const READY_TIMEOUT_MS = 60_000;
/** The host exits 5 s after SIGTERM, whether or not its plugins have finished. */
const STOP_GRACE_MS = 3000;
/** Shorter than the sidecar's own, so that it never closes a connection just as a request sets off. */
const IDLE_CONNECTION_MS = 60_000;

/**
 * @typedef {object} Launch
 * @property {string} python
 * @property {string} pluginDir
 * @property {string} dataDir
 * @property {string} runtimeDir
 * @property {AbortSignal} signal Stops the sidecar, whether starting or ready.
 * @property {number} [timeoutMs]
 */

export class Sidecar {
  #port;
  #secret;
  #agent = new Agent({ keepAlive: true, timeout: IDLE_CONNECTION_MS });

  /**
   * @param {number} port
   * @param {string} secret
   * @param {Promise<string>} exited
   */
  constructor(port, secret, exited) {
    this.#port = port;
    this.#secret = secret;
    /** Resolves, with the process's last words, when it is gone. */
    this.exited = exited.finally(() => this.#agent.destroy());
  }

  /**
   * Opens a request. The caller writes the body and listens for 'error'.
   * @param {string | undefined} method
   * @param {string} path
   * @param {OutgoingHttpHeaders} headers
   * @param {AbortSignal} [signal]
   */
  request(method, path, headers, signal) {
    return request({
      host: '127.0.0.1',
      port: this.#port,
      agent: this.#agent,
      method,
      path,
      headers: { ...headers, 'x-gw-secret': this.#secret },
      signal,
    });
  }

  /**
   * Posts JSON and returns the JSON reply, whatever its status.
   * @param {string} path
   * @param {unknown} body
   * @param {{headers?: OutgoingHttpHeaders, signal?: AbortSignal}} [options]
   * @returns {Promise<unknown>}
   */
  post(path, body, { headers, signal } = {}) {
    return new Promise((resolve, reject) => {
      this.request('POST', path, { ...headers, 'content-type': 'application/json' }, signal)
        .on('response', (reply) => resolve(json(reply)))
        .on('error', reject)
        .end(JSON.stringify(body));
    });
  }
}

/**
 * Resolves when the sidecar is ready. When it rejects, the process is gone.
 * @param {Launch} options
 */
export async function launch({
  python,
  pluginDir,
  dataDir,
  runtimeDir,
  signal,
  timeoutMs = READY_TIMEOUT_MS,
}) {
  const flags = [...ISOLATED, ...(await bytecodeFlags(pluginDir, runtimeDir))];
  const args = [...flags, '-c', BOOTSTRAP, pluginDir, '--data-dir', dataDir, '--time-zone', timeZone()];
  signal.throwIfAborted();
  const child = spawn(python, args, { env: plainEnv(), windowsHide: true });

  let failure = '';
  child.on('error', (error) => (failure = error.message));
  child.stdin.on('error', () => {}); // A broken pipe means that it exited, which 'close' reports.
  const stderr = tail(child.stderr);
  /** @type {Promise<string>} */
  const exited = new Promise((resolve) =>
    child.on('close', (code, killer) => resolve(failure || `${stderr()}\nExit: ${killer ?? code}`.trim())),
  );

  const stop = () => {
    child.stdin.end();
    const timer = setTimeout(() => child.kill('SIGKILL'), STOP_GRACE_MS);
    child.on('close', () => clearTimeout(timer));
  };
  signal.addEventListener('abort', stop);
  child.on('close', () => signal.removeEventListener('abort', stop));

  // Not in the arguments or the environment, where other processes can read it.
  const secret = randomBytes(32).toString('hex');
  child.stdin.write(`${secret}\n`);

  let late = false;
  const timer = setTimeout(() => (late = child.kill('SIGKILL')), timeoutMs);
  const outcome = await Promise.race([announcedPort(child.stdout), exited]);
  clearTimeout(timer);
  if (typeof outcome === 'number') return new Sidecar(outcome, secret, exited);
  throw new StartFailure(late ? 'timeout' : 'crashed', { detail: outcome });
}

/**
 * Skips other lines: a site-wide hook may print before our code runs.
 * @param {import('node:stream').Readable} stdout
 * @returns {Promise<number>}
 */
const announcedPort = (stdout) =>
  new Promise((resolve) =>
    createInterface({ input: stdout }).on('line', (line) => {
      const match = READY_LINE.exec(line);
      if (match) resolve(Number(match[1]));
    }),
  );

/** Node reports no zone when it cannot make sense of TZ. */
const timeZone = () =>
  Intl.DateTimeFormat().resolvedOptions().timeZone?.replace('Etc/Unknown', 'UTC') ?? 'UTC';

/**
 * Without cached bytecode every start takes twice as long. A prefix also hides the standard library's own
 * cache, so it is only for a plugin installed where it cannot write.
 * @param {string} pluginDir
 * @param {string} runtimeDir
 */
const bytecodeFlags = (pluginDir, runtimeDir) =>
  access(join(pluginDir, 'gw_sidecar'), constants.W_OK).then(
    () => [],
    () => ['-X', `pycache_prefix=${join(runtimeDir, 'bytecode')}`],
  );
