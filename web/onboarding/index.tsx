import './onboarding.css';

import { useRef, useState } from 'react';

import { useView, write } from '../api';
import type { ProfileView } from '../api.generated';
import { inSample, showSample } from '../core/navigation';
import { useStore } from '../core/store';
import {
  answersOf,
  DirectionPicker,
  isAnswered,
  MissingModel,
  Questions,
  RatingList,
  tally,
} from '../profile';
import { Button, Loaded, TextButton } from '../ui';
import { t } from './messages';
import { NewPlan } from './NewPlan';

export { NewPlan };

const STEPS = ['direction', 'questions', 'rating', 'plan'] as const;

/** From nothing to a plan. Every answer is stored as it is given, so the path resumes from the data. */
export function FirstRun() {
  return <Loaded view={useView('/profile')}>{(profile) => <Path profile={profile} />}</Loaded>;
}

function resumeAt(profile: ProfileView): (typeof STEPS)[number] {
  if (!profile.direction) return 'direction';
  if (profile.ratedOn) return profile.unrecorded.length ? 'rating' : 'plan';
  return answersOf(profile).length < profile.questions.length ? 'questions' : 'rating';
}

function Path({ profile }: { profile: ProfileView }) {
  const { direction, model } = profile;
  const [reached, setReached] = useState(() => STEPS.indexOf(resumeAt(profile)));
  const [heading, sample] = [useRef<HTMLHeadingElement>(null), useStore(inSample)];
  const index = direction ? reached : 0;
  const step = STEPS[index] ?? 'plan';
  const important = model?.items.filter((item) => item.highWeight) ?? [];
  const items = important.length ? important : (model?.items ?? []);
  const begun = step === 'rating' ? items.some(isAnswered) : answersOf(profile).length > 0;

  const go = (to: number) => {
    if (step === 'rating' && begun) void write('/self-rating', { scores: {}, finish: true });
    setReached(to);
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('.gw-scroll')?.scrollTo(0, 0);
  };

  return (
    <div className="gw-stack gw-first-run">
      <Progress index={index} onPick={direction ? go : undefined} />
      <div className="gw-section-head">
        <div className="gw-first-run-title">
          <h2 ref={heading} tabIndex={-1}>
            {t(`${step}Title`)}
          </h2>
          <p className="gw-muted">{t(`${step}Body`)}</p>
        </div>
        {!sample && (step === 'direction' || step === 'plan') && (
          <TextButton onClick={() => showSample(true)}>{t('sample')}</TextButton>
        )}
      </div>
      {step === 'direction' && <DirectionPicker profile={profile} onChosen={() => go(1)} />}
      {step === 'questions' && <Questions profile={profile} />}
      {step === 'rating' &&
        (model ? <RatingList items={items} /> : <MissingModel name={direction?.name ?? ''} />)}
      {step === 'plan' && <NewPlan profile={profile} />}
      {(step === 'questions' || (step === 'rating' && model)) && (
        <div className="gw-row gw-first-run-foot">
          <Button variant="outline" onClick={() => go(index - 1)}>
            {t('back')}
          </Button>
          <p className="gw-muted gw-grow">{step === 'rating' && tally(items)}</p>
          <Button variant={begun ? 'primary' : 'outline'} onClick={() => go(index + 1)}>
            {t(begun ? 'next' : 'skip')}
          </Button>
        </div>
      )}
    </div>
  );
}

function Progress({ index, onPick }: { index: number; onPick?: (index: number) => void }) {
  return (
    <ol className="gw-first-run-steps" aria-label={t('steps')}>
      {STEPS.map((step, position) => (
        <li key={step} data-reached={position <= index || undefined}>
          <button
            type="button"
            className="gw-plain"
            aria-current={position === index ? 'step' : undefined}
            disabled={!onPick}
            onClick={() => onPick?.(position)}
          >
            {t(step)}
          </button>
        </li>
      ))}
    </ol>
  );
}
