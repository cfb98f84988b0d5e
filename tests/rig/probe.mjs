// A plugin for tests. It stalls a delivery at a chosen point, and reports what only the host's process knows.
import { createHook } from 'node:async_hooks';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

export const name = 'probe';
export const inject = ['commands', 'sessions'];

export function apply(ctx, { folder }) {
  // While a file is named after the conversation, an answer stays out of the queue and out of the log.
  // If the file says "requeue", it is put back in the queue first; if "fail", its turn fails.
  ctx.on('agent/pre-step', async ({ agent, messages }, next) => {
    const [gate, answer] = [join(folder, agent.id), messages.find((m) => m.source.kind === 'growth-answer')];
    if (answer && existsSync(gate)) {
      const how = readFileSync(gate, 'utf8');
      if (how === 'fail') throw new Error('the turn failed');
      if (how === 'requeue') agent.inject(answer);
      await ctx.sessions.flush(agent.session);
      writeFileSync(`${gate}.reached`, '');
      while (existsSync(gate)) await sleep(20);
    }
    return next();
  });

  const timers = [];
  createHook({
    init(_id, type, _trigger, timer) {
      if (type === 'Timeout' && new Error().stack.includes('/shim/')) timers.push(timer);
    },
  }).enable();

  ctx.commands.register({
    name: 'probe',
    description: "The conversation's saved log, and how many timers the shim has running.",
    async handler({ agent }) {
      await ctx.sessions.flush(agent.session);
      const running = timers.filter((timer) => !timer._destroyed).length;
      const log = agent.session.snapshotEvents().filter(({ type }) => !type.startsWith('command/'));
      return { kind: 'success', text: JSON.stringify({ timers: running, log }) };
    },
  });
}
