/** What the user says of each capability, beside what the record supports. */

import { useState } from 'react';

import type { Claims as View } from '../api.generated';
import { Badge, Dialog, formatNumber, goTo, Hint, Icon, Section, TextButton } from '../lazy/page';
import { toneOf } from './captions';
import { t } from './claimMessages';
import { Inspector } from './Inspector';

const STEPS = [1, 2, 3, 4, 5];

export function Claims({ view: { groups, rated, backed } }: { view: View }) {
  const [inspected, inspect] = useState<string>();
  return (
    <Section
      title={t('title')}
      aside={<Hint>{t('rule')}</Hint>}
      description={
        rated ? (
          t('backed', { n: rated, backed })
        ) : (
          <TextButton onClick={() => goTo('profile', 'self-assessment')}>{t('nothing')}</TextButton>
        )
      }
    >
      <table className="gw-claims">
        <thead className="gw-muted">
          <tr>
            {(['capability', 'claimedLevel', 'evidencedLevel', 'status'] as const).map((column) => (
              <th key={column} scope="col">
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        {groups.map(({ name, claims }, index) => (
          <tbody key={index}>
            <tr>
              <th scope="rowgroup" colSpan={4} className="gw-muted">
                {name}
              </th>
            </tr>
            {claims.map((claim) => (
              <tr key={claim.id} data-tone={toneOf(claim.status)}>
                <th scope="row">
                  <button
                    type="button"
                    className="gw-plain"
                    onClick={() => inspect(`capability:${claim.capability}`)}
                  >
                    {claim.name}
                  </button>
                </th>
                <Level level={claim.claimed} />
                <Level level={claim.evidenced} />
                <td>
                  <Badge tone={toneOf(claim.status)}>
                    {claim.status === 'verified' && <Icon name="check" size={12} />}
                    {t(claim.status)}
                  </Badge>
                </td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      {inspected && (
        <Dialog title={t('chain')} onClose={() => inspect(undefined)}>
          <Inspector id={inspected} onSelect={inspect} onLeave={() => inspect(undefined)} />
        </Dialog>
      )}
    </Section>
  );
}

function Level({ level }: { level: number | null }) {
  return (
    <td>
      <span className="gw-level">
        {STEPS.map((step) => (
          <i key={step} data-reached={step <= (level ?? 0) || undefined} />
        ))}
        {formatNumber(level)}
      </span>
    </td>
  );
}
