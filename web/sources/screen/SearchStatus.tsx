import { type ReactNode, useState } from 'react';

import type { Search, SearchView } from '../../api.generated';
import { Button, Dialog, Field, Icon, onKeys, StateDot, TextInput, useDraft, write } from '../../lazy/page';
import { t } from './messages';

export function isActive(round: SearchView | null | undefined): boolean {
  return round?.status === 'starting' || round?.status === 'running';
}

/** How the latest round stands. `children` are the way on, once it has ended. */
export function SearchStatus({ round, children }: { round: SearchView; children?: ReactNode }) {
  const [title, advice] = wording(round);
  const active = isActive(round);
  const trouble = round.status === 'failed' || round.status === 'interrupted';
  return (
    <div className="gw-search-status" data-tone={trouble ? 'warning' : 'neutral'}>
      {active ? <StateDot state="ongoing" size={16} /> : <Icon name={trouble ? 'warning' : 'done'} />}
      <p className="gw-grow" role="status">
        {title} <span className="gw-muted">{advice}</span>
      </p>
      {active ? (
        <Button size="sm" variant="outline" onClick={() => write('/research/cancel', { round: round.id })}>
          {t('stop')}
        </Button>
      ) : (
        children
      )}
    </div>
  );
}

function wording({ status, cause, found, repeats }: SearchView): [title: string, advice: string] {
  const stay = found ? t('findsStay') : '';
  switch (status) {
    case 'starting':
      return [t('starting'), ''];
    case 'running':
      return [t('running', { n: found }), t('runningBody')];
    case 'completed':
      return found
        ? [t('completed', { n: found }), '']
        : [t(repeats ? 'onlyRepeats' : 'nothing'), t('nothingBody')];
    case 'failed':
      if (cause === 'model' || cause === 'search') return [t(cause), t('checkSettings')];
      return cause === 'timeout' ? [t(cause), stay] : [t(cause ?? 'start'), t('restart')];
    default:
      return [t(status), stay];
  }
}

interface AgainProps {
  search: Search;
  label: string;
  size?: 'sm' | 'md';
  disabled?: boolean;
}

/** A button for another round, which first asks for any wishes. */
export function SearchAgain({ search, label, size = 'sm', disabled }: AgainProps) {
  const [open, setOpen] = useState(false);
  const [request = '', setRequest] = useDraft<string>(`research:${search.topic ?? 'postings'}`);
  const find = async () => {
    setOpen(false);
    if ((await write('/research', { ...search, request })).ok) setRequest(undefined);
  };
  const footer = (
    <Button variant="primary" onClick={find}>
      {t('find')}
    </Button>
  );
  return (
    <>
      <Button size={size} variant="outline" disabled={disabled} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && (
        <Dialog title={label} size="small" footer={footer} onClose={() => setOpen(false)}>
          <Field
            label={t(search.postings ? 'postingsWish' : 'wish')}
            help={t(search.postings ? 'runningBody' : 'moreBody')}
            optional
          >
            <TextInput
              data-modal-autofocus
              placeholder={t(search.postings ? 'postingsWishExample' : 'wishExample')}
              maxLength={2000}
              value={request}
              onChange={setRequest}
              onKeyDown={onKeys({ Enter: () => void find() })}
            />
          </Field>
        </Dialog>
      )}
    </>
  );
}
