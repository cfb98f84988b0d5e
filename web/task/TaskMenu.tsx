import type { TaskRow } from '../api.generated';
import { mentionToCoach, referenceTo, useCoachAbsence } from '../coach';
import { formatDate } from '../core/format';
import { editedTask, openTask } from '../core/navigation';
import { ActionMenu } from '../ui';
import { skip, tick } from './checkIn';
import { t } from './messages';

/** What else can happen to a task on a real day. */
export function TaskMenu({ task }: { task: TaskRow }) {
  const { done, skipped, due } = task;
  const discuss = () => mentionToCoach(referenceTo({ kind: 'task', id: task.id, name: task.action }));
  const hasCoach = useCoachAbsence() === undefined;
  return (
    <ActionMenu
      label={t('actionsFor', { action: task.action })}
      actions={[
        { label: t('open'), run: () => openTask(task.id) },
        !done && { label: t('tickMinimum'), run: () => tick(task, { minimum: true }) },
        !done &&
          task.overdue &&
          due !== null && {
            label: t('tickOnDue', { date: formatDate(due) }),
            run: () => tick(task, { date: due }),
          },
        !done && { label: t(skipped ? 'unskip' : 'skip'), run: () => skip(task, !skipped) },
        !done && { label: t('move'), run: () => editedTask.set({ op: 'move', id: task.id }) },
        hasCoach && { label: t('discuss'), run: discuss },
      ]}
    />
  );
}
