/** Ticks that put things into the portfolio. */

import { type ReactNode, useState } from 'react';

import type { Exhibit } from '../api.generated';
import { openTask, taskWords as words, TextButton, TierBadge, write } from '../lazy/page';
import { t } from './portfolioMessages';

const AT_A_TIME = 50;

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => unknown;
  disabled?: boolean;
  children: ReactNode;
}

export function Check({ checked, onChange, disabled, children }: CheckProps) {
  return (
    <label className="gw-check gw-grow">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span className="gw-grow">{children}</span>
    </label>
  );
}

export function Pick({
  of,
  ...check
}: { of: { key: string; chosen: boolean } } & Pick<CheckProps, 'disabled' | 'children'>) {
  const [saving, setSaving] = useState<boolean>();
  const choose = async (chosen: boolean) => {
    setSaving(chosen);
    await write('/portfolio', { choices: { [of.key]: chosen } });
    setSaving((latest) => (latest === chosen ? undefined : latest));
  };
  return <Check {...check} checked={saving ?? of.chosen} onChange={choose} />;
}

export const nameOf = ({ action }: Exhibit) => action || words('lostTask');

/** A long list is drawn a part at a time. */
export function Rows<Item>({ items, children }: { items: Item[]; children: (item: Item) => ReactNode }) {
  const [most, setMost] = useState(AT_A_TIME);
  return (
    <div className="gw-stack gw-picks">
      {items.slice(0, most).map(children)}
      {items.length > most && (
        <TextButton onClick={() => setMost(most + AT_A_TIME)}>
          {t('more', { n: Math.min(items.length - most, AT_A_TIME) })}
        </TextButton>
      )}
    </div>
  );
}

export function Exhibits({ exhibits }: { exhibits: Exhibit[] }) {
  return (
    <Rows items={exhibits}>
      {(exhibit) => (
        <div key={exhibit.key}>
          <div className="gw-pick-row">
            <Pick of={exhibit}>
              {nameOf(exhibit)} {exhibit.tier !== '成果' && <TierBadge tier={exhibit.tier} />}
            </Pick>
            <TextButton
              aria-label={t('readOne', { name: nameOf(exhibit) })}
              onClick={() => openTask(exhibit.taskId)}
            >
              {t('read')}
            </TextButton>
          </div>
          {exhibit.chosen &&
            exhibit.files.map((file) => (
              <div key={file.key} className="gw-muted gw-pick-under">
                <Pick of={file}>
                  {file.name} {!file.picture && `· ${t('nameOnly')}`}
                </Pick>
              </div>
            ))}
        </div>
      )}
    </Rows>
  );
}
