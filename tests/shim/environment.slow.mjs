// Builds real environments, with the real pip and uv, from a mirror on loopback that holds one tiny library.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { devNull } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { test } from 'node:test';

import { findUv, searchFolders } from '../../shim/python/discover.mjs';
import { providePython } from '../../shim/python/environment.mjs';
import { eventually, isAlive, NEVER, newFolder, PYTHON, script, serve, setEnv, write } from './support.mjs';

const WHEEL_NAME = 'gw_sample-1.0-py3-none-any.whl';
const WHEEL = buildWheel();
const UV = findUv(searchFolders());

function buildWheel() {
  const cwd = newFolder();
  const info = 'gw_sample-1.0.dist-info';
  write(join(cwd, 'gw_sample.py'), 'print("installed", end="")');
  write(join(cwd, info, 'METADATA'), 'Metadata-Version: 2.1\nName: gw-sample\nVersion: 1.0\n');
  write(join(cwd, info, 'WHEEL'), 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n');
  write(join(cwd, info, 'RECORD'), '');
  execFileSync(PYTHON, ['-m', 'zipfile', '-c', WHEEL_NAME, 'gw_sample.py', info], { cwd });
  return readFileSync(join(cwd, WHEEL_NAME));
}

/** A machine with an empty bin folder, whose pip and uv know no index but the mirror, at /pip and /uv. */
async function machine(t, { locked = WHEEL, pipMirror = true, down = false } = {}) {
  const requests = [];
  const port = await serve(t, (request, response) => {
    requests.push(request.url);
    if (down) request.socket.destroy();
    else if (request.url.endsWith('.whl')) response.end(WHEEL);
    else response.setHeader('content-type', 'text/html').end(`<a href="${WHEEL_NAME}">${WHEEL_NAME}</a>`);
  });
  const [home, bin, pluginDir] = [newFolder(), newFolder(), newFolder()];
  const index = pipMirror ? `index-url = http://127.0.0.1:${port}/pip` : 'no-index = true';
  setEnv(t, {
    HOME: home,
    NO_PROXY: '127.0.0.1',
    PIP_CONFIG_FILE: write(join(home, 'pip.conf'), `[global]\n${index}\nretries = 1\nextra-index-url =\n`),
    UV_CONFIG_FILE: devNull,
    UV_DEFAULT_INDEX: `http://127.0.0.1:${port}/uv`,
    UV_HTTP_RETRIES: '0',
  });
  delete process.env.PIP_INDEX_URL;

  write(join(pluginDir, 'pyproject.toml'), 'project.dependencies = ["gw-sample>=1"]');
  const hash = createHash('sha256').update(locked).digest('hex');
  const lock = write(join(pluginDir, 'locks/sidecar.txt'), `gw-sample==1.0 --hash=sha256:${hash}\n`);
  const runtimeDir = join(home, 'runtime');
  const steps = [];
  const onStep = (step) => steps.push(step);
  const provide = (options) =>
    providePython({ pluginDir, runtimeDir, folders: [bin], signal: NEVER, onStep, ...options });
  return {
    ...{ bin, lock, runtimeDir, requests, steps, provide },
    link: (name, target) => symlinkSync(target, join(bin, name)),
    failure: (options) => provide(options).then(assert.fail, (error) => error.status),
  };
}

async function machineWithUv(t, options) {
  const made = await machine(t, { pipMirror: false, ...options });
  made.link('python3', PYTHON);
  made.link('uv', UV);
  return made;
}

/** A Python that runs `body` first, and names itself as the executable. */
const pythonThat = (path, body) =>
  script(
    path,
    `case "$*" in *probe.py*) echo '{"executable": "${path}", "supported": true}'; exit;; esac\n${body}\nexec "${PYTHON}" "$@"`,
  );

const assertWorks = (python) =>
  assert.equal(String(execFileSync(python, ['-c', 'import gw_sample'])), 'installed');
const environmentOf = (python) => dirname(dirname(python));

test('with no Python, the failure lists what was tried', async (t) => {
  const { bin, failure } = await machine(t);
  assert.deepEqual((await failure()).tried, [{ command: 'python3', cause: 'not-found' }]);
  const stub = script(join(bin, 'python3'), 'exit 49');
  const { cause, tried } = await failure();
  assert.deepEqual([cause, tried], ['no-python', [{ command: stub, cause: 'not-runnable', detail: '' }]]);
});

test("past a Store stub, python is chosen, and pip's mirror is used although uv is there", async (t) => {
  const { bin, link, provide, requests, steps } = await machine(t);
  script(join(bin, 'python3'), 'exit 49');
  link('python', PYTHON);
  link('uv', UV);
  assertWorks(await provide());
  assert.deepEqual(requests, ['/pip/gw-sample/', `/pip/gw-sample/${WHEEL_NAME}`]);
  assert.deepEqual([...new Set(steps)], ['finding-python', 'creating-environment', 'installing']);
});

test("uv's mirror is used, and the environment is kept until the lock changes", async (t) => {
  const { provide, requests, steps, lock } = await machineWithUv(t);
  const first = await provide();
  assert.equal(requests[0], '/uv/gw-sample/');
  steps.length = 0;
  assert.equal(await provide(), first);
  assert.deepEqual(steps, ['finding-python']);

  appendFileSync(lock, '# An update\n');
  const second = await provide();
  assert.notEqual(second, first);
  assertWorks(second);
});

for (const [installer, pipMirror] of Object.entries({ pip: true, uv: false })) {
  test(`${installer}: a download with the wrong hash is refused, and nothing is left`, async (t) => {
    const { failure, runtimeDir } = await machineWithUv(t, { locked: 'other bytes', pipMirror });
    assert.equal((await failure()).cause, 'hash-mismatch');
    assert.deepEqual(readdirSync(runtimeDir), []);
  });
}

test('an unreachable mirror is named as the cause, after one try with each installer', async (t) => {
  const { failure } = await machineWithUv(t, { pipMirror: true, down: true });
  const { cause, tried } = await failure();
  assert.equal(cause, 'network');
  assert.equal(tried.filter((attempt) => attempt.cause === 'network').length, 2);
});

test('when venv fails half-way, the partial one is removed and the next Python is tried', async (t) => {
  const { bin, link, provide, failure, runtimeDir } = await machine(t);
  const halfWay = `for last; do :; done
case "$*" in
  *"-m pip"*) echo "No module named pip" >&2; exit 1;;
  *--without-pip*) ;;
  *"-m venv"*) mkdir -p "$last"; touch "$last/debris"; echo "ensurepip is not available"; exit 1;;
esac`;
  pythonThat(join(bin, 'python3'), halfWay);
  assert.equal((await failure()).cause, 'no-installer');
  assert.deepEqual(readdirSync(runtimeDir), []);

  link('python', PYTHON);
  const python = await provide();
  assertWorks(python);
  assert.ok(!existsSync(join(environmentOf(python), 'debris')));
});

test('hosts that start together end up sharing one environment', async (t) => {
  const { provide, runtimeDir } = await machineWithUv(t);
  const pythons = await Promise.all([provide(), provide(), provide()]);
  assert.deepEqual([new Set(pythons).size, readdirSync(runtimeDir).length], [1, 1]);
  assertWorks(pythons[0]);
});

test('an environment whose Python has gone is built again', async (t) => {
  const { provide } = await machineWithUv(t);
  rmSync(await provide());
  assertWorks(await provide());
});

test('the python setting is built from if bare, used as it is if complete, and never ignored', async (t) => {
  const { provide, failure } = await machineWithUv(t);
  const built = await provide({ python: PYTHON });
  assertWorks(built);
  const runtimeDir = join(newFolder(), 'unused');
  assert.equal(await provide({ python: built, runtimeDir }), built);
  assert.ok(!existsSync(runtimeDir));
  assert.equal((await failure({ python: '/no/such/python' })).cause, 'bad-python-setting');
});

test('abandoned builds and long-unused environments are removed; recent ones are kept', async (t) => {
  const { provide, runtimeDir } = await machineWithUv(t);
  for (const [name, days] of Object.entries({ 'partial-old': 2, 'partial-new': 0, old: 31, recent: 29 })) {
    const then = new Date(Date.now() - days * 86_400_000);
    utimesSync(dirname(write(join(runtimeDir, name, 'file'), '')), then, then);
  }
  const current = basename(environmentOf(await provide()));
  assert.deepEqual(readdirSync(runtimeDir).sort(), [current, 'partial-new', 'recent']);
});

test('unloading during a build stops the installer and removes its work', async (t) => {
  const { bin, provide, runtimeDir } = await machine(t);
  const pidFile = join(bin, 'pid');
  pythonThat(
    join(bin, 'python3'),
    `case "$*" in *--require-hashes*) echo $$ > "${pidFile}"; sleep 600;; esac`,
  );
  const unloading = new AbortController();
  const building = assert.rejects(provide({ signal: unloading.signal }), { name: 'AbortError' });
  await eventually(() => existsSync(pidFile) && readFileSync(pidFile).length);
  unloading.abort();
  await building;
  assert.deepEqual([isAlive(Number(readFileSync(pidFile))), readdirSync(runtimeDir)], [false, []]);
});
