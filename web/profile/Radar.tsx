import type { RatedItem } from '../api.generated';
import { t } from './messages';

const [BAR, TOP] = [3, 5];
/** With more axes their names would overlap, so they go by the numbers of the list below. */
const MOST_NAMED = 20;
const MOST_ON_TWO_LINES = 12;
const FEWEST_AXES = 3;

/** Unknown is not zero: an unrated item gets no point, and an axis only while too few are rated for a shape. */
export function Radar({ items: all }: { items: RatedItem[] }) {
  const rated = all.filter((item) => item.score);
  const items = rated.length < FEWEST_AXES ? all : rated;
  const at = (index: number, score: number) => {
    const angle = (2 * Math.PI * index) / items.length;
    return [(Math.sin(angle) * score) / TOP, (-Math.cos(angle) * score) / TOP] as const;
  };
  const point = (index: number, score: number) => at(index, score).map((part) => part * 100);
  const ring = (score: number) => items.map((_, index) => point(index, score)).join(' ');
  const marks = items.flatMap(({ score }, index) => (score ? [{ score, xy: point(index, score) }] : []));

  return (
    <figure
      className="gw-radar"
      data-crowded={items.length > MOST_ON_TWO_LINES || undefined}
      data-named={items.length <= MOST_NAMED || undefined}
    >
      <div role="img" aria-label={t('radar')}>
        <svg viewBox="-100 -100 200 200">
          <path d={items.map((_, index) => `M0,0L${point(index, TOP).join()}`).join('')} />
          {[1, 2, 4, TOP].map((score) => (
            <polygon key={score} points={ring(score)} />
          ))}
          <polygon className="gw-radar-bar" points={ring(BAR)} />
          <polygon className="gw-radar-mine" points={marks.map((mark) => mark.xy).join(' ')} />
          {marks.map(({ score, xy: [x, y] }, index) => (
            <circle key={index} cx={x} cy={y} r={2.6} data-tone={toneOf(score)} />
          ))}
        </svg>
        {items.map((item, index) => {
          const { id, name, score } = item;
          const [x, y] = at(index, TOP);
          // A label hangs outwards from the end of its axis.
          const side = Math.sign(Math.round(x * 100));
          const style = {
            left: `${50 + x * 54}%`,
            top: `${50 + y * 54}%`,
            translate: `${side * 50 - 50}% ${(side ? y * 20 : y * 100) - 50}%`,
            textAlign: (['right', 'center', 'left'] as const)[side + 1],
          };
          return (
            <span key={id} style={style} title={name} data-unrated={score === null || undefined}>
              <b>{all.indexOf(item) + 1}</b>
              <span>{name}</span>
            </span>
          );
        })}
      </div>
      <figcaption className="gw-row gw-muted">
        <i className="gw-radar-mine" /> {t('mine')} <i className="gw-radar-bar" /> {t('barLine')}
      </figcaption>
    </figure>
  );
}

/** A score as five steps. */
export function Pips({ score }: { score: number }) {
  return (
    <span className="gw-pips" role="img" aria-label={t('score', { n: score })} data-tone={toneOf(score)}>
      {[1, 2, 3, 4, TOP].map((step) => (
        <i key={step} data-on={step <= score || undefined} />
      ))}
    </span>
  );
}

function toneOf(score: number) {
  return score < BAR ? 'warning' : 'info';
}
