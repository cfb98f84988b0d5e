// A row of the `growth` preset: the tools and skills that it registers exist only in that preset's conversations.
import { offerStudyMethods } from './skills.mjs';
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
  ctx.inject(['skills', 'growthWorkbench'], offerStudyMethods);
}
