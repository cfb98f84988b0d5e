// A row of the `growth` preset: the tools that it registers exist only in that preset's conversations.
import { forwardedTool, readManifest } from './tools.mjs';
/** @import { Context } from './host.js' */

export const name = 'dsh-growth-workbench-coach';

/** @param {Context} ctx */
export function apply(ctx) {
  // Not a top-level `inject`: the host would refuse to open the preset's conversations while the plugin is off.
  ctx.inject(['tools', 'growthWorkbench'], ({ tools, growthWorkbench }) => {
    for (const definition of readManifest().coach)
      tools.register(forwardedTool(definition, growthWorkbench.supervisor));
  });
}
