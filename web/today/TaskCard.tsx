import type { TaskCard as Task, TaskRow } from '../api.generated';
import { dotted } from '../core/format';
import { openTask } from '../core/navigation';
import { TaskMenu, TaskMeta, Tick } from '../task';
import { t as words } from '../task/messages';
import { AskForNotes, hasReading, StudyNotes } from '../task/StudyNotes';
import { Button, Card, Disclosure, Facts, Icon, TextButton } from '../ui';
import { t } from './messages';

/** One of today's tasks. While it is open it shows all that is needed to do it; once done, only its evidence. */
export function TaskCard({ task, today, brief }: { task: Task; today: string; brief: boolean }) {
  return (
    <Card className="gw-today-card">
      <TaskLine task={task} today={today} />
      {task.done ? <Evidence task={task} /> : !task.skipped && !brief && <Instructions task={task} />}
    </Card>
  );
}

export function TaskLine({ task, today }: { task: TaskRow; today: string }) {
  return (
    <div className="gw-today-line" data-settled={task.done || task.skipped || undefined}>
      <Tick task={task} />
      <div className="gw-grow">
        <button type="button" className="gw-plain gw-today-action" onClick={() => openTask(task.id)}>
          {task.action}
        </button>
        <TaskMeta task={task} today={today} />
      </div>
      <TaskMenu task={task} />
    </div>
  );
}

function Instructions({ task }: { task: Task }) {
  const blockers = task.blockedBy.map(({ id, action }) => (
    <p key={id}>
      <TextButton onClick={() => openTask(id)}>{action}</TextButton>
    </p>
  ));
  return (
    <div className="gw-stack gw-today-body">
      <Facts
        facts={[
          [t('doThisToday'), task.lowered && <strong>{task.minimumVersion}</strong>],
          [words('reason'), task.reason],
          [words('dependsOn'), blockers.length > 0 && blockers],
          [words('method'), task.learn?.method],
          [words('doneCriteria'), !task.lowered && task.doneCriteria],
          [words('minimumVersion'), !task.lowered && task.minimumVersion],
        ]}
      />
      {hasReading(task) && (
        // Notes without links are usually the exercise's own material.
        <Disclosure title={words('notes')} defaultOpen={!task.learn?.links.length}>
          <StudyNotes task={task} />
        </Disclosure>
      )}
      <div className="gw-row">
        <EvidenceButton task={task} />
        {!hasReading(task) && <AskForNotes task={task} variant="ghost" />}
      </div>
    </div>
  );
}

function Evidence({ task }: { task: Task }) {
  const recorded = [task.evidencePreview, task.fileCount > 0 && t('files', { n: task.fileCount })];
  return (
    <div className="gw-row gw-today-body">
      <p className="gw-muted gw-today-evidence">{dotted(...recorded) || t('evidenceNudge')}</p>
      <EvidenceButton task={task} />
    </div>
  );
}

function EvidenceButton({ task }: { task: Task }) {
  return (
    <Button
      size="sm"
      variant="outline"
      icon={<Icon name="edit" />}
      onClick={() => openTask(task.id, { focusEvidence: true })}
    >
      {t(task.tier ? 'editEvidence' : 'addEvidence')}
    </Button>
  );
}
