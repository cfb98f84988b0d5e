import { useState } from 'react';

import { write } from '../api';
import type { ProfileView } from '../api.generated';
import { AskCoach } from '../coach';
import { formatList, formatMinutes } from '../core/format';
import { goTo } from '../core/navigation';
import { MissingModel } from '../profile';
import { Button, Card, Facts } from '../ui';
import { t } from './messages';

/** What a new plan would be made from, and the two ways to get one. */
export function NewPlan({ profile }: { profile: ProfileView }) {
  const { direction, model, gaps, questions } = profile;
  const [building, setBuilding] = useState(false);
  if (!direction) return null;
  if (!model) return <MissingModel name={direction.name} />;

  const build = async () => {
    setBuilding(true);
    const reply = await write('/starter-plan', {}, { done: t('started') });
    setBuilding(false);
    if (reply.ok) goTo('today', 'check-in');
  };
  const answer = (key: string) => questions.find((question) => question.key === key)?.answer;
  const told = (key: string, value: string) => (answer(key) ? value : t('assumed', { value }));
  const weakest = formatList(gaps.priorities.slice(0, 3).map((item) => item.name));
  return (
    <Card className="gw-stack gw-new-plan">
      <Facts
        facts={[
          [t('aim'), direction.name],
          [t('length'), told('q4', t('days', { n: profile.horizon }))],
          [t(answer('q2') === 'D' ? 'weekends' : 'daily'), told('q2', formatMinutes(profile.dailyMinutes))],
          [t('route'), profile.routes.find((route) => route.name === profile.route)?.label],
          [t('first'), gaps.shortfall === null ? t('byImportance') : weakest],
        ]}
      />
      <div className="gw-row">
        {!model.generated && (
          <Button variant="primary" disabled={building} onClick={build}>
            {t('starter')}
          </Button>
        )}
        <AskCoach variant={model.generated ? 'primary' : 'outline'} message={t('coachMessage')}>
          {t('askCoach')}
        </AskCoach>
      </div>
      <p className="gw-muted">{t(model.generated ? 'coachOnly' : 'eitherWay')}</p>
    </Card>
  );
}
