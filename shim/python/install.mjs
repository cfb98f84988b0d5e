// The ways to turn an interpreter and a hashed lock into an environment, and what their failures mean.
import { join } from 'node:path';

import { installerEnv, ISOLATED, run } from './process.mjs';
/** @import { Cause } from '../status.mjs' */

/**
 * @typedef {object} Way
 * @property {'uv' | 'pip'} installer
 * @property {string[]} create
 * @property {string[]} install
 */

// Wheels only: building from source would fetch and run tools that the lock has no hashes for.
const STRICT = ['--require-hashes', '--no-deps', '--only-binary', ':all:'];
const PIP_INSTALL = ['install', '--no-input', '--no-user', '--no-compile', '--disable-pip-version-check'];

/** The first match wins. pip ends a failed download with "No matching distribution" too. @type {[Cause, RegExp][]} */
const SYMPTOMS = [
  ['hash-mismatch', /DO NOT MATCH THE HASHES|hash mismatch/i],
  ['disk-full', /No space left|not enough space|quota exceeded/i],
  ['no-installer', /ensurepip|No module named '?(pip|venv)|no such option: --python/i],
  [
    'network',
    /Connection\w*Error|connection broken|ProxyError|SSLError|timed out|HTTP error|Failed to (fetch|download)/i,
  ],
  ['no-wheel', /No matching distribution|No solution found|has no usable wheels/i],
  ['not-writable', /Permission denied|Access is denied|Read-only file system/i],
];

/**
 * @param {string} output
 * @returns {Cause}
 */
export const diagnose = (output) => SYMPTOMS.find(([, sign]) => sign.test(output))?.[0] ?? 'install-failed';

/** @param {string} environment */
export const pythonIn = (environment) =>
  join(environment, ...(process.platform === 'win32' ? ['Scripts', 'python.exe'] : ['bin', 'python']));

/**
 * In order of speed, except that pip leads if it has a mirror: uv does not read pip's settings.
 * @param {string} python
 * @param {{uv?: string, folder: string, lock: string, signal: AbortSignal}} options
 * @returns {Promise<Way[]>}
 */
export async function waysToBuild(python, { uv, folder, lock, signal }) {
  const target = pythonIn(folder);
  const requirements = [...STRICT, '--requirement', lock];
  const venv = [python, ...ISOLATED, '-m', 'venv'];
  const pip = [...ISOLATED, '-m', 'pip'];
  /** @type {Way[]} */
  const withPip = [
    {
      // The interpreter's own pip, from outside: quicker, and it needs no ensurepip, which Debian leaves out.
      installer: 'pip',
      create: [...venv, '--without-pip', folder],
      install: [python, ...pip, '--python', target, ...PIP_INSTALL, ...requirements],
    },
    {
      installer: 'pip',
      create: [...venv, folder],
      install: [target, ...pip, ...PIP_INSTALL, ...requirements],
    },
  ];
  if (!uv) return withPip;

  /** @type {Way} */
  const withUv = {
    installer: 'uv',
    create: [uv, 'venv', '--no-project', '--python', python, folder],
    install: [uv, 'pip', 'install', '--python', target, ...requirements],
  };
  const env = installerEnv();
  const settings = await run([python, ...pip, 'config', 'list'], { env, signal, timeoutMs: 15_000 });
  const pipHasMirror = 'PIP_INDEX_URL' in env || /\.index-url=/.test(settings.stdout);
  return pipHasMirror ? [...withPip, withUv] : [withUv, ...withPip];
}
