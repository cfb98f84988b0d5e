/** The days and the other tasks that a task can be given. */

import type { PlanView } from '../api.generated';
import { dotted, formatDate, formatMinutes } from '../core/format';
import { common } from '../core/messages';
import { IconButton, Select } from '../ui';
import { t } from './messages';

export function dayOptions({ days, length, firstOpenDay }: PlanView, savedDay: number) {
  const options = Array.from({ length }, (_, index) => {
    const day = days[index];
    const label = dotted(
      day && formatDate(day.date, { weekday: true }),
      common('planDay', { n: index + 1 }),
      day?.rest && t('restDay'),
      day && day.minutes > 0 && t('dayLoad', { time: formatMinutes(day.minutes) }),
    );
    return { value: index + 1, label };
  });
  // Once the plan is over, every day is a past one.
  const first = firstOpenDay && firstOpenDay <= length ? firstOpenDay : 1;
  const open = options.filter(({ value }) => value >= first || value === savedDay);
  return open.some(({ value }) => value === savedDay)
    ? open
    : [{ value: savedDay, label: t('undated') }, ...open];
}

interface DependenciesProps {
  plan: PlanView;
  id: string | undefined;
  day: number;
  value: string[];
  onChange: (ids: string[]) => void;
}

export function Dependencies({ plan, id, day, value, onChange }: DependenciesProps) {
  const tasks = plan.phases.flatMap((phase) => phase.tasks);
  const earlier = tasks.filter(
    (task) => task.id !== id && !value.includes(task.id) && (!day || (task.day ?? Infinity) <= day),
  );
  const options = earlier.reverse().map((task) => ({ value: task.id, label: task.action }));
  return (
    <>
      {value.map((needed) => {
        const action = [...tasks, ...plan.retired].find((task) => task.id === needed)?.action ?? needed;
        return (
          <div key={needed} className="gw-row">
            <span className="gw-grow gw-muted">{action}</span>
            <IconButton
              icon="close"
              label={t('removeDependency', { action })}
              onClick={() => onChange(value.filter((other) => other !== needed))}
            />
          </div>
        );
      })}
      <Select
        options={[{ value: '', label: t('addDependency') }, ...options]}
        value=""
        onChange={(chosen) => chosen && onChange([...value, chosen])}
      />
    </>
  );
}
