import type { SourceView } from '../../api.generated';
import { patch, write } from '../../lazy/page';
import { t } from './messages';

type Standing = Pick<SourceView, 'verdict' | 'starred' | 'reason'>;

/** Shows at once. A rejection takes the card away, so it offers an undo. */
export function judge(source: SourceView, change: Partial<Standing>): Promise<{ ok: boolean }> {
  const show = patch('/research', (view) => ({
    ...view,
    sources: view.sources.map((other) => (other.id === source.id ? { ...other, ...change } : other)),
  }));
  const undoing = {
    done: t('rejectedToast'),
    undo: () => judge(source, { verdict: source.verdict, starred: source.starred }),
  };
  return write(
    '/research/judge',
    { source: source.id, ...change },
    { show: [show], ...(change.verdict === 'rejected' && undoing) },
  );
}
