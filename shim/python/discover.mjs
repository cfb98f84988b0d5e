// Finding interpreters and uv. A file's name proves nothing (the Windows Store stub is python3.exe too),
// so each candidate is run, with a timeout.
import { readdirSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';

import { ISOLATED, lastLine, run } from './process.mjs';
/** @import { Attempt } from '../status.mjs' */

const PROBE = fileURLToPath(new URL('probe.py', import.meta.url));
const PROBE_TIMEOUT_MS = 15_000;
/** Best first. `py` is the Windows launcher. */
const PYTHON_NAMES = [
  /^python3(\.exe)?$/i,
  /^python(\.exe)?$/i,
  /^py\.exe$/i,
  /^python3\.(1[1-9]|[2-9]\d)(\.exe)?$/i,
];
const CONDAS = ['miniforge3', 'miniconda3', 'anaconda3'];

/**
 * Where installers put Python and uv, for desktop launches, whose PATH is cut down.
 * A last `*` in a segment matches any ending.
 * @param {NodeJS.Platform} platform
 * @param {NodeJS.ProcessEnv} env
 * @param {string} home
 * @returns {string[][]}
 */
function usualFolders(platform, env, home) {
  const everywhere = [
    [home, '.local', 'bin'],
    [home, '.cargo', 'bin'],
  ];
  if (platform === 'win32') {
    const { LOCALAPPDATA = '', APPDATA = '', ProgramFiles = '', SystemRoot = '' } = env;
    return [
      [LOCALAPPDATA, 'Programs', 'Python', 'Python3*'],
      [LOCALAPPDATA, 'Python', 'bin'],
      [ProgramFiles, 'Python3*'],
      [SystemRoot],
      ...everywhere,
      [APPDATA, 'uv', 'python', 'cpython-3*'],
      [home, '.pyenv', 'pyenv-win', 'versions', '3*'],
      [home, 'scoop', 'shims'],
      ...CONDAS.map((conda) => [home, conda]),
      [LOCALAPPDATA, 'Microsoft', 'WindowsApps'],
    ];
  }
  const macOS = [
    ['/opt/homebrew/bin'],
    ['/Library/Frameworks/Python.framework/Versions', '3*', 'bin'],
    ['/opt/local/bin'],
  ];
  return [
    ...(platform === 'darwin' ? macOS : [['/home/linuxbrew/.linuxbrew/bin']]),
    ['/usr/local/bin'],
    ['/usr/bin'],
    ...everywhere,
    [home, '.local', 'share', 'uv', 'python', 'cpython-3*', 'bin'],
    [home, '.pyenv', 'versions', '3*', 'bin'],
    ...CONDAS.map((conda) => [home, conda, 'bin']),
  ];
}

/**
 * The names in a folder, newest version first.
 * @param {string} folder
 */
function namesIn(folder) {
  try {
    return readdirSync(folder).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  } catch {
    return []; // Most of the usual folders do not exist on any one machine.
  }
}

/**
 * @param {string[]} pattern
 * @returns {string[]}
 */
function expand([folder = '', segment, ...rest]) {
  if (segment === undefined) return [folder];
  const names = segment.endsWith('*')
    ? namesIn(folder).filter((name) => name.startsWith(segment.slice(0, -1)))
    : [segment];
  return names.flatMap((name) => expand([join(folder, name), ...rest]));
}

/** The folders to look in: PATH, then the usual ones. */
export function searchFolders(platform = process.platform, env = process.env, home = homedir()) {
  const onPath = (env.PATH ?? '').split(delimiter).map((folder) => folder.replaceAll('"', ''));
  const folders = [...onPath, ...usualFolders(platform, env, home).flatMap(expand)];
  // A relative entry would run whatever lies in the working directory. Apple's /usr/bin/python3 is too old,
  // and running it opens a dialog that offers to install the developer tools.
  return [...new Set(folders)].filter(
    (folder) => isAbsolute(folder) && !(platform === 'darwin' && folder === '/usr/bin'),
  );
}

/**
 * Files with these names, each real file once.
 * @param {string[]} folders
 * @param {RegExp[]} names
 */
function programs(folders, names) {
  /** @type {Map<string, string>} */
  const found = new Map();
  for (const folder of folders) {
    const present = namesIn(folder);
    for (const name of names.flatMap((pattern) => present.filter((entry) => pattern.test(entry)))) {
      const path = join(folder, name);
      const identity = realPath(path);
      if (!found.has(identity)) found.set(identity, path);
    }
  }
  return [...found.values()];
}

/** @param {string} path */
function realPath(path) {
  try {
    return realpathSync(path);
  } catch {
    return path; // A Windows app alias cannot be resolved, yet runs.
  }
}

/** @param {string[]} folders */
export const findPythons = (folders) => programs(folders, PYTHON_NAMES);

/** @param {string[]} folders */
export const findUv = (folders) => programs(folders, [/^uv(\.exe)?$/i])[0];

/**
 * Runs a candidate. With `pyproject`, `complete` says whether it has that project's dependencies.
 * @param {string} command
 * @param {{signal: AbortSignal, pyproject?: string, timeoutMs?: number}} options
 * @returns {Promise<{executable: string, complete: boolean} | Attempt>}
 */
export async function probe(command, { signal, pyproject, timeoutMs = PROBE_TIMEOUT_MS }) {
  const argv = [command, ...ISOLATED, PROBE, ...(pyproject ? [pyproject] : [])];
  const { result, stdout, stderr } = await run(argv, { timeoutMs, signal });
  if (result === 'not-found' || result === 'timeout') return { command, cause: result };
  try {
    const { executable, version, supported, complete } = JSON.parse(lastLine(stdout));
    return supported ? { executable, complete } : { command, cause: 'too-old', detail: version };
  } catch {
    return { command, cause: 'not-runnable', detail: lastLine(stderr) };
  }
}
