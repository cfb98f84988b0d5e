// Running Python and its installers. Children see only listed variables, so never the host's API keys.
import { spawn } from 'node:child_process';

const SYSTEM =
  /^(PATH|PATHEXT|HOME|USERPROFILE|(LOCAL)?APPDATA|PROGRAMDATA|SYSTEM(ROOT|DRIVE)|WINDIR|TE?MP|TMPDIR|LD_LIBRARY_PATH)$/i;
// Mirrors, proxies and certificates: how this user's machine reaches a package index.
const DOWNLOADS =
  /^((PIP|UV|XDG)_\w+|(HTTPS?|ALL|NO)_PROXY|SSL_(CERT_FILE|CERT_DIR|CLIENT_CERT)|(REQUESTS|CURL)_CA_BUNDLE|NETRC)$/i;
const OUTPUT_KEPT = 4000;
const POSIX = process.platform !== 'win32';

/** Ignores PYTHON* variables, the user's site-packages, the working directory and the locale. */
export const ISOLATED = ['-I', '-X', 'utf8'];

/** @param {RegExp[]} lists */
const inherited = (...lists) =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => lists.some((list) => list.test(name))));

export const plainEnv = () => inherited(SYSTEM);
export const installerEnv = () => ({ ...inherited(SYSTEM, DOWNLOADS), NO_COLOR: '1' });

/**
 * Drains a stream, keeping its end.
 * @param {import('node:stream').Readable} stream
 * @returns {() => string}
 */
export function tail(stream) {
  let text = '';
  stream.setEncoding('utf8').on('data', (chunk) => (text = (text + chunk).slice(-OUTPUT_KEPT)));
  return () => text.trim();
}

/** @param {string} text */
export const lastLine = (text) => text.slice(text.lastIndexOf('\n') + 1).trim();

/**
 * @typedef {object} Outcome
 * @property {'ok' | 'error' | 'not-found' | 'timeout'} result
 * @property {string} stdout
 * @property {string} stderr
 */

/**
 * Runs a command to its end. Rejects only when `signal` fires, and then after the process is gone.
 * @param {string[]} argv
 * @param {{timeoutMs: number, signal: AbortSignal, env?: NodeJS.ProcessEnv, cwd?: string}} options
 * @returns {Promise<Outcome>}
 */
export async function run([command = '', ...args], { timeoutMs, signal, env = plainEnv(), cwd }) {
  signal.throwIfAborted();
  let child;
  try {
    // In a process group of its own, so that stopping it also stops what it started.
    child = spawn(command, args, {
      env,
      cwd,
      detached: POSIX,
      stdio: ['ignore', 'pipe', 'pipe'],
      windowsHide: true,
    });
  } catch (error) {
    // Node throws some failures to start, such as ENOTDIR, and emits the others.
    return { result: 'error', stdout: '', stderr: String(error) };
  }
  /** @type {NodeJS.ErrnoException | undefined} */
  let failure;
  child.on('error', (error) => (failure = error));
  const [stdout, stderr] = [tail(child.stdout), tail(child.stderr)];

  let stopped = false;
  const stop = () => {
    stopped = true;
    killTree(child);
  };
  const timer = setTimeout(stop, timeoutMs);
  signal.addEventListener('abort', stop);
  const code = await new Promise((resolve) => child.on('close', resolve));
  clearTimeout(timer);
  signal.removeEventListener('abort', stop);
  signal.throwIfAborted();

  const output = { stdout: stdout(), stderr: failure?.message ?? stderr() };
  if (stopped) return { result: 'timeout', ...output };
  if (failure?.code === 'ENOENT') return { result: 'not-found', ...output };
  return { result: code === 0 ? 'ok' : 'error', ...output };
}

/** @param {import('node:child_process').ChildProcess} child */
function killTree(child) {
  try {
    if (POSIX && child.pid) process.kill(-child.pid, 'SIGKILL');
    else child.kill();
  } catch {
    // It has just exited by itself.
  }
  // A surviving grandchild would otherwise hold the pipes open, and with them the 'close' event.
  child.stdout?.destroy();
  child.stderr?.destroy();
}
