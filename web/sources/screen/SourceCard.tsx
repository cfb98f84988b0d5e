import { useId, useState } from 'react';

import type { Fact, SourceView } from '../../api.generated';
import {
  ActionMenu,
  Badge,
  Button,
  dotted,
  ExternalLink,
  formatDate,
  IconButton,
  mentionToCoach,
  openTask,
  sourceChip,
  TextButton,
  useCoachAbsence,
} from '../../lazy/page';
import { judge } from './judge';
import { t } from './messages';

export const FACTS = ['published', 'price', 'stars'] as const;

interface Props {
  source: SourceView;
  compared: boolean;
  comparable: boolean;
  onCompare: (compared: boolean) => void;
  onOpen: (dialog: 'reject' | 'attach') => void;
}

export function SourceCard({ source, compared, comparable, onCompare, onOpen }: Props) {
  const [title, absence] = [useId(), useCoachAbsence()];
  const kept = source.verdict === 'kept';
  return (
    <li className="gw-card gw-source" aria-labelledby={title}>
      <div className="gw-source-head">
        <h2 className="gw-grow" id={title}>
          <ExternalLink href={source.url}>{source.title}</ExternalLink>
        </h2>
        {kept && <Badge tone="success">{t('kept')}</Badge>}
        <IconButton
          icon="star"
          label={t('star')}
          aria-pressed={source.starred}
          onClick={() => judge(source, { starred: !source.starred, verdict: 'kept' })}
        />
      </div>
      <p className="gw-muted">{dotted(source.site, source.form && t(source.form), t(source.seen))}</p>
      <p>{source.summary}</p>
      <KnownFacts facts={source.facts} />
      {source.image && <Picture address={source.image} title={source.title} />}
      {source.tasks.map(({ id, action }) => (
        <p key={id} className="gw-muted">
          {t('attachedTo')}
          <TextButton onClick={() => openTask(id)}>{action}</TextButton>
        </p>
      ))}
      <div className="gw-row gw-source-actions">
        {/* The same two buttons in both states, so that keeping does not drop the focus. */}
        <Button
          size="sm"
          variant="outline"
          onClick={() => (kept ? onOpen('attach') : judge(source, { verdict: 'kept' }))}
        >
          {t(kept ? 'attach' : 'keep')}
        </Button>
        <Button
          size="sm"
          disabled={kept && (!source.mention || absence !== undefined)}
          onClick={() => (kept ? mentionToCoach(sourceChip(source)) : onOpen('reject'))}
        >
          {t(kept ? 'mention' : 'reject')}
        </Button>
        <ActionMenu
          actions={
            kept
              ? [
                  { label: t('unkeep'), run: () => judge(source, { verdict: 'candidate', starred: false }) },
                  { label: t('reject'), run: () => onOpen('reject') },
                ]
              : [{ label: t('attach'), run: () => onOpen('attach') }]
          }
        />
        {(compared || comparable) && (
          <label className="gw-source-check gw-muted">
            <input type="checkbox" checked={compared} onChange={(event) => onCompare(event.target.checked)} />
            {t('compare')}
          </label>
        )}
      </div>
    </li>
  );
}

export function checked({ checkedOn }: Fact): string {
  return t('checkedOn', { date: formatDate(checkedOn, { year: true }) });
}

function KnownFacts({ facts }: Pick<SourceView, 'facts'>) {
  const known = FACTS.flatMap((name) => (facts[name] ? [{ name, ...facts[name] }] : []));
  if (!known[0]) return null;
  return (
    <p className="gw-row gw-muted">
      {known.map(({ name, value }) => (
        <Badge key={name}>{`${t(name)} ${value}`}</Badge>
      ))}
      {checked(known[0])}
    </p>
  );
}

/** Fetching it tells its server that the user is here, so it waits to be asked. */
function Picture({ address, title }: { address: string; title: string }) {
  const [state, setState] = useState<'unasked' | 'asked' | 'failed'>('unasked');
  if (state === 'failed') return <p className="gw-muted">{t('noPicture')}</p>;
  if (state === 'asked')
    return <img src={address} alt={title} referrerPolicy="no-referrer" onError={() => setState('failed')} />;
  return (
    <p className="gw-muted">
      <TextButton onClick={() => setState('asked')}>
        {t('showPicture', { site: address.split('/')[2] ?? '' })}
      </TextButton>
    </p>
  );
}
