import { useState } from 'react';

import type { RatingRow, ReviewRow } from '../api.generated';
import { dotted, formatDate } from '../core/format';
import { ActionMenu, Badge, Fold, Section } from '../ui';
import type { Desk } from './desk';
import { t } from './messages';
import { gradeLabel, Round, VoidRound } from './Round';

/** Newest first, voided rounds included. */
export function History({ rounds, desk }: { rounds: ReviewRow[]; desk: Desk }) {
  const { ratings } = desk.reviews;
  if (rounds.length + ratings.length === 0) return null;
  const result = ({ voided, total, grade }: ReviewRow) =>
    voided ? t('voided') : total === null ? t('reportOnly') : `${total} ${gradeLabel(desk.reviews, grade)}`;
  return (
    <Section title={t('history')}>
      <div className="gw-list">
        {[...rounds].reverse().map((round) => (
          <Fold key={round.id} title={round.title} summary={dotted(formatDate(round.date), result(round))}>
            <Round id={round.id} desk={desk} untitled />
          </Fold>
        ))}
        {ratings.length > 0 && (
          <Fold title={t('ratings')} summary={t('times', { n: ratings.length })}>
            <ul className="gw-ratings">
              {[...ratings].reverse().map((rating) => (
                <Rating key={rating.id} rating={rating} />
              ))}
            </ul>
          </Fold>
        )}
      </div>
    </Section>
  );
}

function Rating({ rating: { id, date, answered, voided } }: { rating: RatingRow }) {
  const [voiding, setVoiding] = useState(false);
  const title = dotted(formatDate(date), t('rated', { n: answered }));
  return (
    <li className="gw-row">
      <span className="gw-grow">{title}</span>
      {voided ? (
        <Badge>{t('voided')}</Badge>
      ) : (
        <ActionMenu
          label={t('roundActions', { title })}
          actions={[{ label: t('voidRound'), danger: true, run: () => setVoiding(true) }]}
        />
      )}
      {voiding && <VoidRound id={id} onClose={() => setVoiding(false)} />}
    </li>
  );
}
