import './Tick.css';

import type { TaskRow } from '../api.generated';
import { Icon } from '../ui';
import { tick, untick } from './checkIn';

/** One click records a task. The box is named by the task's action. */
export function Tick({ task }: { task: Pick<TaskRow, 'id' | 'action' | 'done' | 'skipped'> }) {
  return (
    <span className="gw-tick">
      <input
        type="checkbox"
        aria-label={task.action}
        checked={task.done}
        onChange={() => (task.done ? untick(task) : tick(task))}
      />
      <Icon name="check" size={14} />
    </span>
  );
}
