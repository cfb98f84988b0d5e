import { write } from '../api';
import type { MemoryView } from '../api.generated';
import { common } from '../core/messages';
import { ChoiceGroup, Field, TextArea } from '../ui';
import { EditDialog } from './EditDialog';
import { t } from './messages';

export const LONGEST_MEMORY = 2000;

const KINDS = ['constraint', 'preference', 'sticking', 'worked', 'note'] as const;

export const kindName = (kind: MemoryView['kind']) => t(kind === 'note' ? 'other' : kind);

export function Correction({ memory, onClose }: { memory: MemoryView; onClose: () => void }) {
  const { id, text, kind, general } = memory;
  return (
    <EditDialog
      title={t('correctTitle')}
      draftKey={`memory:${id}`}
      saved={{ text, kind, thisDirection: !general }}
      base={text}
      save={(fields, was) =>
        write('/memory/correct', { id, was, ...fields }, { quiet: true, done: common('saved') })
      }
      onClose={onClose}
    >
      {(fields, change) => (
        <>
          <Field label={t('wording')} help={t('correctHelp')}>
            <TextArea
              data-modal-autofocus
              maxLength={LONGEST_MEMORY}
              value={fields.text}
              onChange={(typed) => change({ text: typed })}
            />
          </Field>
          <ChoiceGroup
            label={t('kind')}
            options={KINDS.map((value) => ({ value, label: kindName(value) }))}
            value={fields.kind}
            onChange={(chosen) => change({ kind: chosen })}
          />
          <ChoiceGroup
            label={t('scope')}
            options={(['general', 'oneDirection'] as const).map((value) => ({ value, label: t(value) }))}
            value={fields.thisDirection ? 'oneDirection' : 'general'}
            onChange={(chosen) => change({ thisDirection: chosen === 'oneDirection' })}
          />
        </>
      )}
    </EditDialog>
  );
}
