// Confines research workers to searching, fetching and submitting, and witnesses what their searches return.
import { randomUUID } from 'node:crypto';

import { forwardedTool, readManifest } from './tools.mjs';
/** @import { Agent, Execution, Host, ToolOutcome } from './host.js' */
/** @import { Link } from './link.mjs' */

/** @typedef {{url: string, asked?: string, status?: number, text: string, published?: string}} Sighting */
/** @typedef {{sightings: Sighting[], successes: number, errors: number}} Witness */

/** The id says what it is, so a worker that is resumed after a restart is confined again. */
const PREFIX = 'growth-research-';
const WEB_TOOLS = ['web_search', 'web_fetch'];
const SUBMIT = 'growth_submit_sources';
const LONGEST_PAGE = 20_000;
/** Characters of text in one submission, which must fit the sidecar's limit on a body. */
const TEXT_BUDGET = 400_000;

/** @type {WeakMap<Agent, Witness>} */
const witnesses = new WeakMap();

export const newWorkerId = () => `${PREFIX}${randomUUID()}`;

/**
 * @param {Host} host
 * @param {Link} link
 * @returns {void}
 */
export function confineWorkers(host, link) {
  // The host awaits this before the worker's first step, and a throw fails its start.
  host.on('agent/created', ({ agent }) => {
    if (agent.id.startsWith(PREFIX)) witnesses.set(agent, confine(agent, link));
  });
}

/** @param {Agent | undefined} agent */
export const witnessOf = (agent) => agent && witnesses.get(agent);

/**
 * @param {Agent} agent
 * @param {Link} link
 */
function confine(agent, link) {
  /** @type {Witness} */
  const witness = { sightings: [], successes: 0, errors: 0 };
  const definition = readManifest().worker.find(({ name }) => name === SUBMIT);
  if (!definition) throw new Error(`${SUBMIT} is not in the manifest`);
  const submit = forwardedTool(definition, link.supervisor);
  const { tools } = agent.ctx;
  const allowed = [...WEB_TOOLS, SUBMIT];

  // `restrict` only hides tools, and not all of them. The guard is what refuses a call.
  tools.guard(({ name }) =>
    allowed.includes(name) ? undefined : `A research worker may use only ${allowed.join(', ')}.`,
  );
  tools.presentAs('native');
  tools.restrict({ allow: WEB_TOOLS });
  tools.register({
    ...submit,
    execute: (args, call) =>
      submit.execute({ sources: Object(args).sources, seen: withinBudget(witness.sightings) }, call),
  });
  agent.ctx.on('tools/result', (call, outcome) => {
    if (call.agent !== agent || !WEB_TOOLS.includes(call.name)) return;
    witness[outcome.isError ? 'errors' : 'successes']++;
    if (!outcome.isError) witness.sightings.push(...sightingsIn(call, outcome));
  });
  return witness;
}

/**
 * A search's summary answer is left out: a model wrote it, and may have made up its links.
 * @param {Execution} call
 * @param {ToolOutcome} outcome
 * @returns {Sighting[]}
 */
function sightingsIn(call, { value, content }) {
  if ('sources' in value)
    return value.sources.map(({ url, title = '', snippet = '', publishedAt }) => ({
      url,
      text: snippet || title,
      published: publishedAt,
    }));
  // The page as the model read it, after the host's status line and its notice.
  const text = (content[0]?.text ?? '').split('\n\n').slice(2).join('\n\n');
  return [{ url: value.url, asked: String(call.arguments?.url), status: value.statusCode, text }];
}

/**
 * The oldest lose their text first, and keep their address.
 * @param {Sighting[]} sightings
 */
function withinBudget(sightings) {
  let room = TEXT_BUDGET;
  const newestFirst = [...sightings].reverse().map((sighting) => {
    // Through UTF-8, which mends a surrogate pair that the cut has split.
    const text = Buffer.from(sighting.text.slice(0, Math.min(room, LONGEST_PAGE))).toString();
    room -= text.length;
    return { ...sighting, text };
  });
  return newestFirst.reverse();
}
