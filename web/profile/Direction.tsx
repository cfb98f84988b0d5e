import { useState } from 'react';

import { useView, write } from '../api';
import type { Intake, ProfileView } from '../api.generated';
import { useDraft } from '../core/drafts';
import { onKeys } from '../core/keys';
import { Button, Confirm, Field, Icon, Loaded, Notice, TextInput } from '../ui';
import { t } from './messages';

/** The roles are buttons, since a radio group would change the direction with every arrow key. */
export function DirectionPicker({ profile, onChosen }: { profile: ProfileView; onChosen?: () => void }) {
  const { direction, hasPlan } = profile;
  const [draft, setDraft] = useDraft<string>('direction');
  const [error, setError] = useState<string>();
  const [doubted, setDoubted] = useState<{ name: string; choice: Intake }>();
  const typed = draft ?? (direction?.slug === 'custom' ? direction.name : '');

  const save = async (choice: Intake) => {
    const reply = await write('/intake', choice, { quiet: Boolean(choice.roleName) });
    setError(!reply.ok && choice.roleName ? reply.message : undefined);
    if (!reply.ok) return;
    setDraft(undefined);
    onChosen?.();
  };
  const choose = (name: string, choice: Intake) =>
    hasPlan && name !== direction?.name ? setDoubted({ name, choice }) : void save(choice);
  const chooseTyped = () => typed.trim() && choose(typed.trim(), { roleSlug: 'custom', roleName: typed });

  return (
    <>
      <Loaded view={useView('/roles')}>
        {({ roles, broken }) => (
          <>
            <div className="gw-roles">
              {roles.map(({ slug, name, positioning }) => (
                <button
                  key={slug}
                  type="button"
                  className="gw-plain"
                  aria-pressed={slug === direction?.slug}
                  onClick={() => choose(name, { roleSlug: slug })}
                >
                  <strong>{name}</strong>
                  <Icon name={slug === direction?.slug ? 'check' : 'right'} size={14} />
                  <span className="gw-muted">{positioning}</span>
                </button>
              ))}
            </div>
            {broken.map(({ file, problem }) => (
              <Notice key={file} tone="warning" icon="warning" title={t('brokenPack', { file })}>
                {problem}
              </Notice>
            ))}
          </>
        )}
      </Loaded>
      <Field label={t('customLabel')} help={t('customHelp')} error={error}>
        <div className="gw-own-role">
          <TextInput
            value={typed}
            placeholder={t('customHint')}
            onChange={setDraft}
            onKeyDown={onKeys({ Enter: chooseTyped })}
          />
          <Button variant="outline" disabled={!typed.trim()} onClick={chooseTyped}>
            {t('customUse')}
          </Button>
        </div>
      </Field>
      {doubted && (
        <Confirm
          title={t('switchTitle', { name: doubted.name })}
          action={t('switchAction')}
          onConfirm={() => save(doubted.choice)}
          onClose={() => setDoubted(undefined)}
        >
          {t('switchBody')}
        </Confirm>
      )}
    </>
  );
}
