import { useState } from 'react';

import { useView, write } from '../api';
import type { MethodView, VersionView } from '../api.generated';
import { formatMoment } from '../core/format';
import { Badge, Button, Dialog, Field, Loaded, Select } from '../ui';
import { t } from './messages';

const TONES = { removed: 'danger', added: 'success' } as const;

export function Versions({ method, onClose }: { method: MethodView; onClose: () => void }) {
  const { id } = method;
  const [version, setVersion] = useState(method.version - 1);
  const view = useView('/methods/compare', { id, version }, { keepPrevious: true });

  function rollBack() {
    onClose();
    const undo = () => write('/methods/rollback', { id, version: method.version });
    void write('/methods/rollback', { id, version }, { done: t('rolledBack'), undo });
  }
  const footer = (
    <Button variant="primary" onClick={rollBack}>
      {t('rollBack', { n: version })}
    </Button>
  );
  return (
    <Dialog title={t('compare')} subtitle={method.title} footer={footer} onClose={onClose}>
      <Field label={t('compareWith')}>
        <Select
          data-modal-autofocus
          options={method.versions.slice(1).map((old) => ({ value: old.number, label: describe(old) }))}
          value={version}
          onChange={setVersion}
        />
      </Field>
      <Loaded view={view}>
        {({ lines }) => (
          <ul className="gw-memory-lines">
            {lines.map(({ change, text }, index) => (
              <li key={index} data-tone={change === 'same' ? undefined : TONES[change]}>
                <span className="gw-grow">{text}</span>
                {change !== 'same' && <Badge tone={TONES[change]}>{t(change)}</Badge>}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Dialog>
  );
}

function describe({ number, at, author, restores }: VersionView): string {
  const origin = restores === null ? t(author) : t('restores', { n: restores });
  return [t('version', { n: number }), origin, formatMoment(at)].join(' · ');
}
