// Offers the user's study methods as skills. Registered from the preset's row, they exist only for the coach.
import { PLUGIN, within } from './link.mjs';
/** @import { Context, Services } from './host.js' */

/** The user is waiting for the answer to begin. */
const TIMEOUT_MS = 1500;

/** @typedef {{name: string, description: string, content: string}} Method */

/** @param {Context & Pick<Services, 'skills' | 'growthWorkbench'>} ctx */
export function offerStudyMethods(ctx) {
  const link = ctx.growthWorkbench;
  /** @returns {Promise<Method[]>} */
  const read = async () => (await within(TIMEOUT_MS, (limit) => link.call('/host/skills', {}, limit))).skills;

  /** @type {Method[]} */
  let listed = [];
  let invalidate = () => {};
  ctx.skills.registerProvider((control) => {
    invalidate = control.invalidate;
    return {
      name: PLUGIN,
      list: async () => listed.map(({ name, description }) => candidate(name, description)),
      // Read afresh, so that a method that was switched off during the turn is not loaded.
      async get({ name }) {
        const method = (await read()).find((other) => other.name === name);
        return method && { ...candidate(name, method.description), content: method.content };
      },
    };
  });

  // The host reads its catalogue after `next`, from a cache that all conversations share: clear it only at need.
  ctx.on('agent/pre-step', async ({ step }, next) => {
    if (step === 1 && link.supervisor.sidecar) {
      const methods = await read().catch(() => listed); // A throw fails the turn.
      if (JSON.stringify(methods) !== JSON.stringify(listed)) {
        listed = methods;
        invalidate();
      }
    }
    return next();
  });
}

/**
 * @param {string} name
 * @param {string} description
 */
const candidate = (name, description) => ({
  name,
  description,
  source: 'runtime',
  provider: PLUGIN,
  rank: 0,
  locator: name,
  invocation: { modelInvocable: true, userInvocable: false },
});
