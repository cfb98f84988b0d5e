import { write } from '../api';
import type { Damage } from '../api.generated';

import { Button, Notice } from '../ui';
import { t } from './messages';
import { useStorage } from './storage';

/** Each document that cannot be read, with its repair and what that would lose. */
export function Repairs() {
  return useStorage().data?.damaged.map((damage) => <Repair key={damage.document} {...damage} />);
}

function Repair({ document, label, kind, message, keptAs, backup, loss }: Damage) {
  if (kind === 'too-new') {
    return (
      <Notice tone="danger" icon="warning" title={t('tooNew')}>
        {message}
      </Notice>
    );
  }
  const repair = () => write('/repair', { document, empty: !backup }, { real: true, done: t('repaired') });
  return (
    <Notice tone="danger" icon="warning" title={t('damaged', { label })}>
      <div className="gw-stack">
        <p>{[message, loss, keptAs && t('keptAs', { path: keptAs })].filter(Boolean).join('\n')}</p>
        <div className="gw-row">
          <Button size="sm" variant={backup ? 'primary' : 'outline'} onClick={repair}>
            {t(backup ? 'repair' : 'startEmpty')}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
