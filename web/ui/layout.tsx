import './layout.css';

import { type ReactNode, useEffect, useId, useRef } from 'react';

import { place } from '../core/navigation';
import { useStore } from '../core/store';
import { Icon, type IconName } from './Icon';

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'danger';

interface SectionProps {
  title: string;
  /** Beside the title: a count, a badge or a `Hint`. */
  aside?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** The name by which `goTo` finds it. */
  anchor?: string;
  children?: ReactNode;
}

export function Section({ title, aside, description, actions, anchor, children }: SectionProps) {
  const id = useId();
  return (
    <section
      className="gw-section"
      aria-labelledby={id}
      ref={useAnchor(anchor)}
      tabIndex={anchor ? -1 : undefined}
    >
      <div className="gw-section-head">
        <div className="gw-section-titles">
          <div className="gw-row">
            <h2 id={id}>{title}</h2>
            {aside}
          </div>
          {description && <p className="gw-muted">{description}</p>}
        </div>
        {actions && <div className="gw-row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

/** A ref for the element that `goTo(tab, anchor)` scrolls to and focuses. */
export function useAnchor<Target extends HTMLElement>(anchor: string | undefined) {
  const target = useRef<Target>(null);
  const wanted = useStore(place);
  useEffect(() => {
    if (!anchor || wanted.anchor !== anchor) return;
    const top = target.current?.getBoundingClientRect().top ?? 0;
    if (top < 0 || top > window.innerHeight / 3) target.current?.scrollIntoView({ block: 'start' });
    target.current?.focus({ preventScroll: true });
    place.set({ tab: wanted.tab });
  }, [anchor, wanted]);
  return target;
}

export function Card({ className = '', children }: { className?: string; children: ReactNode }) {
  return <div className={`gw-card ${className}`}>{children}</div>;
}

interface MessageProps {
  icon?: IconName;
  title: string;
  children?: ReactNode;
  actions?: ReactNode;
}

/** Says why there is nothing here. Give it an action: no empty state is a dead end. */
export function EmptyState({ icon = 'sprout', title, children, actions }: MessageProps) {
  return (
    <div className="gw-empty">
      <span className="gw-empty-icon">
        <Icon name={icon} size={22} />
      </span>
      <h2>{title}</h2>
      {children && <div className="gw-muted">{children}</div>}
      {actions && <div className="gw-row">{actions}</div>}
    </div>
  );
}

/** Something to know or to decide, in a tinted strip. */
export function Notice({
  tone = 'neutral',
  icon = 'info',
  title,
  children,
  actions,
}: MessageProps & { tone?: Tone }) {
  return (
    <div className="gw-notice" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon name={icon} />
      <div className="gw-notice-body">
        <div className="gw-notice-text">
          <strong>{title}</strong>
          {children && <div className="gw-muted">{children}</div>}
        </div>
        {actions && <div className="gw-row">{actions}</div>}
      </div>
    </div>
  );
}

/** The host's tag, with enough contrast to be read. */
export function Badge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }) {
  return (
    <span className="gw-badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** Labelled values. Those with nothing to show are left out. */
export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }) {
  return (
    <dl className="gw-facts">
      {facts.map(
        ([label, value]) =>
          Boolean(value) && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** `value` runs from 0 to 1, and null leaves the bar empty. Say the number in words beside it. */
export function Meter({ value, label, tone = 'info' }: { value: number | null; label: string; tone?: Tone }) {
  const percent = Math.round((value ?? 0) * 100);
  return (
    <div className="gw-meter" data-tone={tone} role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style={{ width: `${percent}%` }} />
    </div>
  );
}
