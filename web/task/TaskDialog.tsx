import './TaskDialog.css';

import { useState } from 'react';

import { type Refusal, useView } from '../api';
import type { TaskDetail } from '../api.generated';
import { CoachStatus } from '../coach';
import { onKeys } from '../core/keys';
import { common } from '../core/messages';
import { closeTask, openTask } from '../core/navigation';
import { toast } from '../core/toasts';
import { FindForTask } from '../sources/entry';
import { Badge, Button, Dialog, Facts, Markdown, TextButton } from '../ui';
import { skip } from './checkIn';
import { EvidenceEditor } from './EvidenceEditor';
import { TaskFiles } from './Files';
import { t } from './messages';
import { hasDraft, useRecord } from './record';
import { AskForNotes, hasReading, notesMessage, StudyNotes } from './StudyNotes';
import { TaskMeta } from './TaskMeta';
import { Tick } from './Tick';
import { useUploads } from './uploads';

/** One task in full, with its evidence. */
export function TaskDialog({ id, focusEvidence }: { id: string; focusEvidence: boolean }) {
  const view = useView('/task', { id });
  if (view.data?.where === 'current') return <CurrentTask task={view.data} focusEvidence={focusEvidence} />;
  if (view.data) return <PastTask task={view.data} where={view.data.where} />;
  if (!view.error) return null;
  return (
    <Dialog title={t('task')} size="small" onClose={closeTask}>
      <p className="gw-error">{view.error.message}</p>
    </Dialog>
  );
}

function CurrentTask({ task, focusEvidence }: { task: TaskDetail; focusEvidence: boolean }) {
  const [record, uploads] = [useRecord(task), useUploads(task.id)];
  const [refusal, setRefusal] = useState<Refusal>();

  const save = async (ticking?: { minimum?: boolean }) => {
    if (record.conflict) return;
    const refused = await record.save(ticking);
    // A conflict explains itself above the note.
    setRefusal(refused?.status === 409 ? undefined : refused);
    if (!refused && !hasDraft(task.id)) closeTask();
  };
  const finish = () => void save(task.done ? undefined : {});
  const close = () => {
    closeTask();
    if (!hasDraft(task.id)) return;
    const reopen = { label: t('keepWriting'), run: () => openTask(task.id, { focusEvidence: true }) };
    toast({ tone: 'reminder', text: t('draftKept'), actions: [reopen] });
  };

  const unsaved = (
    <>
      {t('draftHere')} <TextButton onClick={record.discard}>{t('discard')}</TextButton>
    </>
  );
  const footer = (
    <>
      {!task.done && (
        <Button onClick={() => skip(task, !task.skipped)}>{t(task.skipped ? 'unskip' : 'skip')}</Button>
      )}
      <p className={`gw-task-state ${refusal ? 'gw-error' : 'gw-muted'}`} role={refusal && 'alert'}>
        {refusal ? common('notSaved', { why: refusal.message }) : record.unsaved && unsaved}
      </p>
      {!task.done && (
        <Button variant="outline" disabled={!record.unsaved || record.conflict} onClick={() => save()}>
          {t('saveOnly')}
        </Button>
      )}
      <Button variant="primary" disabled={record.conflict} onClick={finish}>
        {task.done ? common('save') : t('saveAndTick')}
      </Button>
    </>
  );

  return (
    // Events of the dialog's portal bubble to here, so a file can be pasted or dropped anywhere on it.
    <div hidden {...uploads.target} onKeyDown={onKeys({ 'Mod+Enter': finish })}>
      <Dialog
        title={task.action}
        size="large"
        lead={<Tick task={task} />}
        subtitle={<TaskMeta task={task} today={task.today} />}
        footer={footer}
        onClose={close}
      >
        <div className="gw-task-columns">
          <Brief task={task} onMinimum={task.done ? undefined : () => save({ minimum: true })} />
          <EvidenceEditor task={task} record={record} uploads={uploads} focused={focusEvidence} />
        </div>
        {uploads.dragging && <div className="gw-task-drop">{t('dropHere')}</div>}
      </Dialog>
    </div>
  );
}

function PastTask({ task, where }: { task: TaskDetail; where: Exclude<TaskDetail['where'], 'current'> }) {
  const subtitle = (
    <TaskMeta task={task} today={task.today}>
      <Badge>{t(where)}</Badge>
    </TaskMeta>
  );
  return (
    <Dialog title={task.action || t('lostTask')} size="large" subtitle={subtitle} onClose={closeTask}>
      <div className="gw-task-columns">
        <Brief task={task} />
        <div className="gw-stack gw-evidence">
          <h3>{t('evidence')}</h3>
          {task.tier ? (
            <Markdown text={task.entry.evidence} />
          ) : (
            <p className="gw-muted">{t('noEvidence')}</p>
          )}
          <TaskFiles task={task} />
        </div>
      </div>
    </Dialog>
  );
}

function Brief({ task, onMinimum }: { task: TaskDetail; onMinimum?: () => void }) {
  const needed = task.dependsOn.map(({ id, action }) => (
    <p key={id}>
      <TextButton onClick={() => openTask(id)}>{action}</TextButton>
    </p>
  ));
  const minimum = task.minimumVersion && (
    <>
      <p>{task.minimumVersion}</p>
      {onMinimum && <TextButton onClick={onMinimum}>{t('tickMinimum')}</TextButton>}
    </>
  );
  return (
    <div className="gw-stack gw-task-brief">
      <Facts
        facts={[
          [t('reason'), task.reason],
          [t('method'), task.learn?.method],
          [t('doneCriteria'), task.doneCriteria],
          [t('minimumVersion'), minimum],
          [t('acceptableEvidence'), task.acceptableEvidence],
          [t('dependsOn'), needed.length > 0 && needed],
          [t('notes'), hasReading(task) && <StudyNotes task={task} />],
        ]}
      />
      {task.where === 'current' && (
        <div className="gw-row">
          <AskForNotes task={task} variant="outline" />
          <FindForTask id={task.id} />
        </div>
      )}
      <CoachStatus message={notesMessage(task)} />
    </div>
  );
}
