/** Looking back: the days that were active, and every piece of evidence. */

import type { Activity } from '../api.generated';
import { apiUrl, Card, common, DownloadLink, Hint, Loaded, Meter, Section, useView } from '../lazy/page';
import { Heatmap } from './Heatmap';
import { Journal } from './Journal';
import { t } from './messages';

const TONES = { 成果: 'success', 过程: 'info', 自述: 'neutral', 无证据: 'neutral' } as const;

export function WorkRecord() {
  return (
    <Loaded view={useView('/activity')}>
      {(activity) => (
        <>
          {activity.activeDays > 0 && <Overview activity={activity} />}
          <Journal />
        </>
      )}
    </Loaded>
  );
}

function Overview({ activity }: { activity: Activity }) {
  const sentence = t('activeDays', { n: activity.activeDays, streak: activity.streak });
  const done = Object.values(activity.evidence).reduce((sum, count) => sum + count, 0);
  return (
    <Section
      title={t('activity')}
      description={sentence}
      actions={<DownloadLink href={apiUrl('/checkins.csv')}>{t('download')}</DownloadLink>}
    >
      <Card className="gw-proof-overview">
        <Heatmap days={activity.days} label={sentence} />
        <div className="gw-proof-tiers">
          <h3>
            {t('tiers')} <Hint>{t('tiersRule')}</Hint>
          </h3>
          {(Object.keys(TONES) as (keyof typeof TONES)[]).map((tier) => {
            const count = activity.evidence[tier] ?? 0;
            return (
              <div key={tier}>
                <span>{common(tier)}</span>
                <Meter value={done ? count / done : null} label={common(tier)} tone={TONES[tier]} />
                <span className="gw-muted">{t('tasks', { n: count })}</span>
              </div>
            );
          })}
        </div>
      </Card>
    </Section>
  );
}
