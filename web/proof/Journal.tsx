import { useEffect, useState } from 'react';

import type { JournalEntry } from '../api.generated';
import {
  Badge,
  Button,
  ChoiceGroup,
  common,
  createStore,
  EmptyState,
  Files,
  formatDate,
  goTo,
  Loaded,
  Markdown,
  openTask,
  Section,
  taskWords as words,
  TextButton,
  TextInput,
  TierBadge,
  useStore,
  useView,
} from '../lazy/page';
import { t } from './messages';

const FILTERS = ['all', '成果', '过程', '自述'] as const;
const TYPING_PAUSE_MS = 200;
const LONGEST_SEARCH = 200;

/** `offsets` holds where each page up to the shown one begins. */
const EVERYTHING = { text: '', filter: 'all' as (typeof FILTERS)[number], offsets: [0] };
const search = createStore(EVERYTHING);

export function Journal() {
  const { text, filter, offsets } = useStore(search);
  const q = useSettled(text.trim());
  const query = { q, tier: filter === 'all' ? undefined : filter, offset: offsets.at(-1) };
  const view = useView('/journal', query, { keepPrevious: true });
  const narrowed = text !== '' || q !== '' || filter !== 'all' || offsets.length > 1;
  const turnTo = (pages: number[]) => {
    search.set({ text, filter, offsets: pages });
    goTo('proof', 'journal');
  };

  return (
    <Section
      anchor="journal"
      title={t('journal')}
      aside={
        view.data && (
          <span className="gw-muted" role="status">
            {t('entries', { n: view.data.total })}
          </span>
        )
      }
    >
      <div className="gw-row gw-journal-search">
        <TextInput
          type="search"
          maxLength={LONGEST_SEARCH}
          aria-label={t('search')}
          placeholder={t('search')}
          value={text}
          onChange={(typed) => search.set({ ...EVERYTHING, text: typed, filter })}
        />
        <ChoiceGroup
          label={t('filter')}
          hideLabel
          options={FILTERS.map((value) => ({ value, label: value === 'all' ? t(value) : common(value) }))}
          value={filter}
          onChange={(chosen) => search.set({ ...EVERYTHING, text, filter: chosen })}
        />
      </div>
      <Loaded view={view}>
        {({ entries, nextOffset }) =>
          entries.length === 0 ? (
            <Nothing narrowed={narrowed} />
          ) : (
            <>
              <ul className="gw-list gw-journal">
                {entries.map((entry) => (
                  <Entry key={entry.taskId} entry={entry} />
                ))}
              </ul>
              <div className="gw-row">
                {offsets.length > 1 && (
                  <Button variant="outline" onClick={() => turnTo(offsets.slice(0, -1))}>
                    {t('newer')}
                  </Button>
                )}
                {nextOffset !== null && (
                  <Button variant="outline" onClick={() => turnTo([...offsets, nextOffset])}>
                    {t('older')}
                  </Button>
                )}
              </div>
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

function Entry({ entry }: { entry: JournalEntry }) {
  const open = () => openTask(entry.taskId);
  return (
    <li>
      <time className="gw-muted" dateTime={entry.date ?? undefined}>
        {entry.date && formatDate(entry.date, { weekday: true })}
      </time>
      <div className="gw-stack">
        <div>
          <h3>
            <button type="button" className="gw-plain" onClick={open}>
              {entry.action || words('lostTask')}
            </button>
          </h3>
          <div className="gw-row gw-muted gw-task-meta">
            {entry.capabilityName}
            <TierBadge tier={entry.tier} />
            {entry.addedLater && <Badge>{words('addedLater')}</Badge>}
            {entry.where !== 'current' && <Badge>{words(entry.where)}</Badge>}
          </div>
        </div>
        {entry.text && <Markdown text={entry.truncated ? `${entry.text}…` : entry.text} />}
        {entry.truncated && <TextButton onClick={open}>{t('readAll')}</TextButton>}
        <Files files={entry.files} />
      </div>
    </li>
  );
}

function Nothing({ narrowed }: { narrowed: boolean }) {
  const action = (
    <Button variant="outline" onClick={() => (narrowed ? search.set(EVERYTHING) : goTo('today'))}>
      {t(narrowed ? 'showAll' : 'toToday')}
    </Button>
  );
  return (
    <EmptyState
      icon={narrowed ? 'search' : 'book'}
      title={t(narrowed ? 'noMatch' : 'empty')}
      actions={action}
    >
      {!narrowed && t('emptyBody')}
    </EmptyState>
  );
}

/** The text as it stood at the last pause in typing. */
function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, TYPING_PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
