/** What lies behind and ahead of today, with the ways to get back on track. */

import { write } from '../api';
import type { TaskRow, Today } from '../api.generated';
import { goTo } from '../core/navigation';
import { Button, Notice, Section, TextButton } from '../ui';
import { t } from './messages';
import { TaskLine } from './TaskCard';

export function LessWork({ today }: { today: Today }) {
  const step = today.steps.find(({ id }) => id === 'lighten');
  if (!step) return null;
  const lighten = (
    <Button size="sm" variant="primary" onClick={() => write('/lighten', {}, { done: t('lightened') })}>
      {t('lighten')}
    </Button>
  );
  return (
    <Notice tone="info" title={step.label} actions={lighten}>
      {step.reason}
    </Notice>
  );
}

export function Overdue({ today, compact = false }: { today: Today; compact?: boolean }) {
  if (today.waitingCount === 0) return null;
  const offered = (step: string) => today.steps.some(({ id }) => id === step);
  const unlisted = today.waitingCount - today.waiting.length;
  const reschedule = offered('reschedule') && (
    <Button
      size="sm"
      variant={offered('lighten') ? 'outline' : 'primary'}
      onClick={() => write('/reschedule', {}, { done: t('rescheduled') })}
    >
      {t('reschedule')}
    </Button>
  );
  return (
    <Section
      anchor="reschedule"
      title={t('waiting', { n: today.waitingCount })}
      description={t(reschedule ? 'waitingBody' : 'waitingRest')}
      actions={reschedule}
    >
      {!compact && <Rows tasks={today.waiting} today={today.today} />}
      {!compact && unlisted > 0 && (
        <p className="gw-muted gw-today-more">
          <TextButton onClick={() => goTo('plan')}>{t('moreWaiting', { n: unlisted })}</TextButton>
        </p>
      )}
    </Section>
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
