import './buttons.css';

import { Menu } from '@deepseek-ai/dsh-client-ui-primitives';
import { type ComponentProps, type ReactNode, useState } from 'react';

import { common } from '../core/messages';
import { Icon, type IconName } from './Icon';

export function IconButton({
  icon,
  label,
  ...rest
}: { icon: IconName; label: string } & ComponentProps<'button'>) {
  return (
    <button type="button" className="gw-icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

/** An action that looks like a link. */
export function TextButton(props: ComponentProps<'button'>) {
  return <button type="button" className="gw-link" {...props} />;
}

/** Anything but an http(s) address stays text. */
export function ExternalLink({ href, children }: { href: string; children: ReactNode }) {
  if (!/^https?:\/\//i.test(href)) return <span>{children}</span>;
  return (
    <a className="gw-link" href={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

export function DownloadLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <a className="gw-download" href={href} download>
      <Icon name="download" />
      {children}
    </a>
  );
}

export interface MenuAction {
  label: string;
  run: () => unknown;
  danger?: boolean;
}

/** The "…" button. A `false` among the actions is left out, so that they can be written with `&&`. */
export function ActionMenu({ label, actions }: { label?: string; actions: (MenuAction | false)[] }) {
  const [open, setOpen] = useState(false);
  const offered = actions.filter((action) => action !== false);
  return (
    <Menu
      open={open}
      portal
      align="end"
      items={offered.map(({ label, danger }) => ({ id: label, label, danger }))}
      onClose={() => setOpen(false)}
      onSelect={(id) => {
        setOpen(false);
        offered.find((action) => action.label === id)?.run();
      }}
      anchor={
        <IconButton
          icon="more"
          label={label ?? common('more')}
          aria-haspopup="menu"
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        />
      }
    />
  );
}
