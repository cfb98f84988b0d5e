/** The four questions, the route and the follow-ups. Each answer is saved by itself. */

import { useState } from 'react';

import { patch, write } from '../api';
import type { FollowUpField, IntakeQuestion, ProfileView } from '../api.generated';
import { draftStore, useDraft } from '../core/drafts';
import { onKeys } from '../core/keys';
import { ChoiceGroup, Field, TextInput } from '../ui';
import { t } from './messages';

export function Questions({ profile }: { profile: ProfileView }) {
  // A route is always in force, so the one that needs no choosing says so.
  const routes = profile.routes.map(({ name, label, note }, index) => ({
    value: name,
    label: index === 0 ? t('byDefault', { name: label }) : label,
    description: note,
  }));
  return (
    <div className="gw-stack gw-questions">
      {profile.questions.map((question) => (
        <Question key={question.key} question={question} />
      ))}
      <ChoiceGroup
        label={t('route')}
        look="cards"
        options={routes}
        value={profile.route}
        onChange={(route) =>
          write('/intake', { route }, { show: [patch('/profile', (view) => ({ ...view, route }))] })
        }
      />
    </div>
  );
}

function Question({ question: { key, title, options, answer } }: { question: IntakeQuestion }) {
  const save = (answer: IntakeQuestion['options'][number]['value']) => {
    const answered = patch('/profile', (view) => ({
      ...view,
      questions: view.questions.map((other) => (other.key === key ? { ...other, answer } : other)),
    }));
    return write('/intake', { intake: { [key]: answer } }, { show: [answered] });
  };
  return <ChoiceGroup label={title} options={options} value={answer} onChange={save} />;
}

/** What is asked depends on the first question, so that one stands in until it is answered. */
export function Background({ profile: { followUps, questions } }: { profile: ProfileView }) {
  return (
    <>
      <p className="gw-muted">{t('backgroundWhy')}</p>
      {followUps.length === 0 && questions[0] && <Question question={questions[0]} />}
      <div className="gw-follow-ups">
        {followUps.map((field) => (
          <FollowUp key={field.key} field={field} />
        ))}
      </div>
    </>
  );
}

function FollowUp({ field: { key, label, hint, required, options, answer } }: { field: FollowUpField }) {
  const draftKey = `background:${key}`;
  const [draft, setDraft] = useDraft<string>(draftKey);
  const [error, setError] = useState<string>();

  const save = async (text = draft) => {
    if (text === undefined) return;
    setDraft(text);
    const reply = await write('/background', { background: { [key]: text } }, { quiet: true });
    setError(reply.ok ? undefined : reply.message);
    if (reply.ok && draftStore(draftKey).get() === text) setDraft(undefined);
  };
  const shown = draft ?? answer;
  if (options.length > 0 && !error) {
    // The coach may have stored the user's own words, or the other language's.
    const offered = [...new Set([...options, shown])]
      .filter(Boolean)
      .map((value) => ({ value, label: value }));
    return <ChoiceGroup label={label} options={offered} value={shown} onChange={save} />;
  }
  return (
    <Field label={label} optional={!required} error={error}>
      <TextInput
        value={shown}
        placeholder={hint}
        onChange={setDraft}
        onBlur={() => save()}
        onKeyDown={onKeys({ Enter: () => void save() })}
      />
    </Field>
  );
}
