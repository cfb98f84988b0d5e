import { useState } from 'react';

import { patch, useView, write } from '../api';
import type { MemoryView } from '../api.generated';
import { formatMoment } from '../core/format';
import { ActionMenu, Badge, Button, Confirm, Disclosure, Loaded, TextButton } from '../ui';
import { Correction, kindName } from './Correction';
import { t } from './messages';
import { useRow } from './useRow';

/** Changes the memory in the list while the write is on its way. */
const showing = (id: string, change: (memory: MemoryView) => MemoryView[]) => [
  patch('/memory', (view) => ({
    ...view,
    memories: view.memories.flatMap((memory) => (memory.id === id ? change(memory) : memory)),
  })),
];

export function MemoryRow({ memory, elsewhere = false }: { memory: MemoryView; elsewhere?: boolean }) {
  const { id, text } = memory;
  const { row, dialog, open, close, keepPlace } = useRow<'correct' | 'forget', HTMLLIElement>();
  const [sourceShown, showSource] = useState(false);

  function confirm() {
    keepPlace();
    void write('/memory/confirm', { id }, { show: showing(id, (old) => [{ ...old, confirmed: true }]) });
  }
  const forget = () => write('/memory/forget', { id }, { show: showing(id, () => []), done: t('forgotten') });

  return (
    <li className="gw-memory" ref={row}>
      <div className="gw-grow gw-stack">
        <p className="gw-typed">{text}</p>
        <div className="gw-row gw-muted">
          <Badge tone={memory.confirmed ? 'neutral' : 'warning'}>
            {t(memory.own ? 'own' : memory.confirmed ? 'confirmed' : 'guess')}
          </Badge>
          {memory.kind !== 'note' && <span>{kindName(memory.kind)}</span>}
          {!memory.general && <span>{t(elsewhere ? 'otherDirection' : 'oneDirection')}</span>}
          {!memory.own && (
            <TextButton aria-expanded={sourceShown} onClick={() => showSource(!sourceShown)}>
              {t('source')}
            </TextButton>
          )}
        </div>
        {memory.disputes && <p className="gw-muted">{t('disputes', { text: memory.disputes })}</p>}
        {sourceShown && <Source id={id} />}
      </div>
      {!memory.confirmed && (
        <Button variant="outline" size="sm" aria-label={`${t('confirm')}: ${text}`} onClick={confirm}>
          {t('confirm')}
        </Button>
      )}
      <ActionMenu
        label={t('actionsFor', { text })}
        actions={[
          { label: t('correct'), run: () => open('correct') },
          { label: t('forget'), run: () => open('forget'), danger: true },
        ]}
      />
      {dialog === 'correct' && <Correction memory={memory} onClose={close} />}
      {dialog === 'forget' && (
        <Confirm title={t('forgetTitle')} action={t('forget')} onConfirm={forget} onClose={close}>
          {t('forgetBody', { text })}
        </Confirm>
      )}
    </li>
  );
}

function Source({ id }: { id: string }) {
  return (
    <Loaded view={useView('/memory/source', { id })}>
      {({ excerpt, saidAt, earlier }) => (
        <div className="gw-memory-source">
          {saidAt && <p className="gw-muted">{t('youSaid', { when: formatMoment(saidAt) })}</p>}
          <p className="gw-typed">{excerpt}</p>
          {earlier.map((text, index) => (
            <p key={index} className="gw-muted">
              {t('earlier', { text })}
            </p>
          ))}
        </div>
      )}
    </Loaded>
  );
}

/** The memories behind a summary or a method, which can be put right where they are read. */
export function Grounds({ memories }: { memories: MemoryView[] }) {
  if (memories.length === 0) return null;
  return (
    <Disclosure title={t('restsOn', { n: memories.length })}>
      <ul className="gw-list">
        {memories.map((memory) => (
          <MemoryRow key={memory.id} memory={memory} />
        ))}
      </ul>
    </Disclosure>
  );
}
