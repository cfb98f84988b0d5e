/** One paper, at whichever stage it is: being written, waiting to be marked, or marked. */

import { useState } from 'react';

import { useView, write } from '../api';
import type { PaperView } from '../api.generated';
import { AskCoach, useCoachAbsence } from '../coach';
import { ActionMenu, Button, Confirm, Icon, Loaded, Notice, Section, TextButton } from '../ui';
import type { Desk } from './desk';
import { t } from './messages';
import { Answered, Questions } from './Questions';
import { Round } from './Round';
import { SelfMarking } from './SelfMarking';
import { Writing } from './Writing';

interface Props {
  paper: PaperView;
  desk: Desk;
}

export function Paper({ id, desk }: { id: string; desk: Desk }) {
  return (
    <div className="gw-stack gw-paper">
      <TextButton onClick={() => desk.show()}>
        <Icon name="left" size={14} />
        {t('back')}
      </TextButton>
      <Loaded view={useView('/paper', { id })}>
        {(paper) =>
          paper.status === 'graded' ? (
            <Marked paper={paper} desk={desk} />
          ) : (
            <Unmarked paper={paper} desk={desk} />
          )
        }
      </Loaded>
    </div>
  );
}

function Unmarked({ paper, desk }: Props) {
  const { id, title, status } = paper;
  const [discarding, setDiscarding] = useState(false);
  const menu = status !== 'discarded' && (
    <ActionMenu
      label={t('roundActions', { title })}
      actions={[{ label: t('discard'), danger: true, run: () => setDiscarding(true) }]}
    />
  );
  return (
    <Section title={title} description={status === 'draft' && t('howToAnswer')} actions={menu}>
      {status === 'draft' && <Writing paper={paper} onHandedIn={desk.toTop} />}
      {status === 'submitted' && <HandedIn paper={paper} desk={desk} />}
      {status === 'discarded' && (
        <>
          <Notice title={t('discarded')} />
          <Answers paper={paper} />
        </>
      )}
      {discarding && <Discard id={id} desk={desk} onClose={() => setDiscarding(false)} />}
    </Section>
  );
}

function HandedIn({ paper, desk }: Props) {
  const [marking, setMarking] = useState(false);
  const coachless = useCoachAbsence() !== undefined;
  const turn = (on: boolean) => {
    setMarking(on);
    desk.toTop();
  };
  if (marking) return <SelfMarking paper={paper} onDone={() => turn(false)} />;
  const actions = (
    <>
      <AskCoach
        variant={coachless ? 'outline' : 'primary'}
        message={t('markingMessage', { title: paper.title, id: paper.id })}
      >
        {t('askMarking')}
      </AskCoach>
      <Button variant={coachless ? 'primary' : 'outline'} onClick={() => turn(true)}>
        {t('selfMark')}
      </Button>
    </>
  );
  return (
    <>
      <Notice tone="info" icon="clock" title={t('waiting')} actions={actions}>
        {t('waitingBody')}
      </Notice>
      <Answers paper={paper} />
    </>
  );
}

function Marked({ paper, desk }: Props) {
  return (
    <>
      <div className="gw-card">
        <Round id={paper.round} desk={desk} leads onPaper />
      </div>
      <Section title={t('byQuestion')}>
        <Answers paper={paper} />
      </Section>
    </>
  );
}

function Answers({ paper }: { paper: PaperView }) {
  return <Questions paper={paper}>{(question) => <Answered paper={paper} question={question} />}</Questions>;
}

export function Discard({ id, desk, onClose }: { id: string; desk: Desk; onClose: () => void }) {
  const discard = async () => (await write('/paper-discard', { id })).ok && desk.show();
  return (
    <Confirm title={t('discard')} action={t('discard')} onConfirm={discard} onClose={onClose}>
      {t('discardBody')}
    </Confirm>
  );
}
