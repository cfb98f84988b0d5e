import type { TaskCard } from '../api.generated';
import { AskCoach } from '../coach';
import { formatDate } from '../core/format';
import { ExternalLink, Markdown } from '../ui';
import { t } from './messages';

type Task = Pick<TaskCard, 'id' | 'action' | 'learn'>;

/** Whether there is something to read, beyond how to start. */
export function hasReading({ learn }: Task): boolean {
  return Boolean(learn?.digest || learn?.links.length);
}

export function StudyNotes({ task: { learn } }: { task: Task }) {
  if (!learn) return null;
  return (
    <div className="gw-stack gw-notes">
      {learn.digest && <Markdown text={learn.digest} />}
      {learn.links.map(({ title, url, source }, index) => (
        <p key={index}>
          <ExternalLink href={url}>{title}</ExternalLink> <span className="gw-muted">{source}</span>
        </p>
      ))}
      {learn.foundAt && <p className="gw-muted">{t('foundAt', { date: formatDate(learn.foundAt) })}</p>}
    </div>
  );
}

export function notesMessage({ id, action }: Task): string {
  return t('notesMessage', { id, action });
}

export function AskForNotes({ task, variant }: { task: Task; variant: 'ghost' | 'outline' }) {
  return (
    <AskCoach size="sm" variant={variant} message={notesMessage(task)}>
      {t(hasReading(task) ? 'refreshNotes' : 'askNotes')}
    </AskCoach>
  );
}
