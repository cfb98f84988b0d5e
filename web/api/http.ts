/** Requests to `/gw/api`, typed by the sidecar's own declarations. */

import type { Api } from '../api.generated';
import { language } from '../core/i18n';
import { common } from '../core/messages';
import { inSample } from '../core/navigation';
import { createStore } from '../core/store';

type Paths<Method extends string, Route = keyof Api> = Route extends `${Method} ${infer Path}` ? Path : never;

export type ViewPath = Paths<'GET'>;
export type WritePath = Paths<'POST'>;
export type ViewQuery<Path extends ViewPath> = Api[`GET ${Path}`]['input'];
export type View<Path extends ViewPath> = Api[`GET ${Path}`]['reply'];
export type WriteInput<Path extends WritePath> = Api[`POST ${Path}`]['input'];
export type WriteReply<Path extends WritePath> = Api[`POST ${Path}`]['reply'];

export interface Problem {
  path: string;
  code: string;
  message: string;
}

/** A request that did not succeed. `message` is ready to show, in the user's language. */
export class Refusal extends Error {
  readonly ok = false;

  /** `status` is 0 when no answer came. */
  constructor(
    readonly status: number,
    message: string,
    readonly problems: Problem[] = [],
  ) {
    super(message);
  }

  /** What is wrong with one field of the input, such as `minutes`. */
  at(field: string): string | undefined {
    return this.problems.find(({ path }) => path === field || path.endsWith(`.${field}`))?.message;
  }
}

export interface Scope {
  /** Use the user's own data even while the sample is shown. */
  real?: boolean;
}

/** The address of a route, also for links and images. It is relative, since a proxy may serve DSH under a prefix. */
export function apiUrl(path: string, query: object = {}, { real = false }: Scope = {}): string {
  const all = { ...query, lang: language.get(), sample: inSample.get() && !real ? 1 : null };
  const given = Object.entries<string | number | null | undefined>(all).filter(([, value]) => value != null);
  return `gw/api${path}?${new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString()}`;
}

/** The sidecar has answered that it cannot use its data, so there may be something to repair. */
export const dataTrouble = createStore(false);

const etags = new WeakMap<object, string>();

/** With `known`, an unchanged view costs an empty reply and comes back as that same object. */
export async function getJson<Reply extends object>(url: string, known?: Reply): Promise<Reply> {
  const etag = known && etags.get(known);
  const response = await send(url, { headers: etag ? { 'if-none-match': etag } : {} });
  if (known && response.status === 304) return known;
  const reply = await read<Reply>(response);
  etags.set(reply, response.headers.get('etag') ?? '');
  return reply;
}

/** A file goes as it is, and anything else as JSON. */
export async function post<Reply extends object>(url: string, body: object): Promise<Reply> {
  const file = body instanceof Blob;
  const headers = { 'content-type': file ? 'application/octet-stream' : 'application/json' };
  return read(await send(url, { method: 'POST', headers, body: file ? body : JSON.stringify(body) }));
}

function send(url: string, request: RequestInit & { headers: Record<string, string> }): Promise<Response> {
  // The shim words its own few answers by this header.
  const headers = { ...request.headers, 'accept-language': language.get() };
  return fetch(url, { ...request, headers }).catch(unreachable);
}

async function read<Reply>(response: Response): Promise<Reply> {
  if (response.status === 401) throw new Refusal(401, common('signedOut'));
  const body: unknown = await response.json().catch(unreachable);
  if (response.ok) return body as Reply;
  const { error, problems = [] } = body as { error: string; problems?: Problem[] };
  if (response.status === 503 && problems.length > 0) dataTrouble.set(true);
  // `error` leads each line with a field's path, which is for programs.
  const messages = [...new Set(problems.map((problem) => problem.message))];
  throw new Refusal(response.status, messages.join('\n') || error, problems);
}

function unreachable(): never {
  throw new Refusal(0, common('unreachable'));
}
