/** One node and its whole chain. A link that is missing says so, and offers the way to mend it. */

import { useRef, useState } from 'react';

import type { ChainStage, Claim, Inspection, Origin } from '../api.generated';
import {
  Badge,
  Button,
  ExternalLink,
  formatDate,
  formatNumber,
  goTo,
  Loaded,
  Markdown,
  openTask,
  TextButton,
  useView,
  write,
} from '../lazy/page';
import { caption, nodeCaption, relationName, toneOf } from './captions';
import { t } from './claimMessages';

interface Props {
  id: string;
  onSelect: (id: string | undefined) => void;
  /** Called before another part of the page is opened. */
  onLeave: () => void;
}

export function Inspector({ id, onSelect, onLeave }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const follow = (next: string | undefined) => {
    // The link that was pressed is about to go, and the keyboard's place with it.
    root.current?.focus();
    onSelect(next);
  };
  return (
    <div className="gw-stack gw-inspector" ref={root} tabIndex={-1}>
      <Loaded view={useView('/graph-node', { id }, { keepPrevious: true })}>
        {({ inspection }) => (
          <Details key={inspection.node.id} {...inspection} onSelect={follow} onLeave={onLeave} />
        )}
      </Loaded>
    </div>
  );
}

function Details({
  node,
  claim,
  text,
  taskId,
  stages,
  origin,
  relations,
  onSelect,
  onLeave,
}: Inspection & Omit<Props, 'id'>) {
  const leaving = (go: () => void) => () => {
    onLeave();
    go();
  };
  const toPlan = [t('noTask'), t('toPlan'), leaving(() => goTo('plan'))] as const;
  const gaps: Partial<Record<ChainStage['kind'], readonly [string, string, () => void]>> = {
    rating: [t('noRating'), t('rate'), leaving(() => goTo('profile', 'self-assessment'))],
    task: toPlan,
    evidence: taskId
      ? [t('noEvidence'), t('addEvidence'), leaving(() => openTask(taskId, { focusEvidence: true }))]
      : [t('noEvidence'), toPlan[1], toPlan[2]],
    review: [t('noReview'), t('toReview'), leaving(() => goTo('review'))],
  };
  const source = ({ label, taskId, url, date }: Origin) => (
    <p className="gw-muted">
      {t('origin')} · {formatDate(date)} ·{' '}
      {taskId ? (
        <TextButton onClick={leaving(() => openTask(taskId))}>{label}</TextButton>
      ) : (
        <ExternalLink href={url}>{label}</ExternalLink>
      )}
    </p>
  );
  const isWork = node.kind === 'task' || node.kind === 'evidence';

  return (
    <>
      {node.kind !== 'capability' && (
        <div className="gw-stack gw-inspected">
          <div>
            <h3>{node.kind === 'evidence' ? t('evidence') : node.label}</h3>
            <p className="gw-muted">{nodeCaption(node).text}</p>
          </div>
          {text && <Markdown text={text} />}
          {isWork && <TextButton onClick={leaving(() => openTask(taskId))}>{t('openTask')}</TextButton>}
          {origin && source(origin)}
          {relations.map((relation, index) => (
            <div key={index}>
              <TextButton onClick={() => onSelect(relation.other)}>
                {relation.first} {relationName(relation)} {relation.second}
              </TextButton>
              {relation.origin.label !== origin?.label && source(relation.origin)}
            </div>
          ))}
        </div>
      )}
      {claim && (
        <div>
          <div className="gw-row">
            <h3>{claim.name}</h3>
            <Badge tone={toneOf(claim.status)}>{t(claim.status)}</Badge>
          </div>
          <p className="gw-muted">{verdict(claim)}</p>
        </div>
      )}
      <ol className="gw-chain">
        {stages.map(({ kind, links, total }) => {
          const gap = links.length === 0 ? gaps[kind] : undefined;
          return (
            <li key={kind} data-missing={gap && true}>
              <h4>{t(kind)}</h4>
              {gap && (
                <p>
                  {gap[0]} <TextButton onClick={gap[2]}>{gap[1]}</TextButton>
                </p>
              )}
              {total > links.length && (
                <p className="gw-muted">{t('earlier', { n: total - links.length })}</p>
              )}
              {links.map((link, index) => (
                <div key={index} data-tone={caption(link).tone}>
                  {link.node && (
                    <button type="button" className="gw-plain" onClick={() => onSelect(link.node)}>
                      {link.label}
                    </button>
                  )}
                  <small>{caption(link).text}</small>
                </div>
              ))}
            </li>
          );
        })}
      </ol>
      {node.kind === 'concept' && <RemoveConcept id={node.id} onRemove={() => onSelect(undefined)} />}
    </>
  );
}

function verdict({ status, claimed, evidenced }: Claim): string {
  const levels = { claimed: formatNumber(claimed), evidenced: formatNumber(evidenced) };
  if (status === 'unrated') return t('unratedWhy');
  if (status === 'claimed') return t('claimedWhy', levels);
  return t(status === 'verified' || status === 'contradicted' ? 'gradedWhy' : 'workWhy', levels);
}

/** Confirmed in place, since a dialog cannot be seen over the full screen. */
function RemoveConcept({ id, onRemove }: { id: string; onRemove: () => void }) {
  const [asked, setAsked] = useState(false);
  const remove = () => {
    onRemove();
    void write('/concept-remove', { id: id.replace('concept:', '') });
  };
  return (
    <div className="gw-row gw-muted">
      <Button size="sm" variant="outline" onClick={asked ? remove : () => setAsked(true)}>
        {t(asked ? 'confirmRemove' : 'removeConcept')}
      </Button>
      <span role="status">{asked && t('removeConceptBody')}</span>
    </div>
  );
}
