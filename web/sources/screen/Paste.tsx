import { useState } from 'react';

import type { Refusal } from '../../api';
import type { Pasted } from '../../api.generated';
import { Button, Dialog, Field, Icon, TextArea, useDraft, write } from '../../lazy/page';
import { t } from './messages';

export function Paste({ onClose }: { onClose: () => void }) {
  const [texts = [''], setTexts] = useDraft<string[]>('postings');
  const [refusal, setRefusal] = useState<Refusal>();
  const filled = texts.filter((text) => text.trim());
  const add = async () => {
    // Without the blank boxes, a problem's index is its box's.
    setTexts(filled);
    const done = ({ added: n, repeats }: Pasted) =>
      repeats ? t('addedRepeats', { n, repeats }) : t('added', { n });
    const reply = await write(
      '/postings',
      { postings: filled.map((text) => ({ text })) },
      { quiet: true, done },
    );
    if (!reply.ok) return setRefusal(reply);
    setTexts(undefined);
    onClose();
  };
  const errors = texts.map((_, index) => refusal?.at(`postings[${index}].text`));
  const footer = (
    <>
      <Button icon={<Icon name="plus" />} onClick={() => setTexts([...texts, ''])}>
        {t('another')}
      </Button>
      <Button variant="primary" disabled={!filled.length} onClick={add}>
        {t('add')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('paste')} subtitle={t('pasteHelp')} footer={footer} onClose={onClose}>
      <div className="gw-stack gw-paste">
        {texts.map((text, index) => (
          <Field key={index} label={t('postingN', { n: index + 1 })} error={errors[index]}>
            <TextArea
              data-modal-autofocus
              autoFocus={index > 0 && !text}
              rows={5}
              value={text}
              onChange={(typed) => setTexts(texts.map((other, at) => (at === index ? typed : other)))}
            />
          </Field>
        ))}
        {refusal && !errors.some(Boolean) && (
          <p className="gw-error" role="alert">
            {refusal.message}
          </p>
        )}
      </div>
    </Dialog>
  );
}
