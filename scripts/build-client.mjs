// Builds the page: web/index.tsx becomes client.js, and web/lazy/<name>.tsx becomes client.<name>.js.
//
//   node scripts/build-client.mjs [--check] [--out DIR]
//
// The results are committed, because installing a plugin runs no scripts. --check writes nothing and fails
// if they are stale. Page code loads a lazy chunk with `hostRequire.async('./client.<name>.js')`.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { build } from 'esbuild';

const ID = 'dsh-growth-workbench';
const ROOT = fileURLToPath(new URL('..', import.meta.url));
const BUILT_FILE = /^client(\..+)?\.js$/;

/** @returns {[file: string, entry: string][]} */
function entries() {
  const lazy = join(ROOT, 'web/lazy');
  const chunks = existsSync(lazy) ? readdirSync(lazy).filter((name) => name.endsWith('.tsx')) : [];
  return [
    ['client.js', 'web/index.tsx'],
    ...chunks.map(
      (name) => /** @type {[string, string]} */ ([`client.${basename(name, '.tsx')}.js`, `web/lazy/${name}`]),
    ),
  ];
}

/**
 * One entry point, wrapped as the classic script that the host's module loader expects.
 * @param {string} file
 * @param {string} entry
 */
async function bundle(file, entry) {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    tsconfig: 'tsconfig.web.json',
    bundle: true,
    format: 'cjs',
    target: 'es2022',
    charset: 'utf8',
    minify: true,
    write: false,
    outdir: 'out',
    define: { 'process.env.NODE_ENV': '"production"' },
    external: ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/client', '@deepseek-ai/*'],
  });
  const output = (/** @type {string} */ suffix) =>
    outputFiles.find(({ path }) => path.endsWith(suffix))?.text;
  const css = output('.css');
  const chunk = file === 'client.js' ? '' : ` chunk: '${file}',`;
  return [
    `// Built from ${entry} by scripts/build-client.mjs. Do not edit.`,
    `window.__ModuleLoader__.load({ id: '${ID}',${chunk} factory: (require) => {`,
    `'use strict'; const hostRequire = require, module = { exports: {} }, exports = module.exports;`,
    ...(css ? [styleInstaller(css)] : []),
    output('.js'),
    'return module.exports; } });\n',
  ].join('\n');
}

/**
 * The host removes styles tagged `data-plugin` when it unloads the plugin.
 * @param {string} css
 */
function styleInstaller(css) {
  return `{ const style = document.createElement('style'); style.dataset.plugin = '${ID}';
style.textContent = ${JSON.stringify(css)}; document.head.append(style); }`;
}

const { values } = parseArgs({ options: { check: { type: 'boolean' }, out: { type: 'string' } } });
const out = values.out ?? ROOT;
mkdirSync(out, { recursive: true });

/** @type {Map<string, string>} */
const built = new Map();
for (const [file, entry] of entries()) built.set(file, await bundle(file, entry));

const present = readdirSync(out).filter((file) => BUILT_FILE.test(file));
const stale = [...new Set([...built.keys(), ...present])].filter(
  (file) => !present.includes(file) || readFileSync(join(out, file), 'utf8') !== built.get(file),
);

for (const file of stale) {
  const text = built.get(file);
  if (values.check) {
    console.error(`${file} is stale. Run: npm run bundle`);
    process.exitCode = 1;
  } else if (text === undefined) rmSync(join(out, file));
  else writeFileSync(join(out, file), text);
}
