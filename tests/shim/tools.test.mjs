import assert from 'node:assert/strict';
import { test } from 'node:test';

import { forwardedTool } from '../../shim/tools.mjs';
import { NEVER, supervised } from './support.mjs';

const execute = (supervisor, name, args = {}, signal = NEVER) =>
  forwardedTool({ name }, supervisor).execute(args, { callId: 'call-1', agent: { id: 'session-1' }, signal });

test('a call made while Python starts waits, then arrives with its arguments and ids', async (t) => {
  const { supervisor } = supervised(t);
  assert.equal(supervisor.status.state, 'starting');
  const { path, body, headers } = JSON.parse(await execute(supervisor, 'growth_context', { scope: '今日' }));
  assert.deepEqual(
    [path, body, headers['x-gw-call'], headers['x-gw-session']],
    ['/tools/growth_context', '{"scope":"今日"}', 'call-1', 'session-1'],
  );
});

test("a refusal is thrown in the sidecar's own words", async (t) => {
  await assert.rejects(execute(supervised(t).supervisor, 'refuse'), { message: 'days must be 1 or more' });
});

test('when Python cannot start, the model is told why', async (t) => {
  const { supervisor } = supervised(t, { mode: 'crash' });
  await assert.rejects(execute(supervisor, 'growth_context'), /stopped while starting/);
});

test('a call cut off by a crash says that its effect is unknown', async (t) => {
  await assert.rejects(execute(supervised(t).supervisor, 'die'), /Check whether the change was saved/);
});

test('Stop releases a call, whether it waits for Python or for a reply', async (t) => {
  const { supervisor } = supervised(t);
  await assert.rejects(execute(supervisor, 'stall', {}, AbortSignal.timeout(1)), { name: 'TimeoutError' });
  await supervisor.ready(NEVER);
  await assert.rejects(execute(supervisor, 'stall', {}, AbortSignal.timeout(50)), { name: 'TimeoutError' });
});
