import type { ReactNode } from 'react';

import { useView } from '../api';
import { dataTrouble } from '../api/http';
import { inSample, showSample } from '../core/navigation';
import { useStore } from '../core/store';
import { Repairs } from '../settings/Repairs';
import { Button, Notice } from '../ui';
import { t } from './messages';

/** What the user must know before trusting the content: that it is the sample, damaged or out of date. */
export function Banners({ children }: { children: ReactNode }) {
  const { data, error } = useView('/today');
  const leave = (
    <Button size="sm" variant="outline" onClick={() => showSample(false)}>
      {t('leaveSample')}
    </Button>
  );
  return (
    <>
      {useStore(inSample) && (
        <Notice tone="info" title={t('sample')} actions={leave}>
          {t('sampleBody')}
        </Notice>
      )}
      {useStore(dataTrouble) && <Repairs />}
      {data && error?.problems.length === 0 && (
        <Notice tone="warning" icon="warning" title={t('stale')}>
          {error.message}
        </Notice>
      )}
      {children}
    </>
  );
}
