/** Writing. A write shows at once, is sent after those before it, and rolls back with a message if it is refused. */

import { common } from '../core/messages';
import { inSample } from '../core/navigation';
import { toast } from '../core/toasts';
import { apiUrl, post, Refusal, type Scope, type WriteInput, type WritePath, type WriteReply } from './http';
import { type Patch, patches, refreshViews } from './views';

interface WriteOptions<Reply> extends Scope {
  /** What to show until the sidecar has answered. */
  show?: Patch[];
  /** A toast for success. It offers to undo if `undo` is given or the reply carries a change of the plan. */
  done?: string | ((reply: Reply) => string);
  undo?: (reply: Reply) => Promise<{ ok: boolean }>;
  /** The caller shows a refusal itself, beside the form. */
  quiet?: boolean;
  /** The body of an upload; the input then goes in the query string. */
  file?: Blob;
}

/** Resolves once the views show the outcome, and never rejects: test `ok`. */
export async function write<Path extends WritePath>(
  path: Path,
  input: WriteInput<Path>,
  options: WriteOptions<WriteReply<Path>> = {},
): Promise<WriteReply<Path> | Refusal> {
  const { show = [], done, file } = options;
  const sample = inSample.get();
  const request = { ...input, requestId: crypto.getRandomValues(new Uint32Array(4)).join('-') };
  const url = apiUrl(path, file ? request : {}, options);

  patches.set([...patches.get(), ...show]);
  const reply = await inTurn(() => deliver<WriteReply<Path>>(url, file ?? request));
  if (reply instanceof Refusal) {
    withdraw(show);
    if (!options.quiet) toast({ tone: 'error', text: common('notSaved', { why: reply.message }) });
  } else if (done) {
    const undo = options.undo ?? undoOfChange(reply);
    const run = async () => {
      // The sample and the real data share ids, so an undo must not cross from one to the other.
      if (sample === inSample.get() && (await undo?.(reply))?.ok)
        toast({ tone: 'success', text: common('undone') });
    };
    const text = typeof done === 'string' ? done : done(reply);
    toast({ tone: 'success', text, actions: undo && [{ label: common('undo'), run }] });
  }
  await catchUp();
  withdraw(show);
  return reply;
}

let queue: Promise<unknown> = Promise.resolve();

function inTurn<T>(job: () => Promise<T>): Promise<T> {
  return (queue = queue.then(job)) as Promise<T>;
}

/** A write whose answer was lost is sent once more: its request id keeps it from counting twice. */
async function deliver<Reply extends object>(url: string, body: object): Promise<Reply | Refusal> {
  const attempt = () => post<Reply>(url, body).catch((refusal: Refusal) => refusal);
  const reply = await attempt();
  return reply instanceof Refusal && reply.status === 0 ? attempt() : reply;
}

let newestRefresh: Promise<void>;

/** A newer refresh cancels an older one, so only the newest proves that the views are current. */
async function catchUp(): Promise<void> {
  newestRefresh = refreshViews();
  for (let awaited; awaited !== newestRefresh;) await (awaited = newestRefresh);
}

function withdraw(shown: Patch[]): void {
  if (shown.length) patches.set(patches.get().filter((pending) => !shown.includes(pending)));
}

function undoOfChange(reply: object) {
  const { change } = reply as { change?: { id: number } | null };
  return change ? () => write('/undo', { revisionId: change.id }) : undefined;
}
