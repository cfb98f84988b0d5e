import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';

import { common } from '../core/messages';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  /** The button's label: a verb, never "OK". */
  action: string;
  onConfirm: () => unknown;
  onClose: () => void;
  /** What will happen, and what is kept. */
  children: ReactNode;
}

export function Confirm({ title, action, onConfirm, onClose, children }: Props) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  const footer = (
    <>
      <Button variant="outline" data-modal-autofocus onClick={onClose}>
        {common('cancel')}
      </Button>
      <Button variant="primary" onClick={confirm}>
        {action}
      </Button>
    </>
  );
  return (
    <Dialog title={title} size="small" footer={footer} onClose={onClose}>
      <p>{children}</p>
    </Dialog>
  );
}
