import './profile.css';
import './rating.css';

import { useView } from '../api';
import type { ProfileView } from '../api.generated';
import { formatDate, formatList, formatMoment } from '../core/format';
import { CoachMemory } from '../memory';
import { Facts, Fold, Loaded } from '../ui';
import { DirectionPicker } from './Direction';
import { t } from './messages';
import { DiscardModel, MissingModel } from './Model';
import { Background, Questions } from './Questions';
import { Standing } from './Standing';
import { Strengths } from './Strengths';

export { DirectionPicker, MissingModel, Questions };
export { isAnswered, RatingList, tally } from './Rating';

/** The results lead, and the forms behind them fold away. */
export function ProfileTab() {
  return (
    <Loaded view={useView('/profile')}>
      {(profile) => (
        <>
          {profile.model && <Standing profile={profile} model={profile.model} />}
          {profile.direction && !profile.model && <MissingModel name={profile.direction.name} />}
          {profile.direction && <Strengths profile={profile} />}
          <Forms profile={profile} />
          <CoachMemory />
        </>
      )}
    </Loaded>
  );
}

export function answersOf({ questions }: ProfileView): string[] {
  return questions.flatMap(
    ({ options, answer }) => options.find(({ value }) => value === answer)?.label ?? [],
  );
}

function Forms({ profile }: { profile: ProfileView }) {
  const { direction, model, deadline, coachNotes } = profile;
  const answers = answersOf(profile);
  const unanswered = profile.questions.length - answers.length;
  const background = profile.followUps.map((field) => field.answer).filter(Boolean);
  return (
    <div className="gw-list">
      <Fold
        anchor="direction"
        title={t('direction')}
        summary={direction?.name ?? t('noDirection')}
        defaultOpen={!direction}
      >
        <DirectionPicker profile={profile} />
      </Fold>
      <Fold
        anchor="intake"
        title={t('intake')}
        summary={unanswered ? t('unanswered', { n: unanswered }) : answers.join(' · ')}
      >
        {profile.hasPlan && <p className="gw-muted">{t('intakeEffect')}</p>}
        <Questions profile={profile} />
        <Facts
          facts={[
            [t('deadline'), deadline && formatDate(deadline, { year: true })],
            [t('constraints'), formatList(profile.constraints)],
          ]}
        />
      </Fold>
      <Fold
        anchor="background"
        title={t('background')}
        summary={background.join(' · ') || t('backgroundEmpty')}
      >
        <Background profile={profile} />
      </Fold>
      {model?.generated && (
        <Fold
          anchor="capability-model"
          title={t('model')}
          summary={t('modelCount', { n: model.items.length })}
        >
          <p className="gw-muted">{direction?.positioning}</p>
          <DiscardModel />
        </Fold>
      )}
      {coachNotes.length > 0 && (
        <Fold title={t('coachLog')} summary={t('entries', { n: coachNotes.length })}>
          {coachNotes.map(({ at, text }, index) => (
            <div key={index}>
              <p>{text}</p>
              <p className="gw-muted">{formatMoment(at)}</p>
            </div>
          ))}
        </Fold>
      )}
    </div>
  );
}
