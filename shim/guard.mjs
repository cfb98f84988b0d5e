// Keeps the host's file tools from writing to the data folder, where a write would pass no gate and leave no undo.
// It is against accidents: a shell can still write there. It must work while the sidecar is down.
import { realpath } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
/** @import { Context, Execution } from './host.js' */

/** The argument that holds the path, by tool. */
const WRITERS = new Map([
  ['write', 'file_path'],
  ['edit', 'file_path'],
  ['str_replace_editor', 'path'],
]);
/** The user's own role packs, and the working directory of the coach's conversation. */
const FREE_FOLDERS = ['packs', 'workspace'];

const POINTERS = new Map([
  ['plan.json', 'Use growth_save_plan.'],
  ['profile.json', 'Use growth_save_profile.'],
  ['assessments.json', 'Use growth_save_assessment.'],
]);
const ON_THE_PAGE =
  'Only the user changes this, on the Growth Workbench page. growth_context says what you can save.';

/**
 * @param {Context} ctx
 * @param {string} dataDir
 */
export function guardData(ctx, dataDir) {
  ctx.on('tools/pre-execute', async (call, next) => {
    const typed = writtenPath(call);
    if (typed === undefined) return next();
    const cwd = call.agent && ctx.get('workingDirectory')?.get(call.agent.session);
    const reason = await objection(dataDir, resolve(cwd ?? '', typed));
    return reason ? { kind: 'deny', reason } : next();
  });
}

/** @param {Execution} call */
function writtenPath({ name, arguments: given }) {
  const key = WRITERS.get(name);
  const path = key && given?.command !== 'view' ? given?.[key] : undefined;
  return typeof path === 'string' ? path : undefined;
}

/**
 * In English, for the model.
 * @param {string} dataDir
 * @param {string} path
 */
async function objection(dataDir, path) {
  const inside = relative(await canonical(dataDir), await canonical(path));
  const [top = ''] = inside.split(sep);
  if (top === '..' || isAbsolute(inside) || FREE_FOLDERS.includes(top)) return undefined;
  return `This is Growth Workbench's data, and file tools may not write it. ${POINTERS.get(top) ?? ON_THE_PAGE}`;
}

/**
 * With links followed, as far as the path exists.
 * @param {string} path
 * @returns {Promise<string>}
 */
const canonical = (path) =>
  realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await canonical(dirname(path)), basename(path)),
  );
