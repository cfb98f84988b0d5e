/** Rating oneself. Each click stores its one item, so quick clicks never overwrite each other. */

import { patch, write } from '../api';
import type { ProfileView, RatedItem } from '../api.generated';
import { Button, ChoiceGroup, Dialog } from '../ui';
import { t } from './messages';

const UNSURE = 0;

export const isAnswered = (item: RatedItem) => item.score !== null || item.unsure;

export function RatingList({ items }: { items: RatedItem[] }) {
  return (
    <div className="gw-rating">
      {items.map((item) => (
        <ChoiceGroup
          key={item.id}
          label={item.name}
          look="cards"
          options={scale(item)}
          value={item.unsure ? UNSURE : item.score}
          onChange={(value) => rate(item.id, value === UNSURE ? null : value)}
        />
      ))}
    </div>
  );
}

function scale({ anchors: [low, middle, high] }: RatedItem) {
  const scores = [low, t('between'), middle, t('between'), high].map((description, index) => ({
    value: index + 1,
    label: String(index + 1),
    description,
  }));
  return [...scores, { value: UNSURE, label: t('unsure') }];
}

function rate(id: string, score: number | null) {
  const rated = (item: RatedItem) => (item.id === id ? { ...item, score, unsure: score === null } : item);
  const shown = patch('/profile', (view) => ({
    ...view,
    model: view.model && { ...view.model, items: view.model.items.map(rated) },
  }));
  return write('/self-rating', { scores: { [id]: score } }, { show: [shown] });
}

export function tally(items: RatedItem[]): string {
  return t('answered', { n: items.filter(isAnswered).length, total: items.length });
}

/** Records the round. An item in `confirmed` counts as rated afresh even if its score stayed. */
export function finishRating(confirmed: RatedItem[] = []) {
  const scores = Object.fromEntries(confirmed.map((item) => [item.id, item.score]));
  return write('/self-rating', { scores, finish: true }, { done: t('recorded') });
}

interface DialogProps {
  profile: ProfileView;
  /** Only the items of the fresh rating that is due. */
  dueOnly: boolean;
  onClose: () => void;
}

export function RatingDialog({ profile: { model, gaps, ratingDue }, dueOnly, onClose }: DialogProps) {
  const all = model?.items ?? [];
  const asked = all.filter((item) => ratingDue?.items.includes(item.id));
  const items = dueOnly && ratingDue ? asked : all;
  const finish = () => {
    onClose();
    void finishRating(asked);
  };
  const footer = (
    <>
      <p className="gw-muted gw-grow">
        {tally(items)}
        {!asked.every(isAnswered) && ` · ${t('blanksUnsure')}`}
      </p>
      <Button variant="primary" disabled={!items.some(isAnswered)} onClick={finish}>
        {t('finish')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('rating')} subtitle={t('ratingHow')} size="large" footer={footer} onClose={onClose}>
      {gaps.groups.map(({ key, name }) => {
        const own = items.filter((item) => item.group === key);
        return (
          own.length > 0 && (
            <div key={key} className="gw-stack">
              <h3 className="gw-muted gw-rating-group">{name}</h3>
              <RatingList items={own} />
            </div>
          )
        );
      })}
    </Dialog>
  );
}
