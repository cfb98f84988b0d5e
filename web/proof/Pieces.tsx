/** Résumé bullets and interview stories. The user's edits pass the same check as the coach's drafts. */

import { writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives';
import { useState } from 'react';

import type { Exhibit, ShownPiece } from '../api.generated';
import {
  ActionMenu,
  AskCoach,
  Button,
  common,
  Dialog,
  Field,
  openTask,
  Section,
  TextArea,
  TextButton,
  toast,
  useDraft,
  write,
} from '../lazy/page';
import { nameOf, Pick } from './Pick';
import { t } from './portfolioMessages';

export function Pieces({ pieces, exhibits }: { pieces: ShownPiece[]; exhibits: Exhibit[] }) {
  const ask = (
    <AskCoach size="sm" message={t('draftMessage')} disabled={exhibits.length === 0}>
      {t('draft')}
    </AskCoach>
  );
  return (
    <Section title={t('writing')} description={t('writingHelp')} actions={ask}>
      <div className="gw-list gw-pieces">
        {pieces.map((piece) => (
          <Piece
            key={piece.id}
            piece={piece}
            cited={exhibits.filter(({ taskId }) => piece.evidence.includes(taskId))}
          />
        ))}
      </div>
    </Section>
  );
}

function Piece({ piece, cited }: { piece: ShownPiece; cited: Exhibit[] }) {
  const { id, kind, title, text, evidence, stands } = piece;
  const [editing, setEditing] = useState(false);
  const copy = async () => (await writeClipboard(text)) && toast({ tone: 'success', text: common('copied') });
  const undo = () => write('/resume-pieces', { pieces: [{ kind, title, text, evidence }] });
  const remove = () =>
    write('/resume-piece-remove', { id }, { done: t('removed'), undo: stands ? undo : undefined });
  return (
    <div>
      <div className="gw-pick-row">
        <Pick of={piece} disabled={!stands}>
          {title && <strong>{title}</strong>}
          <span className="gw-typed">{text}</span>
        </Pick>
        <ActionMenu
          actions={[
            { label: common('copy'), run: copy },
            { label: common('edit'), run: () => setEditing(true) },
            { label: t('remove'), run: remove, danger: true },
          ]}
        />
      </div>
      <div className="gw-row gw-muted gw-pick-under">
        {t(kind)} · {t('basis')}
        {cited.map((exhibit) => (
          <TextButton key={exhibit.key} onClick={() => openTask(exhibit.taskId)}>
            {nameOf(exhibit)}
          </TextButton>
        ))}
      </div>
      {!stands && <p className="gw-error gw-pick-under">{t('fallen')}</p>}
      {editing && <Rewording piece={piece} onClose={() => setEditing(false)} />}
    </div>
  );
}

function Rewording({ piece, onClose }: { piece: ShownPiece; onClose: () => void }) {
  const { id, kind, title, evidence } = piece;
  const [draft, setDraft] = useDraft<string>(`piece:${id}:${piece.text}`);
  const [error, setError] = useState<string>();
  const text = draft ?? piece.text;
  const save = async () => {
    const reply = await write(
      '/resume-pieces',
      { pieces: [{ id, kind, title, text, evidence }] },
      { quiet: true },
    );
    if (!reply.ok) return setError(reply.message);
    setDraft(undefined);
    onClose();
  };
  const footer = (
    <Button variant="primary" onClick={save}>
      {common('save')}
    </Button>
  );
  return (
    <Dialog title={title || t(kind)} footer={footer} onClose={onClose}>
      <Field label={t('wording')} help={t('writingHelp')} error={error}>
        <TextArea data-modal-autofocus value={text} onChange={setDraft} />
      </Field>
    </Dialog>
  );
}
