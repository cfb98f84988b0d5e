/** The coach's proposals. Nothing changes until the user clicks. */

import { type ReactNode, useState } from 'react';

import type { ModelOffer, PlanOffer } from '../../api.generated';
import { Button, Card, Confirm, Diff, Facts, Fold, goTo, Section, write } from '../../lazy/page';
import { t } from './messages';

export function PlanOffered({ offer }: { offer: PlanOffer }) {
  const apply = () =>
    write('/postings/decide', { proposal: offer.id, decision: 'apply' }, { done: t('applied') });
  const accept = (
    <Button variant="primary" onClick={apply}>
      {t('apply')}
    </Button>
  );
  return (
    <Offer title={t('planOffer')} offer={offer} accept={accept}>
      <Diff lines={offer.lines} more={offer.moreLines} />
    </Offer>
  );
}

export function ModelOffered({
  offer,
  jobs,
  primary,
}: {
  offer: ModelOffer;
  jobs: number;
  primary: boolean;
}) {
  const [asking, setAsking] = useState(false);
  const adopt = async () => {
    const reply = await write(
      '/postings/decide',
      { proposal: offer.id, decision: 'apply' },
      { done: t('adopted') },
    );
    if (reply.ok) goTo('profile', 'self-assessment');
  };
  const accept = (
    <Button variant={primary ? 'primary' : 'outline'} onClick={() => setAsking(true)}>
      {t('adopt')}
    </Button>
  );
  return (
    <Offer title={t('modelOffer', { name: offer.name })} offer={offer} accept={accept}>
      <div className="gw-list">
        {offer.items.map(({ name, group, anchors, count }, index) => (
          <Fold
            key={index}
            title={name}
            summary={`${group} · ${count ? t('askedIn', { n: count, m: jobs }) : t('foundation')}`}
          >
            <Facts facts={anchors.map((anchor, step) => [t('anchor', { score: 2 * step + 1 }), anchor])} />
          </Fold>
        ))}
      </div>
      <p className="gw-muted">{t('uncalibrated')}</p>
      {asking && (
        <Confirm title={t('adopt')} action={t('adopt')} onConfirm={adopt} onClose={() => setAsking(false)}>
          {t(offer.archivesPlan ? 'adoptArchives' : 'adoptBody')}
        </Confirm>
      )}
    </Offer>
  );
}

interface OfferProps {
  title: string;
  offer: PlanOffer | ModelOffer;
  accept: ReactNode;
  children: ReactNode;
}

function Offer({ title, offer: { id, why, stale }, accept, children }: OfferProps) {
  return (
    <Card>
      <Section title={title} description={why}>
        {stale ? <p>{t('stale')}</p> : children}
        <div className="gw-row">
          {!stale && accept}
          <Button onClick={() => write('/postings/decide', { proposal: id, decision: 'dismiss' })}>
            {t('dismiss')}
          </Button>
        </div>
      </Section>
    </Card>
  );
}
