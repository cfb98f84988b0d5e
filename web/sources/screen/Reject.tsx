import type { SourceView } from '../../api.generated';
import { Button, ChoiceGroup, Dialog, Field, onKeys, TextInput, useDraft } from '../../lazy/page';
import { judge } from './judge';
import { t } from './messages';

const REASONS = ['tooHard', 'tooEasy', 'paid', 'dated', 'unreachable', 'offTopic'] as const;

export function Reject({ source, onClose }: { source: SourceView; onClose: () => void }) {
  const [reason = '', setReason] = useDraft<string>(`reject:${source.id}`);
  const options = REASONS.map((key) => ({ value: t(key), label: t(key) }));
  const stock = options.some(({ value }) => value === reason);
  const reject = async () => {
    onClose();
    if ((await judge(source, { verdict: 'rejected', reason })).ok) setReason(undefined);
  };
  const footer = (
    <Button variant="primary" onClick={reject}>
      {t('reject')}
    </Button>
  );
  return (
    <Dialog title={t('whyReject')} subtitle={source.title} size="small" footer={footer} onClose={onClose}>
      <div className="gw-stack">
        <ChoiceGroup
          label={t('reason')}
          hideLabel
          options={options}
          value={stock ? reason : null}
          onChange={setReason}
        />
        <Field label={t('ownReason')} help={t('moreBody')}>
          <TextInput
            maxLength={200}
            value={reason}
            onChange={setReason}
            onKeyDown={onKeys({ Enter: () => void reject() })}
          />
        </Field>
      </div>
    </Dialog>
  );
}
