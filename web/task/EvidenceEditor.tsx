import { useEffect, useRef, useState } from 'react';

import type { TaskDetail } from '../api.generated';
import { common } from '../core/messages';
import { Button, ChoiceGroup, DateInput, Field, Icon, Markdown, Notice, TextArea, TextInput } from '../ui';
import { TaskFiles } from './Files';
import { t } from './messages';
import type { TaskRecord } from './record';
import type { Uploads } from './uploads';

const TIERS = ['自述', '过程', '成果'] as const;

interface Props {
  task: TaskDetail;
  record: TaskRecord;
  uploads: Uploads;
  focused: boolean;
}

export function EvidenceEditor({ task, record, uploads, focused }: Props) {
  const [previewing, setPreviewing] = useState(false);
  const [note, picker] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLInputElement>(null)];
  useEffect(() => {
    if (!focused) return;
    note.current?.focus();
    note.current?.setSelectionRange(note.current.value.length, note.current.value.length);
  }, [focused, note]);
  const hasEvidence = record.text.trim() !== '' || task.files.length > 0;

  return (
    <div className="gw-stack gw-evidence">
      {record.conflict && <Conflict theirs={task.entry.evidence} record={record} />}
      <div className="gw-row">
        <h3 className="gw-grow">{t('evidence')}</h3>
        <Button size="sm" disabled={!record.text} onClick={() => setPreviewing(!previewing)}>
          {t(previewing ? 'keepWriting' : 'preview')}
        </Button>
        <Button
          size="sm"
          variant="outline"
          icon={<Icon name="clip" />}
          onClick={() => picker.current?.click()}
        >
          {t('addFile')}
        </Button>
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ target }) => {
            uploads.add(target.files);
            target.value = '';
          }}
        />
      </div>
      {previewing && record.text ? (
        <div className="gw-evidence-preview">
          <Markdown text={record.text} />
        </div>
      ) : (
        <TextArea
          ref={note}
          rows={9}
          aria-label={t('evidence')}
          placeholder={t('evidencePlaceholder')}
          value={record.text}
          onChange={record.type}
        />
      )}
      <TaskFiles task={task} />
      {uploads.underWay.map(({ name }, index) => (
        <p key={index} className="gw-muted" role="status">
          {t('uploading', { name })}
        </p>
      ))}
      {uploads.refusals.length > 0 && (
        <p className="gw-error" role="alert">
          {uploads.refusals.join('\n')}
        </p>
      )}
      <ChoiceGroup
        label={t(hasEvidence ? 'tier' : 'tierNeedsEvidence')}
        look="cards"
        disabled={!hasEvidence}
        options={TIERS.map((tier) => ({ value: tier, label: common(tier), description: t(tier) }))}
        value={hasEvidence ? (record.tier ?? TIERS[0]) : null}
        onChange={(tier) => record.edit({ tier })}
      />
      <div className="gw-evidence-fields">
        <Field label={t('date')}>
          <DateInput
            required
            min={task.earliestDate}
            max={task.today}
            value={record.date}
            onChange={(date) => record.edit({ date })}
          />
        </Field>
        <Field label={t('minutesSpent')}>
          <TextInput
            inputMode="numeric"
            placeholder={common('optional')}
            value={record.minutes}
            onChange={(minutes) => record.edit({ minutes })}
          />
        </Field>
      </div>
      {task.done && (
        <label className="gw-row">
          <input
            type="checkbox"
            checked={record.minimum}
            onChange={({ target }) => record.edit({ minimum: target.checked })}
          />
          {t('tickMinimum')}
        </label>
      )}
    </div>
  );
}

function Conflict({ theirs, record }: { theirs: string; record: TaskRecord }) {
  const actions = (
    <>
      <Button size="sm" variant="outline" onClick={() => record.overrule(`${theirs}\n\n${record.text}`)}>
        {t('keepBoth')}
      </Button>
      <Button size="sm" variant="outline" onClick={() => record.overrule(record.text)}>
        {t('keepMine')}
      </Button>
    </>
  );
  return (
    <div role="alert">
      <Notice tone="warning" icon="warning" title={t('conflict')} actions={actions}>
        {t('conflictBody')}
        <p className="gw-typed gw-evidence-theirs">{theirs || t('emptyNote')}</p>
      </Notice>
    </div>
  );
}
