/** The missed questions that come back today: one folded row, then one question at a time. */

import './review.css';

import { useRef } from 'react';

import { patch, useView, write } from '../api';
import type { CardView, Recall } from '../api.generated';
import { formatDate } from '../core/format';
import { Button, Disclosure, Fold, Loaded } from '../ui';
import { t } from './messages';
import { Points } from './Questions';

const RATINGS = ['again', 'hard', 'good', 'easy'] as const;

export function MissedQuestions({ count }: { count: number }) {
  if (count === 0) return null;
  return (
    <div className="gw-card gw-recall">
      <Fold title={t('recall')} aside={t('recallLeft', { n: count })}>
        <NextCard />
      </Fold>
    </div>
  );
}

function NextCard() {
  const holder = useRef<HTMLDivElement>(null);
  const rate = (card: string, rating: Recall['rating']) => {
    holder.current?.focus({ preventScroll: true });
    const gone = patch('/recall', (view) => ({
      ...view,
      cards: view.cards.filter((other) => other.card !== card),
    }));
    void write(
      '/recall',
      { card, rating },
      { show: [gone], done: ({ due }) => t('comesBack', { date: formatDate(due) }) },
    );
  };
  return (
    <div className="gw-stack" ref={holder} tabIndex={-1}>
      <Loaded view={useView('/recall')}>
        {({ cards: [card] }) =>
          card && <Card key={card.card} card={card} onRate={(rating) => rate(card.card, rating)} />
        }
      </Loaded>
    </div>
  );
}

function Card({ card, onRate }: { card: CardView; onRate: (rating: Recall['rating']) => void }) {
  const { capabilityName, question, modelAnswer, points } = card;
  return (
    <>
      <div>
        <p className="gw-muted">{capabilityName}</p>
        <p className="gw-typed">{question}</p>
      </div>
      <Disclosure title={t('reveal')}>
        <div className="gw-stack">
          <div className="gw-typed gw-given">
            {modelAnswer || (points.length > 0 ? <Points points={points} /> : t('noAnswer'))}
          </div>
          <div className="gw-row" role="group" aria-label={t('howWasIt')}>
            {RATINGS.map((rating) => (
              <Button key={rating} size="sm" variant="outline" onClick={() => onRate(rating)}>
                {t(rating)}
              </Button>
            ))}
          </div>
        </div>
      </Disclosure>
    </>
  );
}
