import { useState } from 'react';

import type { PostingRow, PostingsView } from '../../api.generated';
import {
  ActionMenu,
  AskCoach,
  Button,
  Dialog,
  EmptyState,
  ExternalLink,
  Facts,
  formatDate,
  goTo,
  Loaded,
  Notice,
  Section,
  TextButton,
  useView,
  write,
} from '../../lazy/page';
import { Demand } from './Demand';
import { t } from './messages';
import { ModelOffered, PlanOffered } from './Offers';
import { Paste } from './Paste';
import { isActive, SearchAgain, SearchStatus } from './SearchStatus';

export function Postings() {
  const [today, view] = [useView('/today').data, useView('/postings')];
  if (today && !today.role) {
    const choose = (
      <Button variant="primary" onClick={() => goTo('today')}>
        {t('chooseDirection')}
      </Button>
    );
    return (
      <EmptyState icon="target" title={t('needDirection')} actions={choose}>
        {t('needDirectionBody')}
      </EmptyState>
    );
  }
  return <Loaded view={view}>{(data) => <Market {...data} planned={today?.status !== 'none'} />}</Loaded>;
}

function Market({ postings, demand, planOffer, modelOffer, planned }: PostingsView & { planned: boolean }) {
  const [pasting, setPasting] = useState(false);
  const round = useView('/postings/search').data?.latest;
  const size = postings.length ? 'sm' : 'md';
  const actions = (
    <>
      <Button size={size} variant={postings.length ? 'outline' : 'primary'} onClick={() => setPasting(true)}>
        {t('paste')}
      </Button>
      <SearchAgain
        search={{ postings: true }}
        label={t('findPostings')}
        size={size}
        disabled={isActive(round)}
      />
    </>
  );
  const status = round && <SearchStatus round={round} />;
  const read = (
    <AskCoach variant={planOffer || modelOffer ? 'outline' : 'primary'} message={t('readMessage')}>
      {t('read')}
    </AskCoach>
  );
  return (
    <div className="gw-stack gw-market">
      {planOffer && <PlanOffered offer={planOffer} />}
      {modelOffer && <ModelOffered offer={modelOffer} jobs={demand.jobs} primary={!planOffer} />}
      {demand.unread.length > 0 && (
        <Notice tone="info" title={t('unread', { n: demand.unread.length })} actions={read}>
          {t('unreadBody')}
        </Notice>
      )}
      <Demand demand={demand} planned={planned} />
      {postings.length ? (
        <Section title={t('yourPostings')} actions={actions}>
          {status}
          <ul className="gw-list gw-source-rows">
            {postings.map((posting) => (
              <Posting key={posting.id} posting={posting} />
            ))}
          </ul>
        </Section>
      ) : (
        <div>
          {status}
          <EmptyState icon="target" title={t('noPostings')} actions={actions}>
            {t('noPostingsBody')}
          </EmptyState>
        </div>
      )}
      {pasting && <Paste onClose={() => setPasting(false)} />}
    </div>
  );
}

function Posting({
  posting: { id, title, addedOn, researched, copyOf, requirements },
}: {
  posting: PostingRow;
}) {
  const [open, setOpen] = useState(false);
  const undo = () => write('/postings/change', { posting: id, removed: false });
  const remove = () =>
    write('/postings/change', { posting: id, removed: true }, { done: t('removed'), undo });
  const reading = requirements === null ? t('notRead') : t('requirements', { n: requirements });
  return (
    <li>
      <div className="gw-grow">
        <TextButton onClick={() => setOpen(true)}>{title}</TextButton>
        <p className="gw-muted">
          {t(researched ? 'foundOn' : 'pastedOn', { date: formatDate(addedOn) })} ·{' '}
          {copyOf ? t('copyOf', { title: copyOf }) : reading}
        </p>
      </div>
      <ActionMenu
        actions={[
          copyOf !== '' && {
            label: t('separate'),
            run: () => write('/postings/change', { posting: id, separate: true }),
          },
          { label: t('remove'), danger: true, run: remove },
        ]}
      />
      {open && <PostingText id={id} title={title} onClose={() => setOpen(false)} />}
    </li>
  );
}

function PostingText({ id, title, onClose }: { id: string; title: string; onClose: () => void }) {
  const view = useView('/posting', { id });
  const link = view.data?.url && <ExternalLink href={view.data.url}>{t('original')}</ExternalLink>;
  return (
    <Dialog title={title} subtitle={link} onClose={onClose}>
      <Loaded view={view}>
        {({ text, requirements }) => (
          <div className="gw-stack">
            {requirements.length > 0 && (
              <Facts facts={requirements.map(({ name, quote }) => [name, <q key={name}>{quote}</q>])} />
            )}
            <h3>{t('fullText')}</h3>
            <p className="gw-typed">{text}</p>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
