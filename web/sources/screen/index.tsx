import './sources.css';

import { Button, ChoiceGroup, EmptyState, inSample, shown, showSample, useStore } from '../../lazy/page';
import { Learning } from './Learning';
import { t } from './messages';
import { Postings } from './Postings';

export function SourcesScreen() {
  const [place, sample] = [useStore(shown), useStore(inSample)];
  if (sample) {
    const leave = (
      <Button variant="outline" onClick={() => showSample(false)}>
        {t('leaveSample')}
      </Button>
    );
    return (
      <EmptyState icon="book" title={t('notInSample')} actions={leave}>
        {t('notInSampleBody')}
      </EmptyState>
    );
  }
  const parts = (
    <ChoiceGroup
      label={t('part')}
      hideLabel
      options={(['learning', 'postings'] as const).map((value) => ({ value, label: t(value) }))}
      value={place.part}
      onChange={(part) => shown.set({ ...place, part })}
    />
  );
  return (
    <div className="gw-stack gw-sources">
      {parts}
      {place.part === 'learning' ? <Learning chosen={place.topic} /> : <Postings />}
    </div>
  );
}
