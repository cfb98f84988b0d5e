import './Tick.css';

import { Icon } from '../ui';
import { type Standing, tick, untick } from './checkIn';

/** One click records a task. The box is named by the task's action. */
export function Tick({ task }: { task: Standing & { action: string } }) {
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
