import './Fold.css';

import { type ReactNode, useState } from 'react';

import { place } from '../core/navigation';
import { useStore } from '../core/store';
import { Icon } from './Icon';
import { useAnchor } from './layout';

interface Props {
  title: string;
  /** What is inside, in a line, while it is closed. */
  summary?: string;
  /** A few words that stay in view, such as a count. */
  aside?: string | false;
  /** `goTo` with this name opens it. */
  anchor?: string;
  defaultOpen?: boolean;
  children: ReactNode;
}

/** A row that opens into its content, which is drawn only then. Put several in a `gw-list`. */
export function Fold({ title, summary, aside, anchor, defaultOpen = false, children }: Props) {
  const [open, setOpen] = useState(defaultOpen);
  const wanted = useStore(place).anchor;
  if (anchor && wanted === anchor && !open) setOpen(true);
  return (
    <div className="gw-fold" ref={useAnchor<HTMLDivElement>(anchor)} tabIndex={anchor ? -1 : undefined}>
      <button type="button" className="gw-plain" aria-expanded={open} onClick={() => setOpen(!open)}>
        <strong>{title}</strong> <span className="gw-muted">{!open && summary}</span>{' '}
        {aside && <small className="gw-muted">{aside}</small>}
        <Icon name="down" size={14} />
      </button>
      {open && <div className="gw-stack">{children}</div>}
    </div>
  );
}
