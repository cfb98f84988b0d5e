import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { test } from 'node:test';

import { findPythons, probe, searchFolders } from '../../shim/python/discover.mjs';
import { NEVER, newFolder, PYTHON, script, write } from './support.mjs';

test('plain names come first, then the newest version; old versions and other tools are left out', () => {
  const bin = newFolder();
  for (const name of ['python3.9', 'python3.11', 'python3.13', 'python', 'python3', 'python3-config']) {
    write(join(bin, name), '');
  }
  symlinkSync(join(bin, 'python3'), join(bin, 'python3.12'));
  assert.deepEqual(
    findPythons([bin]).map((path) => basename(path)),
    ['python3', 'python', 'python3.13', 'python3.11'],
  );
});

test('with a cut-down PATH, the usual install folders are searched', () => {
  const home = newFolder();
  const managed = write(join(home, '.local/share/uv/python/cpython-3.12.8-linux/bin/python3'), '');
  assert.ok(findPythons(searchFolders('linux', { PATH: '' }, home)).includes(managed));
});

test("on Windows, python.org's per-user installs are found, newest first", () => {
  const home = newFolder();
  const installed = (name) => write(join(home, 'Local/Programs/Python', name, 'python.exe'), '');
  const expected = ['Python313', 'Python311', 'Python39'].map(installed);
  assert.deepEqual(
    findPythons(searchFolders('win32', { LOCALAPPDATA: join(home, 'Local') }, home)),
    expected,
  );
});

test("on macOS, Homebrew is searched and Apple's stub is never run", () => {
  const folders = searchFolders('darwin', { PATH: ['/usr/bin', '/bin'].join(delimiter) }, newFolder());
  assert.ok(folders.includes('/opt/homebrew/bin'));
  assert.ok(!folders.includes('/usr/bin'));
});

test('the working directory is never searched', () => {
  const folders = searchFolders('linux', { PATH: ['.', '', 'bin', '/bin'].join(delimiter) }, newFolder());
  assert.equal(folders[0], '/bin');
});

test('a candidate that hangs, is too old or is no program is passed over, with the reason', async () => {
  const bin = newFolder();
  const old = `echo '{"version": "3.9.6", "supported": false}'`;
  for (const [command, expected, timeoutMs] of [
    [script(join(bin, 'hangs'), 'sleep 600'), { cause: 'timeout' }, 100],
    [script(join(bin, 'old'), old), { cause: 'too-old', detail: '3.9.6' }],
    [
      script(join(bin, 'stub'), 'echo Try the Store >&2; exit 49'),
      { cause: 'not-runnable', detail: 'Try the Store' },
    ],
    [join(bin, 'absent'), { cause: 'not-found' }],
  ]) {
    assert.deepEqual(await probe(command, { signal: NEVER, timeoutMs }), { command, ...expected });
  }
  for (const command of [bin, write(join(bin, 'text'), ''), join(bin, 'text', 'python'), 'a\0b']) {
    assert.equal((await probe(command, { signal: NEVER })).cause, 'not-runnable');
  }
});

test('an interpreter is complete only with every dependency at its minimum version or later', async () => {
  const complete = async (python, ...dependencies) => {
    const pyproject = write(
      join(newFolder(), 'p.toml'),
      `project.dependencies = ${JSON.stringify(dependencies)}`,
    );
    return (await probe(python, { signal: NEVER, pyproject })).complete;
  };
  assert.equal(await complete('python3', 'pydantic>=2.9', 'tzdata'), true);
  assert.equal(await complete('python3', 'pydantic>=99'), false);
  assert.equal(await complete(PYTHON, 'gw-absent'), false);
});
