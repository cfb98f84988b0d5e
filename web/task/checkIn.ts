/** Recording work on a task, the same from every list and from its dialog. */

import { patch, type Patch, write } from '../api';
import type { TaskRow } from '../api.generated';
import { formatDate } from '../core/format';
import { t } from './messages';

export type Standing = Pick<TaskRow, 'id' | 'done' | 'doneDate' | 'skipped'> & { minimum?: boolean };

/** Ticks a task, at its minimum version or for an earlier date if asked. */
export function tick(task: Standing, how: { minimum?: boolean; date?: string } = {}) {
  const done = how.date
    ? t('tickedOn', { date: formatDate(how.date) })
    : t(how.minimum ? 'tickedMinimum' : 'ticked');
  return write(
    '/checkin',
    { taskId: task.id, done: true, ...how },
    { show: shown(task.id, { done: true, skipped: false }), done, undo: () => restore(task) },
  );
}

export function untick(task: Standing) {
  return write(
    '/checkin',
    { taskId: task.id, done: false },
    { show: shown(task.id, { done: false }), done: t('unticked'), undo: () => restore(task) },
  );
}

export function skip(task: Standing, skipped: boolean) {
  const done = t(skipped ? 'skippedToast' : 'unskippedToast');
  return write(
    '/checkin',
    { taskId: task.id, skipped },
    { show: shown(task.id, { skipped }), done, undo: () => restore(task) },
  );
}

/** A completion comes back on its own date, since the streak depends on it. */
function restore({ id, done, doneDate, skipped, minimum }: Standing) {
  return write(
    '/checkin',
    { taskId: id, done, date: doneDate, skipped, minimum },
    { show: shown(id, { done, skipped }) },
  );
}

function shown(id: string, change: Partial<Standing>): Patch[] {
  const changed = <Task extends Standing>(task: Task): Task =>
    task.id === id ? { ...task, ...change } : task;
  return [
    patch('/task', changed),
    patch('/plan', (plan) => ({
      ...plan,
      phases: plan.phases.map((phase) => ({ ...phase, tasks: phase.tasks.map(changed) })),
    })),
    patch('/today', (today) => ({
      ...today,
      tasks: today.tasks.map(changed),
      waiting: today.waiting.map(changed),
      upcoming: today.upcoming.map(changed),
    })),
  ];
}
