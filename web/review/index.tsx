import './review.css';

import { useRef, useState } from 'react';

import { useView, write } from '../api';
import type { Reviews } from '../api.generated';
import { goTo, place } from '../core/navigation';
import { useStore } from '../core/store';
import { Button, EmptyState, Loaded, Section } from '../ui';
import { Curves } from './Curves';
import type { Desk } from './desk';
import { Due } from './Due';
import { History } from './History';
import { t } from './messages';
import { Paper } from './Paper';
import { Round } from './Round';
import { Trend } from './Trend';

/** A paper takes the whole tab: a dialog would close on a stray click, and cover the coach. */
export function ReviewTab() {
  const [paper, setPaper] = useState<string>();
  const top = useRef<HTMLDivElement>(null);
  if (useStore(place).anchor && paper) setPaper(undefined);

  const toTop = () => {
    top.current?.focus({ preventScroll: true });
    top.current?.closest('.gw-scroll')?.scrollTo(0, 0);
  };
  const show = (id?: string) => {
    setPaper(id);
    toTop();
  };
  const take = async (checkpoint: string) => {
    const reply = await write('/paper-open', { paper: checkpoint });
    if (reply.ok) show(reply.id);
  };
  return (
    <div className="gw-stack gw-review" ref={top} tabIndex={-1}>
      <Loaded view={useView('/reviews')}>
        {(reviews) => {
          const desk = { reviews, show, take, toTop };
          return paper ? <Paper key={paper} id={paper} desk={desk} /> : <Overview desk={desk} />;
        }}
      </Loaded>
    </div>
  );
}

function Overview({ desk }: { desk: Desk }) {
  const { reviews } = desk;
  const standing = reviews.reviews.filter((review) => !review.voided);
  const latest = standing.at(-1);
  return (
    <>
      {reviews.hasPlan ? <Due desk={desk} /> : <NoPlan />}
      {latest && (
        <Section title={t('latest')} anchor="latest">
          <div className="gw-card">
            <Round key={latest.id} id={latest.id} desk={desk} leads={!somethingWaits(reviews)} />
          </div>
        </Section>
      )}
      {standing.length > 1 && <Trend rounds={standing} reviews={reviews} />}
      <Curves curves={reviews.curves} />
      <History rounds={reviews.reviews.filter((review) => review !== latest)} desk={desk} />
    </>
  );
}

function somethingWaits({ openPapers, checkpoints }: Reviews): boolean {
  return openPapers.length > 0 || checkpoints.some((checkpoint) => checkpoint.status === 'due');
}

function NoPlan() {
  const action = (
    <Button variant="primary" onClick={() => goTo('today')}>
      {t('makePlan')}
    </Button>
  );
  return (
    <EmptyState icon="flag" title={t('noPlan')} actions={action}>
      {t('noPlanBody')}
    </EmptyState>
  );
}
