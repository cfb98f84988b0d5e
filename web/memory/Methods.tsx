import { patch, useView, write } from '../api';
import type { MethodView } from '../api.generated';
import { formatDate, formatNumber } from '../core/format';
import { common } from '../core/messages';
import { ActionMenu, Badge, Card, Confirm, Field, Fold, Loaded, Switch, TextArea, TextInput } from '../ui';
import { EditDialog } from './EditDialog';
import { Grounds } from './MemoryRow';
import { t } from './messages';
import { useRow } from './useRow';
import { Versions } from './Versions';

export function Methods() {
  const view = useView('/methods');
  const titles = view.data?.methods.map(({ title }) => title).join(' · ');
  return (
    <Fold anchor="methods" title={t('methods')} summary={titles === '' ? t('noMethods') : titles}>
      <p className="gw-muted">{t('methodsAbout')}</p>
      <Loaded view={view}>
        {({ methods }) => methods.map((method) => <Method key={method.id} method={method} />)}
      </Loaded>
    </Fold>
  );
}

function Method({ method }: { method: MethodView }) {
  const { id, title, status } = method;
  const { row, dialog, open, close } = useRow<'edit' | 'compare' | 'remove', HTMLDivElement>();

  function use(enabled: boolean) {
    const switched: MethodView = { ...method, status: enabled ? 'on' : 'off' };
    const shown = patch('/methods', (view) => ({
      ...view,
      methods: view.methods.map((other) => (other.id === id ? switched : other)),
    }));
    void write('/methods/switch', { id, enabled }, { show: [shown] });
  }
  const reviews = method.reviews.map(({ date, total }) =>
    t('review', { date: formatDate(date), total: formatNumber(total) }),
  );

  return (
    <Card className="gw-stack gw-memory-summary">
      <div className="gw-memory-head" ref={row}>
        <div className="gw-row gw-grow">
          <h3>{title}</h3>
          <Badge>{t('version', { n: method.version })}</Badge>
          {status !== 'on' && <Badge tone="warning">{t(status)}</Badge>}
        </div>
        <Switch checked={status === 'on'} label={t('useMethod', { title })} onChange={use} />
        <ActionMenu
          label={t('actionsFor', { text: title })}
          actions={[
            { label: common('edit'), run: () => open('edit') },
            method.version > 1 && { label: t('compare'), run: () => open('compare') },
            { label: t('remove'), run: () => open('remove'), danger: true },
          ]}
        />
      </div>
      {status === 'withdrawn' && <p className="gw-muted">{t('withdrawnWhy')}</p>}
      <p className="gw-muted">{method.when}</p>
      <p className="gw-typed">{method.steps}</p>
      {reviews.length > 0 && <p className="gw-muted">{reviews.join(' · ')}</p>}
      <Grounds memories={method.memories} />

      {dialog === 'edit' && <Edit method={method} onClose={close} />}
      {dialog === 'compare' && <Versions method={method} onClose={close} />}
      {dialog === 'remove' && (
        <Confirm
          title={t('removeTitle')}
          action={t('remove')}
          onConfirm={() => write('/methods/remove', { id })}
          onClose={close}
        >
          {t('removeBody')}
        </Confirm>
      )}
    </Card>
  );
}

function Edit({ method, onClose }: { method: MethodView; onClose: () => void }) {
  const { id, title, when, steps } = method;
  return (
    <EditDialog
      title={t('editMethod')}
      draftKey={`method:${id}`}
      saved={{ title, when, steps }}
      base={method.version}
      save={(fields, base) =>
        write('/methods/edit', { id, base, ...fields }, { quiet: true, done: common('saved') })
      }
      onClose={onClose}
    >
      {(fields, change) => (
        <>
          <Field label={t('methodTitle')}>
            <TextInput
              data-modal-autofocus
              maxLength={200}
              value={fields.title}
              onChange={(typed) => change({ title: typed })}
            />
          </Field>
          <Field label={t('methodWhen')}>
            <TextInput maxLength={200} value={fields.when} onChange={(typed) => change({ when: typed })} />
          </Field>
          <Field label={t('methodSteps')} help={t('editHelp')}>
            <TextArea
              rows={6}
              maxLength={2000}
              value={fields.steps}
              onChange={(typed) => change({ steps: typed })}
            />
          </Field>
        </>
      )}
    </EditDialog>
  );
}
