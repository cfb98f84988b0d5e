/** Adding, editing, moving and bringing back a task. Only what the user changed is kept as a draft, and sent. */

import { useState } from 'react';

import { type Refusal, useView, write } from '../api';
import type { PlanView, TaskDetail } from '../api.generated';
import { useDraft } from '../core/drafts';
import { formatDate, formatMinutes } from '../core/format';
import { onKeys } from '../core/keys';
import { common } from '../core/messages';
import { t as words } from '../task/messages';
import { Button, Dialog, Field, IconButton, Select, TextArea, TextInput } from '../ui';
import { t } from './messages';
import { dotted } from './words';

export type Editing = { op: 'add'; day: number } | { op: 'update' | 'move' | 'restore'; id: string };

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

export function TaskForm({ editing, ...rest }: Props) {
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
      day: values.day === saved.day && op === 'update' ? undefined : values.day || undefined,
    };
    setSaving(true);
    const reply = await write(
      '/plan',
      { change, edits: [{ ...edit, minutes: minutes === undefined ? undefined : Number(minutes) }] },
      { quiet: true, done: t(`${op}Done`) },
    );
    setSaving(false);
    if (reply.ok) discard();
    else setRefusal(reply);
  };

  const shown: string[] = whole ? [...Object.keys(BLANK), 'change'] : ['day', 'change'];
  const errors = new Map(refusal?.problems.map(({ path, code, message }) => [fieldOf(path, code), message]));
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

/** A day that is too full is a fault of the whole plan, but here the choice of day is what mends it. */
function fieldOf(path: string, code: string): string {
  return code === 'day_overloaded' ? 'day' : path.replace(/^edits\[0\]\./, '');
}

function dayOptions({ days, length, firstOpenDay }: PlanView, savedDay: number) {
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

function Dependencies({ plan, id, day, value, onChange }: DependenciesProps) {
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
