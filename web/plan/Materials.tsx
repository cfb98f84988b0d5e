/** What comes with the tasks: things to make, questions, resources, and what has left the plan. */

import type { ReactNode } from 'react';

import type { PlanView } from '../api.generated';
import { editedTask, openTask } from '../core/navigation';
import { t as words } from '../task/messages';
import { Button, Card, ExternalLink, Fold, Section } from '../ui';
import { t } from './messages';
import { Revisions } from './Revisions';

export function Portfolio({ plan }: { plan: PlanView }) {
  if (plan.portfolio.length === 0) return null;
  return (
    <Section title={t('portfolio')}>
      <div className="gw-portfolio">
        {plan.portfolio.map(({ name, description, minimumVersion }, index) => (
          <Card key={index} className="gw-stack">
            <h3>{name}</h3>
            <p className="gw-muted gw-grow">{description}</p>
            {minimumVersion && (
              <p className="gw-muted">
                <strong>{words('minimumVersion')}</strong> {minimumVersion}
              </p>
            )}
          </Card>
        ))}
      </div>
    </Section>
  );
}

export function Appendix({ plan }: { plan: PlanView }) {
  return (
    <div className="gw-list">
      <Listed title={t('questions')} items={plan.questions}>
        {({ question, capability }) => (
          <div>
            <p className="gw-typed">{question}</p>
            <p className="gw-muted">{plan.capabilities.find(({ id }) => id === capability)?.name}</p>
          </div>
        )}
      </Listed>
      <Listed title={t('resources')} items={plan.resources}>
        {({ title, url, note }) => (
          <div>
            <ExternalLink href={url}>{title}</ExternalLink>
            <p className="gw-muted">{note}</p>
          </div>
        )}
      </Listed>
      <Listed title={t('retired')} items={plan.retired}>
        {({ id, action }) => (
          <>
            <button type="button" className="gw-plain gw-grow" onClick={() => openTask(id)}>
              {action}
            </button>
            <Button size="sm" variant="outline" onClick={() => editedTask.set({ op: 'restore', id })}>
              {t('restore')}
            </Button>
          </>
        )}
      </Listed>
      <Fold title={t('revisions')}>
        <Revisions />
      </Fold>
    </div>
  );
}

function Listed<Item>({
  title,
  items,
  children,
}: {
  title: string;
  items: Item[];
  children: (item: Item) => ReactNode;
}) {
  if (items.length === 0) return null;
  return (
    <Fold title={title} summary={t('count', { n: items.length })}>
      <ul className="gw-stack">
        {items.map((item, index) => (
          <li key={index} className="gw-row">
            {children(item)}
          </li>
        ))}
      </ul>
    </Fold>
  );
}
