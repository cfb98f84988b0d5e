import { useState } from 'react';

import { useView, write } from '../api';
import type { MemoryOverview } from '../api.generated';
import { useDraft } from '../core/drafts';
import { onKeys } from '../core/keys';
import { Button, ChoiceGroup, Loaded, TextButton, TextInput } from '../ui';
import { LONGEST_MEMORY } from './Correction';
import { MemoryRow } from './MemoryRow';
import { t } from './messages';

const PAGE = 10;
const FILTERS = ['all', 'unconfirmed', 'elsewhere'] as const;
const EVERYTHING = { q: '', filter: 'all' as (typeof FILTERS)[number], offset: 0 };

export function Memories({ overview }: { overview: MemoryOverview }) {
  const [search, setSearch] = useState(EVERYTHING);
  const { q, filter, offset } = search;
  const [unconfirmed, elsewhere] = [filter === 'unconfirmed', filter === 'elsewhere'];
  const query = { q: q.trim(), unconfirmed, elsewhere, offset, limit: PAGE };
  const view = useView('/memory', query, { keepPrevious: true });
  const filters = FILTERS.filter((value) => value !== 'elsewhere' || elsewhere || overview.elsewhere > 0);

  return (
    <>
      <NewNote onSaved={() => setSearch(EVERYTHING)} />
      {overview.count + overview.elsewhere > 0 && (
        <>
          <div className="gw-row gw-memory-bar">
            <TextInput
              type="search"
              maxLength={200}
              aria-label={t('search')}
              placeholder={t('search')}
              value={q}
              onChange={(typed) => setSearch({ q: typed, filter, offset: 0 })}
            />
            <ChoiceGroup
              label={t('filter')}
              hideLabel
              options={filters.map((value) => ({ value, label: t(value) }))}
              value={filter}
              onChange={(chosen) => setSearch({ q, filter: chosen, offset: 0 })}
            />
          </div>
          <Loaded view={view}>
            {({ memories, nextOffset }) =>
              memories.length === 0 ? (
                <p className="gw-muted" role="status">
                  {t('noMatch')} <TextButton onClick={() => setSearch(EVERYTHING)}>{t('showAll')}</TextButton>
                </p>
              ) : (
                <>
                  <ul className="gw-list" aria-label={t('memories')}>
                    {memories.map((memory) => (
                      <MemoryRow key={memory.id} memory={memory} elsewhere={elsewhere} />
                    ))}
                  </ul>
                  {(offset > 0 || nextOffset !== null) && (
                    <div className="gw-row">
                      <Turn label={t('previous')} to={offset ? offset - PAGE : null} go={turnTo} />
                      <Turn label={t('next')} to={nextOffset} go={turnTo} />
                    </div>
                  )}
                </>
              )
            }
          </Loaded>
        </>
      )}
    </>
  );

  function turnTo(next: number) {
    setSearch({ ...search, offset: next });
  }
}

function Turn({ label, to, go }: { label: string; to: number | null; go: (offset: number) => void }) {
  return (
    <Button variant="outline" size="sm" disabled={to === null} onClick={() => go(to ?? 0)}>
      {label}
    </Button>
  );
}

function NewNote({ onSaved }: { onSaved: () => void }) {
  const [text = '', setText] = useDraft<string>('memory:note');
  async function save() {
    if (!text.trim() || !(await write('/memory', { text }, { done: t('remembered') })).ok) return;
    setText(undefined);
    onSaved();
  }
  return (
    <div className="gw-row gw-memory-bar">
      <TextInput
        maxLength={LONGEST_MEMORY}
        aria-label={t('note')}
        placeholder={t('noteExample')}
        value={text}
        onChange={setText}
        onKeyDown={onKeys({ Enter: () => void save() })}
      />
      <Button variant="outline" disabled={!text.trim()} onClick={save}>
        {t('remember')}
      </Button>
    </div>
  );
}
