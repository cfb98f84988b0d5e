import { useEffect, useRef, useState } from 'react';

import type { SourceView, TopicView } from '../../api.generated';
import { Button, Disclosure, ExternalLink, Loaded, TextButton, useView } from '../../lazy/page';
import { Attach } from './Attach';
import { Compare } from './Compare';
import { judge } from './judge';
import { t } from './messages';
import { Reject } from './Reject';
import { SourceCard } from './SourceCard';

const MOST_COMPARED = 4;

/** One topic's sources, or with none all that are kept. They stay in the order of arrival, so that nothing moves under the pointer. */
export function SourceList({ topic }: { topic: TopicView | undefined }) {
  const view = useView('/research', topic ? { topic: topic.id } : { kept: true });
  return <Loaded view={view}>{({ sources }) => <Sources sources={sources} topic={topic} />}</Loaded>;
}

function Sources({ sources, topic }: { sources: SourceView[]; topic: TopicView | undefined }) {
  const [picked, setPicked] = useState<string[]>([]);
  const [dialog, setDialog] = useState<{ kind: 'reject' | 'attach' | 'compare'; id?: string }>();
  const live = sources.filter(({ verdict }) => verdict !== 'rejected');
  const compared = live.filter(({ id }) => picked.includes(id));
  const subject = sources.find(({ id }) => id === dialog?.id);
  const close = () => setDialog(undefined);
  const grid = useRef<HTMLUListElement>(null);
  const rejected = sources.length - live.length;
  const rejectedAtFirst = useRef(rejected);
  useEffect(() => {
    // A rejected card takes the focused button with it.
    if (rejected !== rejectedAtFirst.current && document.activeElement === document.body)
      grid.current?.focus({ preventScroll: true });
  }, [rejected]);
  if (!topic && !sources.length) return <p className="gw-muted">{t('noneKept')}</p>;
  return (
    <>
      <ul className="gw-source-grid" ref={grid} tabIndex={-1}>
        {live.map((source) => (
          <SourceCard
            key={source.id}
            source={source}
            compared={compared.includes(source)}
            comparable={live.length > 1 && compared.length < MOST_COMPARED}
            onCompare={(on) =>
              setPicked(on ? [...picked, source.id] : picked.filter((id) => id !== source.id))
            }
            onOpen={(kind) => setDialog({ kind, id: source.id })}
          />
        ))}
      </ul>
      <Rejected sources={sources.filter((source) => !live.includes(source))} />
      {compared.length > 0 && (
        <div className="gw-row gw-compare-bar">
          <Button
            size="sm"
            variant="outline"
            disabled={compared.length < 2}
            onClick={() => setDialog({ kind: 'compare' })}
          >
            {compared.length < 2 ? t('pickMore') : t('comparing', { n: compared.length })}
          </Button>
          <Button size="sm" onClick={() => setPicked([])}>
            {t('clear')}
          </Button>
        </div>
      )}
      {dialog?.kind === 'compare' && <Compare sources={compared} onClose={close} />}
      {dialog?.kind === 'reject' && subject && <Reject source={subject} onClose={close} />}
      {dialog?.kind === 'attach' && subject && (
        <Attach source={subject} likely={topic?.task} onClose={close} />
      )}
    </>
  );
}

function Rejected({ sources }: { sources: SourceView[] }) {
  if (!sources.length) return null;
  return (
    <Disclosure title={t('rejected', { n: sources.length })}>
      <ul className="gw-list gw-source-rows">
        {sources.map((source) => (
          <li key={source.id}>
            <div className="gw-grow">
              <ExternalLink href={source.url}>{source.title}</ExternalLink>
              <p className="gw-muted">{source.reason}</p>
            </div>
            <TextButton onClick={() => judge(source, { verdict: 'candidate' })}>{t('bringBack')}</TextButton>
          </li>
        ))}
      </ul>
    </Disclosure>
  );
}
