import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json, text } from 'node:stream/consumers';
import { test } from 'node:test';

import { apiRoute } from '../../shim/route.mjs';
import { ensureToken } from '../../shim/token.mjs';
import { newFolder, serve, supervised, write } from './support.mjs';

const connection = { requestRejection: ({ headers }) => (headers.cookie ? undefined : 401) };

async function mounted(t, { until = 'ready', ...options } = {}) {
  const fake = supervised(t, options);
  const port = await serve(t, apiRoute(fake.supervisor, connection, fake.dataDir).handler);
  await fake.reaches(until);
  const open = (method, path, headers = {}) =>
    request({ host: '127.0.0.1', port, method, path, headers: { cookie: 'login', ...headers } });
  async function ask(method, path, headers, body) {
    const [reply] = await once(open(method, path, headers).end(body), 'response');
    return { status: reply.statusCode, headers: reply.headers, body: await json(reply) };
  }
  return { ...fake, open, ask };
}

test('a request keeps its raw path, query and body, but only the listed headers', async (t) => {
  const { ask } = await mounted(t);
  const path = '/gw/api/memory?q=%E7%95%99+a%2Fb&up=/../';
  const sent = {
    'if-none-match': '"v0"',
    authorization: 'Bearer x',
    'x-gw-secret': 'x',
    'x-gw-session': 'x',
  };
  const { body: seen, headers } = await ask('POST', path, sent, '留存');
  assert.deepEqual([seen.path, seen.body, headers.etag], [path, '留存', '"v1"']);
  assert.equal(
    Object.keys(seen.headers).sort().join(),
    'connection,content-length,host,if-none-match,x-gw-secret',
  );
});

test('requests share one connection, even after a GET with a chunked body', async (t) => {
  const { ask } = await mounted(t);
  const first = await ask('GET', '/gw/api/a', { 'transfer-encoding': 'chunked' }, 'odd');
  const second = await ask('GET', '/gw/api/b');
  assert.deepEqual(
    [first.body.body, second.body.path, second.body.peer],
    ['odd', '/gw/api/b', first.body.peer],
  );
});

test('no spelling of a path leads out of /gw/api', async (t) => {
  const { ask } = await mounted(t);
  for (const path of [
    '/gw/api/../../tools/growth_context',
    '/gw/api/%2e%2E/.%2e/tools/growth_context',
    '/gw/api/..%2f..%2ftools/growth_context',
    '/gw/api/..\\..\\tools/growth_context',
    '/gw/api/..',
    '/tools/../gw/api/state',
  ]) {
    assert.equal((await ask('POST', path)).status, 404, path);
  }
});

test('a refusal reaches a client that is still uploading, and the rest of the upload is taken', async (t) => {
  const { open, ask } = await mounted(t);
  const half = Buffer.alloc(16 * 2 ** 20);
  const upload = open('POST', '/gw/api/too-large', {
    'content-length': 2 * half.length,
    connection: 'keep-alive',
  });
  upload.write(half);
  const [reply] = await once(upload, 'response');
  assert.deepEqual([reply.statusCode, (await json(reply)).error], [413, 'too large']);
  await once(upload.end(half), 'finish');
  assert.equal((await ask('GET', '/gw/api/state')).status, 200);
});

test('a crash before the reply is a 503; a crash during it is not a complete download', async (t) => {
  const { open, ask, supervisor, reaches } = await mounted(t);
  const { exited } = supervisor.sidecar;
  const { status, body } = await ask('POST', '/gw/api/die');
  assert.deepEqual([status, body.ok], [503, false]);
  await exited;
  await reaches('ready');
  await assert.rejects(once(open('GET', '/gw/api/half').end(), 'response').then(([reply]) => text(reply)));
});

test('while Python is down, /health gives the cause, other routes give 503, and /retry starts it', async (t) => {
  const { ask, setMode, reaches } = await mounted(t, { mode: 'crash', until: 'failed' });
  const health = (await ask('GET', '/gw/api/health')).body;
  assert.deepEqual([health.ok, health.state, health.cause], [true, 'failed', 'crashed']);
  const refused = await ask('GET', '/gw/api/today');
  assert.deepEqual([refused.status, refused.body], [503, { ok: false, error: health.reason }]);

  setMode('');
  assert.equal((await ask('POST', '/gw/api/retry')).body.state, 'starting');
  await reaches('ready');
});

test("the shim's own words are Chinese until the caller's language is known", async (t) => {
  const { ask } = await mounted(t);
  const said = async (query, headers) => (await ask('GET', `/gw/api/health${query}`, headers)).body.reason;
  assert.equal(await said(''), '已就绪。');
  assert.equal(await said('', { 'accept-language': '*' }), '已就绪。');
  assert.equal(await said('', { 'accept-language': 'en-GB,zh;q=0.5' }), 'Ready.');
  assert.equal(await said('?lang=zh', { 'accept-language': 'en-GB' }), '已就绪。');
});

test('the token is whatever its file holds now, and an empty or missing file lets nobody in', async (t) => {
  const { ask, dataDir } = await mounted(t);
  const file = join(dataDir, 'api-token');
  const status = async (authorization) =>
    (await ask('GET', '/gw/api/a', { cookie: '', authorization })).status;
  write(file, '\uFEFFmine\r\n');
  assert.deepEqual(
    [await status('Bearer mine'), await status('Bearer min'), await status('mine')],
    [200, 401, 401],
  );
  write(file, '');
  assert.equal(await status('Bearer '), 401);
  rmSync(file);
  assert.equal(await status('Bearer mine'), 401);
});

test('the token is made once, readable by its owner only', () => {
  const dataDir = newFolder();
  const file = write(join(dataDir, 'api-token'), '', 0o644);
  ensureToken(dataDir);
  const token = readFileSync(file, 'utf8');
  ensureToken(dataDir);
  assert.deepEqual(
    [readFileSync(file, 'utf8'), token.length, statSync(file).mode & 0o777],
    [token, 43, 0o600],
  );
});
