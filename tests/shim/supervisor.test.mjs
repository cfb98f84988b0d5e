import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';

import { eventually, isAlive, NEVER, setEnv, supervised } from './support.mjs';

test("the sidecar gets none of the host's keys, proxies, locale or Python variables", async (t) => {
  const shell = {
    DEEPSEEK_API_KEY: 'k',
    HTTPS_PROXY: 'p',
    LC_ALL: 'zh_CN.GBK',
    PYTHONHOME: '/x',
    PIP_CERT: 'c',
  };
  setEnv(t, shell);
  const { env, utf8 } = await supervised(t).inspect();
  for (const name of Object.keys(shell)) assert.equal(env[name], undefined, name);
  assert.equal(utf8, 1);
});

test("the sidecar is told the data directory and the host's time zone", async (t) => {
  setEnv(t, { TZ: 'Asia/Shanghai' });
  const { inspect, dataDir } = supervised(t);
  assert.deepEqual((await inspect()).argv, ['--data-dir', dataDir, '--time-zone', 'Asia/Shanghai']);
});

test('a killed sidecar is replaced every time, with a new secret', async (t) => {
  const { inspect, launches } = supervised(t);
  const secrets = new Set();
  for (let round = 1; round <= 4; round++) {
    const { pid, headers } = await inspect();
    secrets.add(headers['x-gw-secret']);
    process.kill(pid, 'SIGKILL');
    await eventually(() => launches.count > round);
  }
  assert.equal(secrets.size, 4);
});

test('a first start that crashes shows why, and waits for Retry', async (t) => {
  const { supervisor, launches, setMode, reaches } = supervised(t, { mode: 'crash' });
  await reaches('failed');
  assert.equal(supervisor.status.cause, 'crashed');
  assert.match(supervisor.status.detail, /RuntimeError: 坏了/);

  setMode('');
  await sleep(300);
  assert.equal(launches.count, 1);
  supervisor.retry();
  supervisor.retry();
  await supervisor.ready(NEVER);
  assert.equal(launches.count, 2);
});

test('a sidecar that was once ready comes back by itself, even after failed restarts', async (t) => {
  const { inspect, launches, setMode, reaches } = supervised(t);
  const { pid } = await inspect();
  setMode('crash');
  process.kill(pid, 'SIGKILL');
  await reaches('failed');
  await eventually(() => launches.count >= 4);
  setMode('');
  await reaches('ready');
});

test('a sidecar that never becomes ready is given up on', async (t) => {
  const { supervisor, reaches } = supervised(t, { mode: 'hang', timeoutMs: 200 });
  await reaches('failed');
  assert.equal(supervisor.status.cause, 'timeout');
});

test('an interpreter that has vanished is a failure, not an uncaught error', async (t) => {
  const { supervisor, reaches } = supervised(t, { python: '/no/such/python' });
  await reaches('failed');
  assert.match(supervisor.status.detail, /ENOENT/);
});

test('stopping ends even a sidecar that ignores its closed stdin, and starts no other', async (t) => {
  const { supervisor, inspect, launches } = supervised(t, { mode: 'linger' });
  const { pid } = await inspect();
  await supervisor.stop();
  supervisor.retry();
  assert.equal(isAlive(pid), false);
  assert.equal(launches.count, 1);
  assert.equal(supervisor.status.state, 'failed');
});

test('stopping during a start releases whoever was waiting for it', async (t) => {
  const { supervisor } = supervised(t);
  await Promise.all([assert.rejects(supervisor.ready(NEVER)), supervisor.stop()]);
});
