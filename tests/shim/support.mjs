// Shared by the shim's tests: temporary folders, a plugin directory with a fake sidecar, and fake programs.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { launch } from '../../shim/sidecar.mjs';
import { Supervisor } from '../../shim/supervisor.mjs';

/** The interpreter behind the development environment, so without the project's libraries. */
export const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys._base_executable, end="")'], {
  encoding: 'utf8',
});
export const NEVER = new AbortController().signal;

const root = mkdtempSync(join(tmpdir(), 'gw-shim-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** Its name has a space and Chinese in it, as many users' home folders do. */
export const newFolder = () => mkdtempSync(join(root, '我的 文件-'));

export function write(path, text, mode) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text, { mode });
  return path;
}

export const script = (path, body) => write(path, `#!/bin/sh\n${body}\n`, 0o755);

/** Sets environment variables until the test ends. */
export function setEnv(t, variables) {
  const before = { ...process.env };
  t.after(() => {
    for (const name of Object.keys(variables)) delete process.env[name];
    Object.assign(process.env, before);
  });
  Object.assign(process.env, variables);
}

export async function eventually(condition) {
  for (const deadline = Date.now() + 60_000; !(await condition()); await sleep(10)) {
    assert.ok(Date.now() < deadline, `still false: ${condition}`);
  }
}

export function isAlive(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Serves on loopback until the test ends, and returns the port. */
export async function serve(t, handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  await once(server, 'listening');
  return server.address().port;
}

/** A supervisor of the fake sidecar, stopped when the test ends. See fake_sidecar.py for the modes. */
export function supervised(t, { mode = '', ...options } = {}) {
  const [pluginDir, dataDir] = [newFolder(), newFolder()];
  const fake = readFileSync(new URL('fake_sidecar.py', import.meta.url));
  write(join(pluginDir, 'gw_sidecar', 'http', 'start.py'), fake);
  const setMode = (next) => write(join(dataDir, 'mode'), next);
  setMode(mode);

  const launches = { count: 0 };
  const supervisor = new Supervisor((signal, onStep) => {
    launches.count++;
    onStep('launching');
    return launch({ python: PYTHON, pluginDir, dataDir, runtimeDir: newFolder(), signal, ...options });
  });
  t.after(() => supervisor.stop());
  const reaches = (state) => eventually(() => supervisor.status.state === state);
  /** What the running sidecar says about itself. */
  const inspect = async () => (await supervisor.ready(NEVER)).post('/inspect', {});
  return { supervisor, dataDir, launches, setMode, reaches, inspect };
}
