/** Adding, editing, moving and bringing back a task. Only what the user changed is kept as a draft, and sent. */

import { useEffect, useState } from 'react';

import { type Refusal, useView, write } from '../api';
import type { Fault, PlanView, TaskDetail } from '../api.generated';
import { useDraft } from '../core/drafts';
import { onKeys } from '../core/keys';
import { common } from '../core/messages';
import { editedTask, type Editing } from '../core/navigation';
import { t as words } from '../task/messages';
import { Button, Dialog, Field, Select, TextArea, TextInput } from '../ui';
import { t } from './messages';
import { dayOptions, Dependencies } from './taskChoices';

const NO_CAPABILITY = '—';
const NO_DAY = 0;
const TEXTS = ['reason', 'doneCriteria', 'minimumVersion', 'acceptableEvidence'] as const;
const BLANK = {
  day: NO_DAY,
  action: '',
  capability: NO_CAPABILITY,
  minutes: '30',
  reason: '',
  doneCriteria: '',
  minimumVersion: '',
  acceptableEvidence: '',
  dependsOn: [] as string[],
};

type Values = typeof BLANK;

interface Props {
  plan: PlanView;
  editing: Editing;
  onClose: () => void;
}

export function TaskForm({ editing }: { editing: Editing }) {
  const plan = useView('/plan').data;
  if (!plan) return null;
  const rest = { plan, onClose: () => editedTask.set(null) };
  if (editing.op === 'add')
    return <Form {...rest} editing={editing} saved={{ ...BLANK, day: editing.day }} />;
  return <Existing {...rest} editing={editing} id={editing.id} />;
}

function Existing({ id, ...props }: Props & { id: string }) {
  const { data, error } = useView('/task', { id });
  if (data) return <Form {...props} id={id} saved={valuesOf(data)} />;
  if (!error) return null;
  return (
    <Dialog title={t(props.editing.op)} size="small" onClose={props.onClose}>
      <p className="gw-error">{error.message}</p>
    </Dialog>
  );
}

function valuesOf(task: TaskDetail): Values {
  return {
    ...task,
    day: task.day ?? NO_DAY,
    minutes: String(task.plannedMinutes),
    dependsOn: task.dependsOn.map(({ id }) => id),
  };
}

function Form({ plan, editing: { op }, id, saved, onClose }: Props & { id?: string; saved: Values }) {
  const [draft, setDraft] = useDraft<Partial<Values> & { change?: string }>(`task:${op}:${id ?? plan.id}`);
  const [refusal, setRefusal] = useState<Refusal>();
  const [saving, setSaving] = useState(false);
  useEffect(() => {
    if (refusal) document.querySelector<HTMLElement>('.gw-dialog [aria-invalid=true]')?.focus();
  }, [refusal]);
  const values = { change: '', ...saved, ...draft };
  const whole = op === 'add' || op === 'update';
  const ready = !saving && (op === 'add' || op === 'restore' || draft !== undefined);

  const bind = <Name extends keyof typeof values>(name: Name) => ({
    value: values[name],
    onChange: (value: (typeof values)[Name]) => setDraft({ ...draft, [name]: value }),
  });
  const discard = () => {
    setDraft(undefined);
    onClose();
  };
  const save = async () => {
    if (!ready) return;
    const { change, minutes, ...fields } = op === 'add' ? values : { ...draft };
    const edit = {
      ...fields,
      op,
      id,
      day: fields.day || undefined,
      minutes: minutes === undefined ? undefined : Number(minutes),
    };
    setSaving(true);
    const reply = await write('/plan', { change, edits: [edit] }, { quiet: true, done: t(`${op}Done`) });
    setSaving(false);
    if (reply.ok) discard();
    else setRefusal(reply);
  };

  const shown: string[] = whole ? [...Object.keys(BLANK), 'change'] : ['day', 'change'];
  const errors = new Map(refusal?.problems.map(byField));
  const elsewhere = [...errors].flatMap(([field, message]) => (shown.includes(field) ? [] : message));
  const footer = (
    <>
      <p className="gw-error gw-grow" role={refusal && 'alert'}>
        {errors.size ? elsewhere.join('\n') || t('fixFields') : refusal?.message}
      </p>
      <Button variant="outline" onClick={discard}>
        {common('cancel')}
      </Button>
      <Button variant="primary" disabled={!ready} onClick={save}>
        {common('save')}
      </Button>
    </>
  );
  const day = (
    <Field label={t('day')} error={errors.get('day')}>
      <Select
        data-modal-autofocus={!whole || undefined}
        options={dayOptions(plan, saved.day)}
        {...bind('day')}
      />
    </Field>
  );
  const capabilities = [...plan.capabilities, { id: NO_CAPABILITY, name: t('noCapability') }];

  return (
    <div hidden onKeyDown={onKeys({ 'Mod+Enter': () => void save() })}>
      <Dialog
        title={t(op)}
        subtitle={!whole && saved.action}
        size={whole ? 'medium' : 'small'}
        footer={footer}
        onClose={onClose}
      >
        {whole ? (
          <>
            <Field label={t('action')} error={errors.get('action')}>
              <TextArea data-modal-autofocus rows={1} placeholder={t('actionHint')} {...bind('action')} />
            </Field>
            <div className="gw-task-form-pair">
              {day}
              <Field label={t('minutes')} error={errors.get('minutes')}>
                <TextInput type="number" min={15} max={60} {...bind('minutes')} />
              </Field>
            </div>
            <Field label={t('capability')} error={errors.get('capability')}>
              <Select
                options={capabilities.map(({ id, name }) => ({ value: id, label: name }))}
                {...bind('capability')}
              />
            </Field>
            {TEXTS.map((name) => (
              <Field key={name} label={words(name)} error={errors.get(name)}>
                <TextArea rows={1} placeholder={t(`${name}Hint`)} {...bind(name)} />
              </Field>
            ))}
            <Field label={words('dependsOn')} optional error={errors.get('dependsOn')}>
              <Dependencies plan={plan} id={id} day={values.day} {...bind('dependsOn')} />
            </Field>
          </>
        ) : (
          day
        )}
        <Field label={t('change')} optional error={errors.get('change')}>
          <TextInput {...bind('change')} />
        </Field>
      </Dialog>
    </div>
  );
}

function byField({ path, code, message }: Fault): [field: string, message: string] {
  // A day that is too full is a fault of the whole plan, but here the choice of day is what mends it.
  if (code === 'day_overloaded') return ['day', message];
  // The sidecar quotes what it received, which reads oddly beside an empty box.
  return [path.replace('edits[0].', ''), code === 'text_needed' ? t('blank') : message];
}
