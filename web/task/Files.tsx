import './Files.css';

import type { ReactNode } from 'react';

import { apiUrl, patch, write } from '../api';
import type { FileView, TaskDetail } from '../api.generated';
import { formatBytes } from '../core/format';
import { Disclosure, Icon, IconButton } from '../ui';
import { t } from './messages';

/** Pictures open in a new tab. Any other file downloads, and is never shown in the page. */
export function Files({ files, action }: { files: FileView[]; action?: (file: FileView) => ReactNode }) {
  if (!files.length) return null;
  return (
    <ul className="gw-files">
      {files.map((file) => {
        const href = apiUrl('/evidence', { file: file.file });
        return (
          <li key={file.file}>
            <a
              href={href}
              title={file.name}
              {...(file.picture ? { target: '_blank' } : { download: file.name })}
            >
              <span className="gw-file-face">
                {file.picture ? <img src={href} alt="" loading="lazy" /> : <Icon name="file" size={18} />}
              </span>
              <span className="gw-file-name">
                {file.name}
                <small>{formatBytes(file.bytes)}</small>
              </span>
            </a>
            {action?.(file)}
          </li>
        );
      })}
    </ul>
  );
}

/** A task's files with its trash. Nothing is ever deleted for good. */
export function TaskFiles({ task }: { task: TaskDetail }) {
  const restore = ({ file }: FileView) => write('/evidence-restore', { taskId: task.id, file });
  const remove = (removed: FileView) => {
    const without = patch('/task', (view) => ({
      ...view,
      files: view.files.filter(({ file }) => file !== removed.file),
    }));
    const options = { show: [without], done: t('fileRemoved'), undo: () => restore(removed) };
    return write('/evidence-remove', { taskId: task.id, file: removed.file }, options);
  };
  return (
    <>
      <Files
        files={task.files}
        action={(file) => (
          <IconButton icon="trash" label={t('removeFile', file)} onClick={() => remove(file)} />
        )}
      />
      {task.trash.length > 0 && (
        <Disclosure title={t('trash', { n: task.trash.length })}>
          <Files
            files={task.trash}
            action={(file) => (
              <IconButton icon="undo" label={t('restoreFile', file)} onClick={() => restore(file)} />
            )}
          />
        </Disclosure>
      )}
    </>
  );
}
