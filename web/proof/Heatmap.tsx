import './Heatmap.css';

import type { ActivityDay } from '../api.generated';
import { formatDate, formatMonth, formatWeekday } from '../lazy/page';
import { t } from './messages';

const DARKEST = 3;

/** A column for each week. `days` begins on a Monday. */
export function Heatmap({ days, label }: { days: ActivityDay[]; label: string }) {
  const weeks = Array.from({ length: Math.ceil(days.length / 7) }, (_, week) =>
    days.slice(week * 7, week * 7 + 7),
  );
  return (
    <div className="gw-heatmap">
      <div className="gw-heatmap-scroll" role="img" aria-label={label} tabIndex={0}>
        <div className="gw-heatmap-grid">
          <div className="gw-heatmap-weekdays">
            {[0, 1, 0, 3, 0, 5, 0, 7].map((weekday, row) => (
              <span key={row}>{weekday > 0 && formatWeekday(weekday)}</span>
            ))}
          </div>
          {weeks.map((week, column) => {
            const first = week.find((day) => day.date.endsWith('-01'));
            return (
              <div key={column}>
                <span>{first && formatMonth(first.date)}</span>
                {week.map(({ date, kind, count }) => (
                  <i
                    key={date}
                    data-kind={kind}
                    data-level={Math.min(count, DARKEST)}
                    title={`${formatDate(date, { weekday: true })} · ${count ? t('worked', { n: count }) : t(kind)}`}
                  />
                ))}
              </div>
            );
          })}
        </div>
      </div>
      <p className="gw-heatmap-legend" aria-hidden>
        <i data-level={2} /> {t('active')}
        <i data-kind="rest" /> {t('excused')}
        <i data-kind="missed" /> {t('missed')}
      </p>
    </div>
  );
}
