import type { PlanView } from '../api.generated';
import { t } from './messages';
import { formatDays } from './words';

interface Props {
  plan: PlanView;
  shown: number;
  onPick: (phase: number) => void;
}

/** The phases side by side, each as wide as it is long and filled as far as its days have passed. */
export function Timeline({ plan: { phases, day }, shown, onPick }: Props) {
  return (
    <ol className="gw-timeline" aria-label={t('phases')}>
      {phases.map(({ number, name, days, current, over }) => {
        const length = days[1] - days[0] + 1;
        const passed = over ? length : current && day ? day - days[0] + 1 : 0;
        return (
          <li key={number} style={{ flexGrow: length }} aria-current={current ? 'step' : undefined}>
            <button
              type="button"
              className="gw-plain"
              aria-pressed={number === shown}
              onClick={() => onPick(number)}
            >
              <span className="gw-timeline-track">
                <i style={{ width: `${(100 * passed) / length}%` }} data-now={current || undefined} />
              </span>
              <strong>{name}</strong> <span className="gw-muted">{formatDays(days)}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
