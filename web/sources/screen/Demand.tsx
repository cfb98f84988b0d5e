import type { ReactNode } from 'react';

import type { Asked, AskedCapability, Demand as Counts } from '../../api.generated';
import {
  AskCoach,
  Badge,
  Disclosure,
  dotted,
  FindForCapability,
  findSources,
  formatList,
  formatNumber,
  Hint,
  IconButton,
  Meter,
  Section,
} from '../../lazy/page';
import { t } from './messages';

const TONES = { short: 'warning', unrated: 'neutral', unproven: 'info', met: 'success' } as const;

export function Demand({
  demand: { jobs, capabilities, lacking, unasked },
  planned,
}: {
  demand: Counts;
  planned: boolean;
}) {
  const ask = (key: 'aim' | 'build') => (
    <AskCoach size="sm" message={t(`${key}Message`)}>
      {t(key)}
    </AskCoach>
  );
  return (
    <>
      {capabilities.length > 0 && (
        <Section
          title={t('asked')}
          aside={<Hint about={t('asked')}>{t('askedRule')}</Hint>}
          description={t('askedBody', { n: jobs })}
          actions={planned && ask('aim')}
        >
          <ul className="gw-list">
            {capabilities.map((row) => (
              <Row key={row.capability} asked={row} jobs={jobs} standing={<Standing row={row} />}>
                <FindForCapability id={row.capability} name={row.name} />
              </Row>
            ))}
          </ul>
          {unasked.length > 0 && <p className="gw-muted">{t('unasked', { names: formatList(unasked) })}</p>}
        </Section>
      )}
      {lacking.length > 0 && (
        <Section title={t('lacking')} actions={ask('build')}>
          <ul className="gw-list">
            {lacking.map((row) => (
              <Row key={row.name} asked={row} jobs={jobs}>
                <IconButton
                  icon="search"
                  label={`${t('find')}: ${row.name}`}
                  onClick={() => findSources({ request: row.name })}
                />
              </Row>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

interface RowProps {
  asked: Asked;
  jobs: number;
  standing?: ReactNode;
  children: ReactNode;
}

function Row({ asked: { name, count, quotes }, jobs, standing, children }: RowProps) {
  const sentence = t('askedIn', { n: count, m: jobs });
  return (
    <li className="gw-asked" aria-label={name}>
      <div>
        <h3>{name}</h3>
        {standing}
      </div>
      <div>
        <Meter value={count / jobs} label={sentence} />
        <Disclosure title={sentence}>
          <ul className="gw-stack gw-quotes">
            {quotes.map(({ posting, title, quote, optional }) => (
              <li key={posting}>
                <q>{quote}</q> {optional && <Badge>{t('plus')}</Badge>}
                <p className="gw-muted">{title}</p>
              </li>
            ))}
          </ul>
        </Disclosure>
      </div>
      {children}
    </li>
  );
}

function Standing({ row: { claimed, evidenced, footing, openTasks } }: { row: AskedCapability }) {
  const levels = { claimed: formatNumber(claimed), evidenced: formatNumber(evidenced) };
  const parts = [
    footing !== 'unrated' && t(evidenced === null ? 'levelsUnproven' : 'levels', levels),
    footing !== 'met' && (openTasks ? t('openTasks', { n: openTasks }) : t('noTasks')),
  ];
  return (
    <p className="gw-muted">
      <Badge tone={TONES[footing]}>{t(footing)}</Badge> {dotted(...parts)}
    </p>
  );
}
