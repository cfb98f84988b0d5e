import { useState } from 'react';

import type { ReviewRow, Reviews, RubricRow } from '../api.generated';
import { dotted, formatDate } from '../core/format';
import { ChoiceGroup, Section } from '../ui';
import { Chart } from './Chart';
import { t } from './messages';

/** More figures than this would run into each other on a narrow page. */
const MOST_CAPTIONS = 12;

/** A round that left the chosen part out has no point: not due is not zero. */
export function Trend({ rounds, reviews: { rubric, grades } }: { rounds: ReviewRow[]; reviews: Reviews }) {
  const [chosen, setChosen] = useState<RubricRow['name'] | 'total'>('total');
  const part = rubric.find((row) => row.name === chosen);
  const max = part?.max ?? 100;
  const points = rounds.flatMap((round, index) => {
    const value = (part ? round.scores[part.name] : round.total) ?? null;
    if (value === null) return [];
    const label = dotted(formatDate(round.date), round.title, t('outOf', { n: value, max }));
    const caption = rounds.length <= MOST_CAPTIONS ? String(value) : undefined;
    return [{ x: index / (rounds.length - 1), value, onLine: true, label, caption }];
  });
  const levels = part ? [0, 10, 15, 20, max] : [...grades.map((band) => band.min), max];
  // The axis starts at the last labelled level that every point clears, so that a change can be seen.
  const floor = Math.max(
    0,
    ...levels.filter((level) => points.every(({ value }) => value >= level + max / 10)),
  );
  const [first = '', ...later] = rounds.map((round) => formatDate(round.date));
  return (
    <Section title={t('trend')}>
      <ChoiceGroup
        label={t('trendOf')}
        hideLabel
        options={[
          { value: 'total', label: t('total') },
          ...rubric.map(({ name, label }) => ({ value: name, label })),
        ]}
        value={chosen}
        onChange={setChosen}
      />
      {points.length > 0 ? (
        <Chart
          name={part?.label ?? t('total')}
          points={points}
          range={[floor, max]}
          guides={levels.filter((value) => value >= floor).map((value) => ({ value, label: String(value) }))}
          ends={[first, later.at(-1) ?? '']}
          height={120}
        />
      ) : (
        <p className="gw-muted">{t('neverScored')}</p>
      )}
    </Section>
  );
}
