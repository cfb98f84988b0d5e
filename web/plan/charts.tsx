import type { WeekBar } from '../api.generated';
import { dotted } from '../core/format';
import { common } from '../core/messages';
import { Hint, Section } from '../ui';
import { t } from './messages';

const TIERS = [
  ['成果', 'success'],
  ['过程', 'info'],
  ['自述', 'neutral'],
  ['无证据', undefined],
] as const;

/** A week with no tasks is a stub: it has no rate, which is not a rate of zero. */
export function WeeklyBars({ weeks }: { weeks: WeekBar[] }) {
  const [first, last] = [weeks[0], weeks.at(-1)];
  if (!first || !last) return null;
  const describe = (bar: WeekBar) =>
    dotted(t('week', { n: bar.week }), bar.total ? t('tally', bar) : t('noTasks'));
  const current = weeks.find((bar) => bar.current);
  return (
    <Section
      title={t('weekly')}
      aside={<Hint about={t('weekly')}>{t('weeklyRule')}</Hint>}
      description={current && describe(current)}
    >
      <div>
        <svg
          className="gw-week-bars"
          viewBox={`0 0 ${weeks.length} 1`}
          preserveAspectRatio="none"
          role="img"
          aria-label={weeks.map(describe).join('; ')}
        >
          {weeks.map((bar, index) => {
            const column = (height: number) => (
              <rect x={index + 0.14} y={1 - height} width={0.72} height={height} />
            );
            return (
              <g key={bar.week} data-current={bar.current || undefined}>
                <title>{describe(bar)}</title>
                {column(bar.rate === null ? 0.03 : 1)}
                {column(bar.rate ?? 0)}
              </g>
            );
          })}
        </svg>
        <p className="gw-muted gw-week-axis" aria-hidden>
          <span>{t('week', { n: first.week })}</span>
          {last !== first && <span>{t('week', { n: last.week })}</span>}
        </p>
      </div>
    </Section>
  );
}

export function EvidenceTiers({ evidence }: { evidence: Record<string, number> }) {
  const any = Object.values(evidence).some(Boolean);
  return (
    <Section
      title={t('evidence')}
      aside={<Hint about={t('evidence')}>{t('evidenceRule')}</Hint>}
      description={!any && t('noEvidence')}
    >
      {any && <TierBar evidence={evidence} />}
    </Section>
  );
}

export function TierBar({ evidence }: { evidence: Record<string, number> }) {
  const tiers = TIERS.flatMap(([tier, tone]) =>
    evidence[tier] ? [{ tier, tone, count: evidence[tier] }] : [],
  );
  return (
    <div className="gw-tiers">
      <div>
        {tiers.map(({ tier, tone, count }) => (
          <i key={tier} data-tone={tone} style={{ flexGrow: count }} />
        ))}
      </div>
      <ul className="gw-row gw-muted">
        {tiers.map(({ tier, tone, count }) => (
          <li key={tier}>
            <i data-tone={tone} /> {common(tier)} {count}
          </li>
        ))}
      </ul>
    </div>
  );
}
