import { useState } from 'react';

import { type Refusal, write } from '../api';
import type { RestoreView } from '../api.generated';
import { common } from '../core/messages';
import { Button, Dialog } from '../ui';
import { t } from './messages';

/** A file, or the id of an automatic backup. */
export type Source = File | string;

const COMPARED = ['direction', 'tasks', 'done', 'notes', 'files', 'rounds'] as const;

export function restore(source: Source, { preview }: { preview: boolean }) {
  const undo = ({ undo: id }: RestoreView) => write('/restore-backup', { id: id ?? '' }, { real: true });
  const options = { real: true, quiet: true, ...(preview ? {} : { done: t('restored'), undo }) };
  return typeof source === 'string'
    ? write('/restore-backup', { id: source, preview }, options)
    : write('/restore', { preview }, { ...options, file: source });
}

interface Props {
  source: Source;
  preview: RestoreView | Refusal;
  onClose: () => void;
}

/** What a restore would change, before anything is. */
export function RestoreDialog({ source, preview, onClose }: Props) {
  const [outcome, setOutcome] = useState(preview);
  const [working, setWorking] = useState(false);
  async function confirm() {
    setWorking(true);
    const reply = await restore(source, { preview: false });
    if (reply.ok) onClose();
    else setOutcome(reply);
  }

  const dismiss = (
    <Button variant="outline" onClick={onClose}>
      {common(outcome.ok ? 'cancel' : 'close')}
    </Button>
  );
  if (!outcome.ok) {
    return (
      <Dialog title={t('cannotRestore')} size="small" footer={dismiss} onClose={onClose}>
        <p className="gw-typed">{outcome.message}</p>
      </Dialog>
    );
  }
  // The first sentence says what the table does.
  const consequences = outcome.summary.slice(1);
  const footer = (
    <>
      {dismiss}
      <Button variant="primary" disabled={working || outcome.changed.length === 0} onClick={confirm}>
        {t('confirm')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('confirmTitle')} size="small" footer={footer} onClose={onClose}>
      <table className="gw-comparison">
        <thead>
          <tr>
            <td />
            <th scope="col">{t('now')}</th>
            <th scope="col">{t('afterwards')}</th>
          </tr>
        </thead>
        <tbody>
          {COMPARED.map((part) => (
            <tr key={part}>
              <th scope="row">{t(part)}</th>
              <td>{outcome.current[part]}</td>
              <td>{outcome.restored[part]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="gw-typed">{consequences.join('\n') || t('confirmBody')}</p>
    </Dialog>
  );
}
