/** What lies behind and ahead of today, with the ways to get back on track. */

import { write } from '../api';
import type { TaskRow, Today } from '../api.generated';
import { goTo } from '../core/navigation';
import { Button, Disclosure, Notice, Section, TextButton } from '../ui';
import { t } from './messages';
import { TaskLine } from './TaskCard';

/** Offered above the day's tasks when the user has fallen behind. Less work leads, because it also reschedules. */
export function CatchUp({ today: { steps } }: { today: Today }) {
  const offers = (['lighten', 'reschedule'] as const).flatMap((id) => {
    const step = steps.find((offered) => offered.id === id);
    return step ? [{ ...step, id }] : [];
  });
  if (!offers[0]) return null;
  const actions = offers.map(({ id }, index) => (
    <Button
      key={id}
      size="sm"
      variant={index === 0 ? 'primary' : 'outline'}
      onClick={() => write(`/${id}`, {}, { done: t(`${id}Done`) })}
    >
      {t(id)}
    </Button>
  ));
  return (
    <Notice tone="info" title={t('behind')} actions={actions}>
      {offers[0].reason}
    </Notice>
  );
}

/** Folded, so that a backlog never outweighs today. */
export function Overdue({ today }: { today: Today }) {
  if (today.waitingCount === 0) return null;
  const unlisted = today.waitingCount - today.waiting.length;
  return (
    <Disclosure title={t('waiting', { n: today.waitingCount })}>
      <Rows tasks={today.waiting} today={today.today} />
      {unlisted > 0 && (
        <p className="gw-muted gw-today-more">
          <TextButton onClick={() => goTo('plan')}>{t('moreWaiting', { n: unlisted })}</TextButton>
        </p>
      )}
    </Disclosure>
  );
}

export function Upcoming({ today }: { today: Today }) {
  if (today.upcoming.length === 0) return null;
  return (
    <Section title={t('upcoming')} description={t('upcomingBody')}>
      <Rows tasks={today.upcoming} today={today.today} />
    </Section>
  );
}

function Rows({ tasks, today }: { tasks: TaskRow[]; today: string }) {
  return (
    <ul className="gw-list gw-today-rows">
      {tasks.map((task) => (
        <li key={task.id}>
          <TaskLine task={task} today={today} />
        </li>
      ))}
    </ul>
  );
}
