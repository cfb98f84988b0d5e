// Provides an interpreter that has the sidecar's dependencies, building an environment when it must.
//
// An environment is built under a private name and renamed to <runtime>/<lock hash> once it works. So a
// half-built one is never used, hosts that start together need no lock, and a new lock means a new build.
import { createHash, randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, utimes } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { StartFailure } from '../status.mjs';
import { findPythons, findUv, probe, searchFolders } from './discover.mjs';
import { diagnose, pythonIn, waysToBuild } from './install.mjs';
import { installerEnv, lastLine, run } from './process.mjs';
/** @import { Attempt, Cause, Step } from '../status.mjs' */
/** @import { Way } from './install.mjs' */

const COMMAND_TIMEOUT_MS = 15 * 60_000;
const DAY_MS = 86_400_000;
const PARTIAL = 'partial-';
/** No other interpreter or installer would mend these. @type {Cause[]} */
const FINAL = ['hash-mismatch', 'disk-full'];

/**
 * @typedef {object} Request
 * @property {string} pluginDir
 * @property {string} runtimeDir
 * @property {string} [python] The user's setting. When given, no other interpreter is considered.
 * @property {string[]} [folders] Where to look for Python and uv.
 * @property {AbortSignal} signal
 * @property {(step: Step) => void} onStep
 */

/**
 * 1. The `python` setting, as it is, if it has the dependencies.
 * 2. The environment already built for this lock, if it still runs.
 * 3. A new environment, from the setting or else from each interpreter found.
 * @param {Request} request
 * @returns {Promise<string>} the interpreter's path
 */
export async function providePython(request) {
  const { pluginDir, runtimeDir, python, onStep } = request;
  onStep('finding-python');
  if (python) {
    const found = await examine(python, request);
    if ('cause' in found) throw new StartFailure('bad-python-setting', { tried: [found] });
    if (found.complete) return found.executable;
  }

  const lock = join(pluginDir, 'locks', 'sidecar.txt');
  const hash = createHash('sha256').update(await readFile(lock));
  const environment = join(runtimeDir, hash.digest('hex').slice(0, 16));
  if (!(await works(environment, request))) {
    await mkdir(runtimeDir, { recursive: true });
    const partial = join(runtimeDir, PARTIAL + randomUUID().slice(0, 8));
    try {
      await build(partial, lock, request);
      await publish(partial, environment, request);
    } finally {
      await remove(partial);
    }
  }
  await tidy(runtimeDir, environment).catch(() => {}); // Only disk space is at stake.
  return pythonIn(environment);
}

/**
 * @param {string} python
 * @param {Request} request
 */
const examine = (python, { pluginDir, signal }) =>
  probe(python, { signal, pyproject: join(pluginDir, 'pyproject.toml') });

/**
 * An environment stops working when the Python it was made from is upgraded or removed.
 * @param {string} environment
 * @param {Request} request
 */
async function works(environment, request) {
  const found = await examine(pythonIn(environment), request);
  return 'complete' in found && found.complete;
}

/** @param {string} folder */
const remove = (folder) => rm(folder, { recursive: true, force: true, maxRetries: 3 });

/**
 * @param {string} folder
 * @param {string} lock
 * @param {Request} request
 */
async function build(folder, lock, request) {
  const { python, signal, folders = searchFolders() } = request;
  const uv = findUv(folders);
  /** @type {Attempt[]} */
  const tried = [];
  /** @type {{cause: Cause, detail?: string}} */
  let verdict = { cause: 'no-python' };
  /** Installers that could not reach their index. Each further try would take minutes to say the same. */
  const offline = new Set();

  for await (const executable of interpreters(python ? [python] : findPythons(folders), tried, signal)) {
    for (const way of await waysToBuild(executable, { uv, folder, lock, signal })) {
      if (offline.has(way.installer)) continue;
      const failure = await follow(way, folder, request);
      if (!failure) return;
      const { command, cause, output } = failure;
      tried.push({ command, cause, detail: lastLine(output) });
      if (FINAL.includes(cause)) throw new StartFailure(cause, { tried, detail: output });
      if (cause === 'network') offline.add(way.installer);
      // The first way that got as far as installing says the most about what the user should mend.
      if (['no-python', 'no-installer'].includes(verdict.cause)) verdict = { cause, detail: output };
      await remove(folder);
    }
  }
  throw new StartFailure(verdict.cause, { tried, detail: verdict.detail });
}

/**
 * Yields each supported interpreter once, and notes the other candidates in `tried`.
 * @param {string[]} candidates
 * @param {Attempt[]} tried
 * @param {AbortSignal} signal
 */
async function* interpreters(candidates, tried, signal) {
  if (candidates.length === 0) tried.push({ command: 'python3', cause: 'not-found' });
  const seen = new Set();
  for (const candidate of candidates) {
    const found = await probe(candidate, { signal });
    if ('cause' in found) tried.push(found);
    else if (!seen.has(found.executable)) {
      seen.add(found.executable);
      yield found.executable;
    }
  }
}

/**
 * @param {Way} way
 * @param {string} folder
 * @param {Request} request
 * @returns {Promise<{command: string, cause: Cause, output: string} | undefined>} what went wrong, if anything
 */
async function follow(way, folder, request) {
  const { runtimeDir, signal, onStep } = request;
  /** @type {[Step, string[]][]} */
  const steps = [
    ['creating-environment', way.create],
    ['installing', way.install],
  ];
  for (const [step, argv] of steps) {
    onStep(step);
    // Not the host's working directory, where uv would adopt the settings of some project of the user's.
    const options = { cwd: runtimeDir, env: installerEnv(), timeoutMs: COMMAND_TIMEOUT_MS, signal };
    const { result, stdout, stderr } = await run(argv, options);
    if (result === 'ok') continue;
    const output = stderr || stdout;
    return { command: argv.join(' '), cause: result === 'timeout' ? 'network' : diagnose(output), output };
  }
  if (await works(folder, request)) return undefined;
  return {
    command: way.install.join(' '),
    cause: 'install-failed',
    output: 'A dependency is still missing.',
  };
}

/**
 * @param {string} partial
 * @param {string} environment
 * @param {Request} request
 */
async function publish(partial, environment, request) {
  for (let attempt = 1; ; attempt++) {
    try {
      return await rename(partial, environment);
    } catch (error) {
      if (await works(environment, request)) return; // Another host finished first.
      if (attempt === 5) throw error;
      // A broken environment is in the way, or a virus scanner still has a new file open.
      await remove(environment);
      await sleep(200 * attempt, undefined, { signal: request.signal });
    }
  }
}

/**
 * Removes what a killed host left half-built, and environments unused for a month. Not sooner: another
 * profile may hold an older version of the plugin.
 * @param {string} runtimeDir
 * @param {string} current
 */
async function tidy(runtimeDir, current) {
  await utimes(current, new Date(), new Date());
  for (const name of await readdir(runtimeDir)) {
    const folder = join(runtimeDir, name);
    const idleDays = (Date.now() - (await stat(folder)).mtimeMs) / DAY_MS;
    if (idleDays > (name.startsWith(PARTIAL) ? 1 : 30)) await remove(folder);
  }
}
