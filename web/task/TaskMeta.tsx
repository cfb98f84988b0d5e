import './TaskMeta.css';

import type { ReactNode } from 'react';

import type { TaskRow } from '../api.generated';
import { dotted, formatDate, formatDay, formatMinutes } from '../core/format';
import { common } from '../core/messages';
import { Badge } from '../ui';
import { t } from './messages';
import { useHasDraft } from './record';

interface Props {
  task: TaskRow & { minimum?: boolean };
  today: string;
  children?: ReactNode;
}

/** The line under a task's action: when, how long, what for, and where it stands. */
export function TaskMeta({ task, today, children }: Props) {
  const words = [when(task, today), formatMinutes(task.minutes), task.capabilityName];
  return (
    <div className="gw-row gw-muted gw-task-meta">
      <span>{dotted(...words)}</span>
      {task.overdue && task.due && !task.done && !task.skipped && (
        <Badge tone="warning">{t('dueOn', { date: formatDate(task.due) })}</Badge>
      )}
      {task.lowered && !task.done && <Badge tone="info">{t('lowered')}</Badge>}
      {task.minimum && task.done && <Badge>{t('didMinimum')}</Badge>}
      {task.skipped && <Badge>{t('skipped')}</Badge>}
      <TierBadge tier={task.tier} />
      {useHasDraft(task.id) && <Badge tone="warning">{t('draftBadge')}</Badge>}
      {children}
    </div>
  );
}

/** Nothing for today, nor for an overdue task, whose date is on its badge. */
function when({ done, doneDate, due, overdue }: TaskRow, today: string) {
  if (done) return doneDate && doneDate !== today && t('doneOn', { date: formatDate(doneDate) });
  return due && due !== today && !overdue && formatDay(due, today);
}

const TIER_TONES = { 自述: 'neutral', 过程: 'info', 成果: 'success' } as const;

export function TierBadge({ tier }: Pick<TaskRow, 'tier'>) {
  return tier && <Badge tone={TIER_TONES[tier]}>{t('tierBadge', { tier: common(tier) })}</Badge>;
}
