import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { test } from 'node:test';
import { setImmediate as settle } from 'node:timers/promises';

import { userMessage } from '../../shim/conversations.mjs';
import { Link } from '../../shim/link.mjs';
import { runOutbox } from '../../shim/outbox.mjs';
import { watchTurns } from '../../shim/turns.mjs';
import { NEVER } from './support.mjs';

/** A running outbox whose polls are answered by `list(...ids)`. */
function outbox(t, handler) {
  const [polls, unloading] = [new EventEmitter(), new AbortController()];
  const link = { call: async (_path, _body, signal) => (await once(polls, 'reply', { signal }))[0] };
  const stopped = runOutbox({ work: handler }, {}, link, unloading.signal);
  const unload = () => (unloading.abort(), stopped);
  t.after(unload);
  const list = (...ids) => {
    polls.emit('reply', { jobs: ids.map((id) => ({ id, kind: 'work', payload: id })) });
    return settle();
  };
  return { list, unload };
}

test('a job runs once while it is listed, and is aborted when it is not or on unload', async (t) => {
  const seen = [];
  const { list, unload } = outbox(t, async (id, { signal }) => {
    seen.push(`start ${id}`);
    await once(signal, 'abort');
    seen.push(`end ${id}`);
  });
  await list('a');
  await list('a', 'b');
  await list('b');
  assert.deepEqual(seen, ['start a', 'start b', 'end a']);
  await unload();
  assert.equal(seen.at(-1), 'end b');
});

test('a job that comes back waits for its earlier run to end', async (t) => {
  const ends = [];
  const { list } = outbox(t, () => new Promise((resolve) => ends.push(resolve)));
  await list('a');
  await list();
  await list('a');
  assert.equal(ends.length, 1);
  ends[0]();
  await settle();
  assert.equal(ends.length, 2);
  ends[1]();
});

test('a failing handler is tried again after a wait, and reported once', async (t) => {
  const complaints = t.mock.method(console, 'error', () => {});
  const tries = new EventEmitter();
  const { list } = outbox(t, async () => {
    tries.emit('try');
    throw new Error('no luck');
  });
  await list('a');
  await once(tries, 'try');
  await settle();
  assert.equal(complaints.mock.callCount(), 1);
});

test('a report is repeated while another process holds the data, and not once it is refused', async () => {
  const codes = ['data_busy', 'batch_closed', 'never sent'];
  const sidecar = { post: async () => ({ ok: false, error: codes[0], problems: [{ code: codes.shift() }] }) };
  await assert.rejects(new Link({ ready: async () => sidecar }).insist('/x', {}, NEVER), /batch_closed/);
});

/** A coach conversation with turn hooks, on a sidecar that answers with `post`. */
function conversation(post, { preset = 'growth', origin } = {}) {
  const [history, log, on, sidecar] = [[], [], {}, { post }];
  const session = { id: 's', header: { origin }, deriveMessages: () => history, snapshotEvents: () => log };
  const host = {
    on: (name, listener) => (on[name] = listener),
    sessionProjections: { stateOf: () => preset },
    sessions: { flush: async () => {} },
  };
  watchTurns(host, new Link({ sidecar, ready: async () => sidecar }), NEVER);
  return {
    history,
    /** The texts that go to the model. */
    async start(text) {
      const enter = async () => ({ kind: 'enter', messages: [userMessage('m', text, { kind: 'user' })] });
      const { messages } = await on['agent/pre-step']({ agent: { session }, step: 1 }, enter);
      history.push(...messages);
      return messages.map(({ content }) => content[0].text);
    },
    end(turn) {
      log.push({ type: 'turn/start' });
      on['session/event'](session, { type: 'turn/end', data: { turn, reason: { kind: 'completed' } } });
    },
  };
}

test('a card is added when it has changed, or when compaction has removed it', async () => {
  let text = 'day 1';
  const chat = conversation(async () => ({ ok: true, cards: [{ kind: 'day', text }] }));
  assert.deepEqual(await chat.start('hi'), ['hi', 'day 1']);
  assert.deepEqual(await chat.start('hi'), ['hi']);
  text = 'day 2';
  assert.deepEqual(await chat.start('hi'), ['hi', 'day 2']);
  chat.history.length = 0;
  assert.deepEqual(await chat.start('hi'), ['hi', 'day 2']);
});

test('a turn goes on when the sidecar fails', async () => {
  assert.deepEqual(await conversation(() => Promise.reject(new Error('down'))).start('hi'), ['hi']);
});

test('other conversations and workers are not reported', async (t) => {
  const post = t.mock.fn();
  for (const chat of [
    conversation(post, { preset: 'standard' }),
    conversation(post, { origin: 'subagent' }),
  ]) {
    await chat.start('hi');
    chat.end(1);
  }
  await settle();
  assert.equal(post.mock.callCount(), 0);
});

test('the ends of turns are reported in order across a restart of the sidecar', async () => {
  const [heard, sidecar] = [[], new EventEmitter()];
  const chat = conversation(async (_path, { turn }) => {
    if (heard.push(turn) === 1) throw new Error('restarting');
    sidecar.emit(`turn ${turn}`);
    return { ok: true };
  });
  chat.end(1);
  chat.end(2);
  await once(sidecar, 'turn 2');
  assert.deepEqual(heard, [1, 1, 2]);
});
