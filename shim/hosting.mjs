// Everything that needs the host's conversations. A profile without them, such as `headless`, skips it.
import { growthCommand } from './command.mjs';
import { HANDLERS } from './jobs/index.mjs';
import { lifetime } from './link.mjs';
import { runOutbox } from './outbox.mjs';
import { watchTurns } from './turns.mjs';
import { confineWorkers } from './workers.mjs';
/** @import { Context } from './host.js' */
/** @import { Link } from './link.mjs' */

/** A job's handler gets these as `host`. It reaches any other service through `host.inject` or `host.get`. */
export const HOST_SERVICES = /** @type {const} */ ([
  'agents',
  'commands',
  'sessionController',
  'sessionProjections',
  'sessions',
  'workspaceRegistry',
]);

/**
 * @param {Context} ctx
 * @param {Link} link
 */
export function joinConversations(ctx, link) {
  ctx.inject([...HOST_SERVICES], (host) => {
    const unloading = lifetime(host);
    watchTurns(host, link, unloading);
    confineWorkers(host, link);
    host.effect(() => host.commands.register(growthCommand(host, link, unloading)));
    host.effect(() => {
      const stop = new AbortController();
      const stopped = runOutbox(HANDLERS, host, link, stop.signal);
      return () => (stop.abort(), stopped);
    });
  });
}
