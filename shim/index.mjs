// The plugin's server half: it keeps the Python sidecar running and connects the host to it.
// It holds no rules and no data, and nothing that goes wrong here may stop the host.
import { homedir } from 'node:os';
import { fileURLToPath } from 'node:url';

import { guardData } from './guard.mjs';
import { joinConversations } from './hosting.mjs';
import { Link } from './link.mjs';
import { reason } from './messages.mjs';
import { providePython } from './python/environment.mjs';
import { apiRoute } from './route.mjs';
import { launch } from './sidecar.mjs';
import { failedStatus } from './status.mjs';
import { Supervisor } from './supervisor.mjs';
import { ensureToken } from './token.mjs';
import { forwardedTool, readManifest } from './tools.mjs';
/** @import { Context, Services } from './host.js' */

export const name = 'dsh-growth-workbench';
export const inject = ['tools'];

/**
 * Returns at once, because the host's boot waits for it.
 * @param {Context & Pick<Services, 'tools'>} ctx
 * @param {{python?: unknown} | null} [config]
 */
export function apply(ctx, config) {
  const inHome = ctx.get('dshHomePath');
  const dataDir = inHome('growth-workbench');
  const places = {
    dataDir,
    runtimeDir: inHome('growth-workbench-runtime'),
    pluginDir: fileURLToPath(new URL('..', import.meta.url)),
  };

  let lastComplaint = '';
  const supervisor = new Supervisor(async (signal, onStep) => {
    try {
      ensureToken(dataDir);
      const python = await providePython({
        ...places,
        python: pythonSetting(config?.python),
        signal,
        onStep,
      });
      onStep('launching');
      return await launch({ ...places, python, signal });
    } catch (error) {
      const text = complaint(error);
      // stderr, because the host shows ctx.logger's output nowhere and headless runs use stdout for results.
      if (!signal.aborted && text !== lastComplaint) console.error((lastComplaint = text));
      throw error;
    }
  });
  ctx.effect(() => () => supervisor.stop());

  for (const definition of readManifest().everywhere)
    ctx.tools.register(forwardedTool(definition, supervisor));

  guardData(ctx, dataDir);

  const link = new Link(supervisor);
  ctx.provide('growthWorkbench', link);
  joinConversations(ctx, link);

  ctx.inject(['webServer', 'connection'], (web) =>
    web.effect(() => web.webServer.register(apiRoute(supervisor, web.connection, dataDir))),
  );
}

/**
 * No schema refuses a bad value: the host would drop the plugin, and with it the page that explains the mistake.
 * @param {unknown} value
 */
function pythonSetting(value) {
  const typed = String(value ?? '').trim();
  return typed.replace(/^~(?=[/\\])/, () => homedir()) || undefined;
}

/** @param {unknown} error */
function complaint(error) {
  const status = failedStatus(error);
  const tried = (status.tried ?? []).map(({ command, cause }) => `  tried ${command}: ${cause}`);
  return [`${name}: ${reason(status, 'en')}`, ...tried, status.detail ?? ''].join('\n').trim();
}
