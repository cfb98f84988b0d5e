import type { Rate, Today } from '../api.generated';
import { formatPercent } from '../core/format';
import { Hint, Meter, Section } from '../ui';
import { t } from './messages';

export function Readings({ today, compact = false }: { today: Today; compact?: boolean }) {
  const streak = today.streak ? t('streak', { n: today.streak }) : t('noStreak');
  return (
    <Section title={t('readings')}>
      <div className="gw-readings">
        <p>
          <span className={today.streak ? 'gw-streak' : undefined}>{streak}</span>{' '}
          <Hint about={streak}>{t('streakRule')}</Hint>
        </p>
        <Reading name="due" rate={today.due} />
        {!compact && today.status === 'running' && today.week.total > 0 && (
          <Reading name="week" rate={today.week} />
        )}
        {!compact && today.completion.total > 0 && <Reading name="completion" rate={today.completion} />}
      </div>
    </Section>
  );
}

function Reading({ name, rate }: { name: 'due' | 'week' | 'completion'; rate: Rate }) {
  const sentence = rate.total ? t(name, rate) : t('noneDue');
  return (
    <div>
      <p className="gw-reading">
        <span className="gw-grow">
          {sentence} <Hint about={sentence}>{t(`${name}Rule`)}</Hint>
        </span>
        <span className="gw-muted">{formatPercent(rate.rate)}</span>
      </p>
      <Meter value={rate.rate} label={sentence} tone={name === 'due' ? 'info' : 'neutral'} />
    </div>
  );
}
