/** One phase, week by week. Only open weeks are drawn, so a plan of any size stays quick. */

import { write } from '../api';
import type { PhaseView, PlanView, TaskRow, Week } from '../api.generated';
import { AskCoach } from '../coach';
import { dotted } from '../core/format';
import { common } from '../core/messages';
import { editedTask, openTask } from '../core/navigation';
import { TaskMeta, Tick } from '../task';
import { t as words } from '../task/messages';
import { ActionMenu, Badge, Button, Facts, Fold, Icon, Notice, Section, useAnchor } from '../ui';
import { t } from './messages';
import { formatDays, formatSpan } from './words';

/** It sorts after every real week. */
const UNDATED = Infinity;

export function Phase({ plan, phase }: { plan: PlanView; phase: PhaseView }) {
  const { number, name, days, dates, completion } = phase;
  const weeks = byWeek(phase);
  const current = plan.weeks.find((bar) => bar.current)?.week;
  const opened = weeks.find(({ week }) => week === current) ?? weeks[0];
  const day = Math.min(Math.max(plan.firstOpenDay ?? 1, days[0]), days[1]);
  const add = (
    <Button
      size="sm"
      variant="outline"
      icon={<Icon name="plus" />}
      onClick={() => editedTask.set({ op: 'add', day })}
    >
      {t('add')}
    </Button>
  );
  return (
    <Section
      title={t('phase', { n: number, name })}
      description={dotted(
        dates ? formatSpan(...dates) : formatDays(days),
        completion.total > 0 && t('tally', completion),
      )}
      actions={add}
    >
      <Facts
        facts={[
          [t('phaseGoal'), phase.goal],
          [t('project'), phase.project],
          [t('criteria'), phase.criteria],
        ]}
      />
      <div className="gw-list gw-plan-weeks">
        {weeks.map(({ week, outline, tasks }) => (
          <Fold
            key={week}
            title={
              week === UNDATED
                ? t('undated')
                : dotted(t('week', { n: week }), week === current && t('thisWeek'))
            }
            summary={outline?.theme}
            aside={
              tasks.length > 0 &&
              t('tally', { done: tasks.filter((task) => task.done).length, total: tasks.length })
            }
            defaultOpen={week === opened?.week}
          >
            <Facts
              facts={[
                [t('theme'), outline?.theme],
                [t('acceptance'), outline?.acceptance],
              ]}
            />
            <ul className="gw-plan-tasks">
              {tasks.map((task) => (
                <Row key={task.id} plan={plan} task={task} />
              ))}
            </ul>
          </Fold>
        ))}
      </div>
    </Section>
  );
}

function byWeek(phase: PhaseView) {
  const weeks = new Map<number, { week: number; outline?: Week; tasks: TaskRow[] }>(
    phase.weeks.map((outline) => [outline.week, { week: outline.week, outline, tasks: [] }]),
  );
  for (const task of phase.tasks) {
    const week = task.day ? Math.ceil(task.day / 7) : UNDATED;
    if (!weeks.has(week)) weeks.set(week, { week, tasks: [] });
    weeks.get(week)?.tasks.push(task);
  }
  return [...weeks.values()].sort((one, other) => one.week - other.week);
}

function Row({ plan, task }: { plan: PlanView; task: TaskRow }) {
  const { id, action } = task;
  const retire = () => write('/plan', { edits: [{ op: 'retire', id }] }, { done: t('retireDone') });
  return (
    <li data-settled={task.done || task.skipped || undefined}>
      <Tick task={task} />
      <div className="gw-grow">
        <button type="button" className="gw-plain" onClick={() => openTask(id)}>
          {action}
        </button>
        <TaskMeta task={task} today={plan.today}>
          {task.due === plan.today && !task.done && <Badge tone="info">{common('today')}</Badge>}
        </TaskMeta>
      </div>
      <ActionMenu
        label={words('actionsFor', { action })}
        actions={[
          { label: t('update'), run: () => editedTask.set({ op: 'update', id }) },
          { label: t('move'), run: () => editedTask.set({ op: 'move', id }) },
          { label: t('retire'), run: retire },
        ]}
      />
    </li>
  );
}

/** Gives the next unplanned days their tasks. */
export function Stretch({ plan, onPlanned }: { plan: PlanView; onPlanned: (day: number) => void }) {
  const n = plan.firstUnplannedDay;
  const actions = (day: number) => (
    <>
      {plan.hasPack && (
        <Button
          size="sm"
          variant="outline"
          onClick={async () => (await write('/stretch', {}, { done: t('stretched') })).ok && onPlanned(day)}
        >
          {t('stretch')}
        </Button>
      )}
      <AskCoach
        size="sm"
        message={t('stretchMessage', { n: day })}
        onOutcome={(outcome) => outcome === 'changed' && onPlanned(day)}
      >
        {t('stretchCoach')}
      </AskCoach>
    </>
  );
  return (
    <div className="gw-section" tabIndex={-1} ref={useAnchor<HTMLDivElement>('stretch')}>
      {n ? (
        <Notice icon="calendar" title={t('unplanned', { n })} actions={actions(n)}>
          {t('unplannedBody')}
        </Notice>
      ) : (
        plan.status === 'running' && <p className="gw-muted">{t('allPlanned')}</p>
      )}
    </div>
  );
}
