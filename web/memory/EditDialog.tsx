import { type ReactNode, useState } from 'react';

import type { Refusal } from '../api';
import { useDraft } from '../core/drafts';
import { common } from '../core/messages';
import { Button, Dialog } from '../ui';

interface Props<Fields, Base> {
  title: string;
  draftKey: string;
  saved: Fields;
  /** Names what is stored now. The one from when typing began is sent, so that a newer change is noticed. */
  base: Base;
  save: (fields: Fields, base: Base) => Promise<{ ok: true } | Refusal>;
  onClose: () => void;
  children: (fields: Fields, change: (some: Partial<Fields>) => void) => ReactNode;
}

/** A form whose typing survives Esc, a reload and a conflict. Only Cancel throws it away. */
export function EditDialog<Fields, Base>(props: Props<Fields, Base>) {
  const [draft, setDraft] = useDraft<{ fields: Fields; base: Base }>(props.draftKey);
  const [error, setError] = useState('');
  const { fields, base } = draft ?? { fields: props.saved, base: props.base };

  function leave() {
    setDraft(undefined);
    props.onClose();
  }
  async function save() {
    // Once the conflict has been shown, saving again overwrites.
    const reply = await props.save(fields, error ? props.base : base);
    if (reply.ok) leave();
    else setError(reply.message);
  }
  const footer = (
    <>
      <Button variant="outline" onClick={leave}>
        {common('cancel')}
      </Button>
      <Button variant="primary" onClick={save}>
        {common('save')}
      </Button>
    </>
  );
  return (
    <Dialog title={props.title} footer={footer} onClose={props.onClose}>
      {props.children(fields, (some) => setDraft({ fields: { ...fields, ...some }, base }))}
      {error && (
        <p className="gw-error" role="alert">
          {error}
        </p>
      )}
    </Dialog>
  );
}
