/** What the self-rating comes to, and the ways into rating again. */

import { useEffect, useState } from 'react';

import type { Gaps, ModelView, ProfileView, RatedItem } from '../api.generated';
import { formatDate, formatNumber, formatPercent, UNKNOWN } from '../core/format';
import { place } from '../core/navigation';
import { useStore } from '../core/store';
import { FindForCapability } from '../sources/entry';
import { Button, Card, EmptyState, Hint, Notice, Section } from '../ui';
import { t } from './messages';
import { Pips, Radar } from './Radar';
import { finishRating, RatingDialog } from './Rating';

const MOST_PRIORITIES = 6;

export function Standing({ profile, model }: { profile: ProfileView; model: ModelView }) {
  const { gaps, ratedOn, ratingDue, unrecorded } = profile;
  const [sitting, setSitting] = useSitting();
  const items = gaps.groups.flatMap((group) => model.items.filter((item) => item.group === group.key));
  const rated = gaps.shortfall !== null;
  const rate = (
    <Button
      size={rated ? 'sm' : 'md'}
      variant={rated ? 'outline' : 'primary'}
      onClick={() => setSitting('self-assessment')}
    >
      {t(rated ? 'rateAgain' : 'rate')}
    </Button>
  );
  const rateDue = (
    <Button size="sm" variant="primary" onClick={() => setSitting('re-rate')}>
      {t('rate')}
    </Button>
  );
  const record = (
    <Button size="sm" variant="outline" onClick={() => finishRating()}>
      {t('finish')}
    </Button>
  );

  return (
    <Section
      title={t('standing')}
      description={ratedOn && t('ratedOn', { date: formatDate(ratedOn) })}
      actions={rated && rate}
    >
      {rated && ratingDue && (
        <Notice tone="info" title={t(ratingDue.occasion, { n: ratingDue.items.length })} actions={rateDue}>
          {t('dueBody')}
        </Notice>
      )}
      {!ratingDue && !sitting && unrecorded.length > 0 && (
        <Notice title={t('unrecorded', { n: unrecorded.length })} actions={record} />
      )}
      {gaps.shortfall === null ? (
        <EmptyState icon="target" title={t('unrated')} actions={rate}>
          {t('unratedBody')}
        </EmptyState>
      ) : (
        <div className="gw-standing">
          <Shortfall shortfall={gaps.shortfall} gaps={gaps} items={items} />
          <Radar items={items} />
        </div>
      )}
      <Groups gaps={gaps} items={items} />
      <p className="gw-muted">{model.origin}</p>
      {sitting && (
        <RatingDialog
          profile={profile}
          dueOnly={sitting === 're-rate'}
          onClose={() => setSitting(undefined)}
        />
      )}
    </Section>
  );
}

/** Which rating is open. The next steps of the same names open it. */
function useSitting() {
  const [sitting, setSitting] = useState<'self-assessment' | 're-rate'>();
  const { tab, anchor } = useStore(place);
  useEffect(() => {
    if (anchor !== 'self-assessment' && anchor !== 're-rate') return;
    setSitting(anchor);
    place.set({ tab });
  }, [tab, anchor]);
  return [sitting, setSitting] as const;
}

function Shortfall({ shortfall, gaps, items }: { shortfall: number; gaps: Gaps; items: RatedItem[] }) {
  const n = Number(formatNumber(shortfall));
  const sentence = shortfall === 0 ? t('atBar') : n === 0 ? t('slightlyBelow') : t('below', { n });
  return (
    <div className="gw-stack">
      <div>
        <p>
          <span className="gw-shortfall">{sentence}</span> <Hint about={sentence}>{t('shortfallRule')}</Hint>
        </p>
        <p className="gw-muted">
          {t('bar', { n: items.filter((item) => item.score).length, total: items.length })}
        </p>
      </div>
      {gaps.priorities.length > 0 && (
        <div>
          <h3 className="gw-muted">
            {t('priorities')} <Hint about={t('priorities')}>{t('prioritiesRule')}</Hint>
          </h3>
          <ol className="gw-list gw-priorities">
            {gaps.priorities.slice(0, MOST_PRIORITIES).map(({ id, name, score }) => (
              <li key={id} className="gw-skill">
                <span className="gw-grow">{name}</span>
                <Pips score={score} />
                <FindForCapability id={id} name={name} />
              </li>
            ))}
          </ol>
        </div>
      )}
    </div>
  );
}

function Groups({ gaps, items }: { gaps: Gaps; items: RatedItem[] }) {
  return (
    <div className="gw-groups">
      {gaps.groups.map(({ key, name, share }) => (
        <Card key={key}>
          <div className="gw-skill">
            <h3 className="gw-grow">{name}</h3>
            <span className="gw-muted">
              {t('share', { share: formatPercent(share) })} <Hint about={name}>{t('shareRule')}</Hint>
            </span>
          </div>
          <ul className="gw-skills">
            {items.map(
              (item, index) =>
                item.group === key && (
                  <li key={item.id} className="gw-skill">
                    <b>{index + 1}</b>
                    <span className="gw-grow">{item.name}</span>
                    {item.score ? (
                      <Pips score={item.score} />
                    ) : (
                      <span className="gw-muted">{item.unsure ? t('unsure') : UNKNOWN}</span>
                    )}
                  </li>
                ),
            )}
          </ul>
        </Card>
      ))}
    </div>
  );
}
