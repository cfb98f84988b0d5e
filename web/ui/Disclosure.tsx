import './Disclosure.css';

import { type ReactNode, useId, useState } from 'react';

import { common } from '../core/messages';
import { Icon } from './Icon';

interface DisclosureProps {
  title: ReactNode;
  defaultOpen?: boolean;
  children: ReactNode;
}

/** Its content is drawn only while it is open. */
export function Disclosure({ title, defaultOpen = false, children }: DisclosureProps) {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <div className="gw-disclosure">
      <button type="button" className="gw-plain" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="right" size={14} />
        {title}
      </button>
      {open && <div>{children}</div>}
    </div>
  );
}

/** The rule behind a number, one click away. `about` names the number for screen readers. */
export function Hint({ about, children }: { about?: string; children: ReactNode }) {
  const id = useId();
  const label = common('howWorkedOut');
  // React 18 knows the popover attributes only in lower case.
  const [opener, popover] = [{ popovertarget: id }, { popover: 'auto' }];
  return (
    <>
      <button
        type="button"
        className="gw-plain gw-hint-button"
        title={label}
        aria-label={about ? `${about}: ${label}` : label}
        {...opener}
      >
        <Icon name="info" size={14} />
      </button>
      <span id={id} className="gw-hint" role="note" {...popover}>
        {children}
      </span>
    </>
  );
}
