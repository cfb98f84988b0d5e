import './Diff.css';

import type { DiffLine } from '../api.generated';
import { UNKNOWN } from '../core/format';
import { defineMessages } from '../core/i18n';
import { Badge } from './layout';

const t = defineMessages({
  added: ['新增', 'Added'],
  retired: ['移出', 'Retired'],
  changed: ['修改', 'Changed'],
  more: ['另有 {n} 处改动', '{n} more {n|change|changes}'],
});

const TONES = { added: 'success', retired: 'danger', changed: 'info' } as const;

/** Changes to a plan. `more` counts those that the sidecar left out. */
export function Diff({ lines, more = 0 }: { lines: DiffLine[]; more?: number }) {
  return (
    <ul className="gw-diff">
      {lines.map(({ change, subject, field, before, after }, index) => (
        <li key={index}>
          <Badge tone={TONES[change]}>{t(change)}</Badge>
          <div className="gw-grow">
            <p>{subject}</p>
            {change === 'changed' && (
              <p className="gw-muted">
                {field} {before === UNKNOWN ? before : <del>{before}</del>} → <ins>{after}</ins>
              </p>
            )}
          </div>
        </li>
      ))}
      {more > 0 && <li className="gw-muted">{t('more', { n: more })}</li>}
    </ul>
  );
}
