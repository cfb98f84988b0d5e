/** The papers that are open, due and still ahead. */

import { type ReactNode, useState } from 'react';

import { useView } from '../api';
import type { CheckpointView, OpenPaper } from '../api.generated';
import { AskCoach, openConversation } from '../coach';
import { dotted, formatDate, UNKNOWN } from '../core/format';
import { formatDays } from '../plan/words';
import { ActionMenu, Button, Disclosure, Section, useAnchor } from '../ui';
import { type Desk, INTERVIEW } from './desk';
import { t } from './messages';
import { Discard } from './Paper';

export function Due({ desk }: { desk: Desk }) {
  const { openPapers, checkpoints } = desk.reviews;
  const isOpen = (name: string) => openPapers.some((paper) => paper.checkpoint === name);
  const due = checkpoints.filter(({ status, paper }) => status === 'due' && !isOpen(paper));
  const ahead = checkpoints.filter(({ status }) => status === 'ahead');
  // After a break many are due. The one that Today asks for leads, and the others are folded.
  const steps = useView('/today').data?.steps ?? [];
  const lead = due.find(({ paper }) => steps.some((step) => step.targetAnchor === paper)) ?? due.at(-1);
  const owed = due.filter((checkpoint) => checkpoint !== lead);
  const waits = openPapers.length > 0 || lead !== undefined;
  const next = ahead[0]?.dueOn && t('next', { title: ahead[0].title, date: formatDate(ahead[0].dueOn) });

  const interview = !isOpen(INTERVIEW) && (
    <AskCoach size="sm" message={t('interviewMessage')} onAsk={openConversation}>
      {t('interview')}
    </AskCoach>
  );
  return (
    <Section
      title={t('papers')}
      description={[!waits && t('nothingDue'), next].filter(Boolean).join(' ')}
      actions={interview}
    >
      {waits && (
        <ul className="gw-list gw-card gw-papers">
          {openPapers.map((paper, index) => (
            <OpenRow key={paper.id} paper={paper} leads={index === 0} desk={desk} />
          ))}
          {lead && <DueRow checkpoint={lead} leads={openPapers.length === 0} desk={desk} />}
        </ul>
      )}
      {owed.length > 0 && (
        <Disclosure title={t('moreDue', { n: owed.length })}>
          <ul className="gw-list gw-papers">
            {owed.map((checkpoint) => (
              <DueRow key={checkpoint.paper} checkpoint={checkpoint} desk={desk} />
            ))}
          </ul>
        </Disclosure>
      )}
      {ahead.length > 1 && (
        <Disclosure title={t('ahead', { n: ahead.length })}>
          <ul className="gw-list gw-papers">
            {ahead.map(({ paper, title, days, dueOn }) => (
              <Row key={paper} anchor={paper} title={title} note={formatDays(days)}>
                <span className="gw-muted">{dueOn ? formatDate(dueOn, { weekday: true }) : UNKNOWN}</span>
              </Row>
            ))}
          </ul>
        </Disclosure>
      )}
    </Section>
  );
}

function DueRow({ checkpoint, leads, desk }: { checkpoint: CheckpointView; leads?: boolean; desk: Desk }) {
  const { paper, title, days, dueOn } = checkpoint;
  const note = dotted(formatDays(days), dueOn && t('dueSince', { date: formatDate(dueOn) }));
  return (
    <Row anchor={paper} title={title} note={note}>
      <Button variant={leads ? 'primary' : 'outline'} onClick={() => desk.take(paper)}>
        {t('start')}
      </Button>
    </Row>
  );
}

function OpenRow({ paper, leads, desk }: { paper: OpenPaper; leads: boolean; desk: Desk }) {
  const { id, title, checkpoint, submitted, answered } = paper;
  const [discarding, setDiscarding] = useState(false);
  const spoken = checkpoint === INTERVIEW && answered === 0;
  const variant = leads ? 'primary' : 'outline';
  const note = submitted
    ? t('waiting')
    : spoken
      ? t('interviewing')
      : t('answered', { answered, questions: paper.questions });
  return (
    <Row anchor={checkpoint} title={title} note={note}>
      {spoken ? (
        <AskCoach variant={variant} message={t('interviewResumeMessage', { id })} onAsk={openConversation}>
          {t('interviewResume')}
        </AskCoach>
      ) : (
        <Button variant={variant} onClick={() => desk.show(id)}>
          {t(submitted ? 'toMarking' : 'resume')}
        </Button>
      )}
      <ActionMenu
        label={t('roundActions', { title })}
        actions={[
          spoken && { label: t('inWriting'), run: () => desk.show(id) },
          { label: t('discard'), danger: true, run: () => setDiscarding(true) },
        ]}
      />
      {discarding && <Discard id={id} desk={desk} onClose={() => setDiscarding(false)} />}
    </Row>
  );
}

interface RowProps {
  anchor: string;
  title: string;
  note: string;
  children: ReactNode;
}

function Row({ anchor, title, note, children }: RowProps) {
  return (
    <li className="gw-row" ref={useAnchor<HTMLLIElement>(anchor)} tabIndex={-1}>
      <div className="gw-section-titles">
        <strong>{title}</strong>
        <p className="gw-muted">{note}</p>
      </div>
      <div className="gw-row">{children}</div>
    </li>
  );
}
