/** The capability model of a direction that has no pack. */

import { useState } from 'react';

import { write } from '../api';
import { AskCoach } from '../coach';
import { Button, Confirm, EmptyState, useAnchor } from '../ui';
import { t } from './messages';

export function MissingModel({ name }: { name: string }) {
  const ask = (
    <AskCoach variant="primary" message={t('generateMessage', { name })}>
      {t('generate')}
    </AskCoach>
  );
  return (
    <div className="gw-section" tabIndex={-1} ref={useAnchor<HTMLDivElement>('capability-model')}>
      <EmptyState icon="target" title={t('noModel', { name })} actions={ask}>
        {t('noModelBody')}
      </EmptyState>
    </div>
  );
}

export function DiscardModel() {
  const [asking, setAsking] = useState(false);
  return (
    <div>
      <Button size="sm" variant="outline" onClick={() => setAsking(true)}>
        {t('discard')}
      </Button>
      {asking && (
        <Confirm
          title={t('discard')}
          action={t('discard')}
          onConfirm={() => write('/capability-model', { discard: true })}
          onClose={() => setAsking(false)}
        >
          {t('discardBody')}
        </Confirm>
      )}
    </div>
  );
}
