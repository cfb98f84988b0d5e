import { useState } from 'react';

import type { SourceView, TaskName } from '../../api.generated';
import { Button, Dialog, patch, TextInput, useView, write } from '../../lazy/page';
import { t } from './messages';

interface Props {
  source: SourceView;
  /** The task that the search was for. */
  likely: TaskName | null | undefined;
  onClose: () => void;
}

export function Attach({ source, likely, onClose }: Props) {
  const [q, setQ] = useState('');
  // As they were on opening, so that a row does not jump when it is ticked.
  const [first] = useState([...(likely ? [likely] : []), ...source.tasks]);
  const found = useView('/mentions', { q }, { keepPrevious: true }).data?.mentions;
  const matches = (found ?? [])
    .filter(({ kind }) => kind === 'task')
    .map(({ id, name }) => ({ id, action: name }));
  const offered = q ? matches : [...first, ...matches];
  const tasks = offered.filter((task, index) => offered.findIndex(({ id }) => id === task.id) === index);

  const set = (task: TaskName, attached: boolean) => {
    const now = [...source.tasks.filter(({ id }) => id !== task.id), ...(attached ? [task] : [])];
    const show = patch('/research', (view) => ({
      ...view,
      sources: view.sources.map((other) => (other.id === source.id ? { ...other, tasks: now } : other)),
    }));
    const done = t(attached ? 'attached' : 'detached');
    void write('/research/attach', { source: source.id, taskId: task.id, attached }, { show: [show], done });
  };
  const footer = (
    <Button variant="primary" onClick={onClose}>
      {t('done')}
    </Button>
  );
  return (
    <Dialog title={t('attach')} subtitle={source.title} footer={footer} onClose={onClose}>
      <div className="gw-stack">
        <TextInput
          type="search"
          aria-label={t('findTask')}
          placeholder={t('findTask')}
          maxLength={200}
          value={q}
          onChange={setQ}
        />
        <ul className="gw-list gw-source-rows">
          {tasks.map((task) => (
            <li key={task.id}>
              <label className="gw-source-check gw-grow">
                <input
                  type="checkbox"
                  checked={source.tasks.some(({ id }) => id === task.id)}
                  onChange={(event) => set(task, event.target.checked)}
                />
                {task.action}
              </label>
            </li>
          ))}
        </ul>
        {found && !tasks.length && <p className="gw-muted">{t('noTask')}</p>}
      </div>
    </Dialog>
  );
}
