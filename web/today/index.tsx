import './today.css';

import { useView } from '../api';
import type { Today } from '../api.generated';
import { dotted, formatDate } from '../core/format';
import { goTo } from '../core/navigation';
import { Inbox } from '../inbox';
import { FirstRun } from '../onboarding';
import { MissedQuestions } from '../review/Recall';
import { Button, EmptyState, Icon, Loaded, Section } from '../ui';
import { DayState } from './DayState';
import { CatchUp, Overdue, Upcoming } from './Lists';
import { t } from './messages';
import { NextSteps } from './NextSteps';
import { Readings } from './Readings';
import { TaskCard } from './TaskCard';

export function TodayTab() {
  return (
    <Loaded view={useView('/today')}>
      {(today) =>
        today.status === 'none' ? (
          <>
            <Inbox />
            <FirstRun />
          </>
        ) : (
          <div className="gw-today">
            <div className="gw-today-main">
              <Inbox />
              <Day today={today} />

              <Upcoming today={today} />
            </div>
            <div className="gw-today-aside">
              <NextSteps steps={today.steps} />
              <Readings today={today} />
            </div>
          </div>
        )
      }
    </Loaded>
  );
}

/** For the right-hand column. */
export function CompactToday() {
  return (
    <Loaded view={useView('/today')}>
      {(today) =>
        today.status === 'none' ? (
          <EmptyState title={t('noPlan')}>{t('noPlanBody')}</EmptyState>
        ) : (
          <>
            <Day today={today} compact />

            {today.tasks.every((task) => task.done || task.skipped) && <Upcoming today={today} />}
            <Readings today={today} compact />
          </>
        )
      }
    </Loaded>
  );
}

function Day({ today, compact = false }: { today: Today; compact?: boolean }) {
  const { tasks, phase } = today;
  const first = tasks.find((task) => !task.done && !task.skipped);
  const summary = [
    phase && t('phase', { n: phase.number, name: phase.name }),
    tasks.length > 0 && t('tally', { done: tasks.filter((task) => task.done).length, total: tasks.length }),
  ];
  const takeBreak = (
    <Button size="sm" icon={<Icon name="pause" />} onClick={() => goTo('plan', 'pause')}>
      {t('takeBreak')}
    </Button>
  );
  return (
    <Section
      anchor="check-in"
      title={t('heading', { date: formatDate(today.today, { weekday: true }) })}
      description={dotted(...summary)}
      actions={!compact && today.status === 'running' && takeBreak}
    >
      <CatchUp today={today} />
      {tasks.map((task) => (
        <TaskCard key={task.id} task={task} today={today.today} brief={compact && task !== first} />
      ))}
      {!first && <DayState today={today} />}
      <MissedQuestions count={today.recall} />
      <Overdue today={today} />
    </Section>
  );
}
