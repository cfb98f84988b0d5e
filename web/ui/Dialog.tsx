import './Dialog.css';

import { Modal } from '@deepseek-ai/dsh-client-ui-primitives';
import type { ReactNode } from 'react';

import { common } from '../core/messages';
import { Boundary } from './Boundary';
import { IconButton } from './buttons';

interface DialogProps {
  title: string;
  /** Before the title, such as a tick box. */
  lead?: ReactNode;
  subtitle?: ReactNode;
  /** 420, 600 or 920 px wide. */
  size?: 'small' | 'medium' | 'large';
  footer?: ReactNode;
  /** Also called on Esc and on a click outside, so keep what is typed in a draft. */
  onClose: () => void;
  children: ReactNode;
}

/**
 * Open for as long as it is drawn. The host's modal traps and restores the focus and leaves Esc to an input method;
 * it first focuses the element marked `data-modal-autofocus`.
 */
export function Dialog({ title, lead, subtitle, size = 'medium', footer, onClose, children }: DialogProps) {
  return (
    <Modal open headless title={title} onClose={onClose} className={`gw gw-dialog gw-dialog-${size}`}>
      <div className="gw-dialog-head">
        {lead}
        <div className="gw-grow">
          <h2>{title}</h2>
          {subtitle && <div className="gw-muted">{subtitle}</div>}
        </div>
        <IconButton icon="close" label={common('close')} onClick={onClose} />
      </div>
      <div className="gw-dialog-body">
        <Boundary>{children}</Boundary>
      </div>
      {footer && <div className="gw-dialog-foot gw-row">{footer}</div>}
    </Modal>
  );
}
