/** What the coach says about the user. Only the user confirms or rejects it, and may take either back. */

import { patch, write } from '../api';
import type { ProfileView, StrengthView } from '../api.generated';
import { AskCoach } from '../coach';
import { goTo } from '../core/navigation';
import { Badge, Button, Disclosure, Section } from '../ui';
import { t } from './messages';

type Standing = StrengthView['standing'];

const VERDICTS = { confirmed: 'facts', rejected: 'dismissed', open: 'retracted' } as const;

export function Strengths({ profile }: { profile: ProfileView }) {
  const { strengths, notTransferable, guesses, facts, rejected } = profile;
  const plain = (texts: string[], standing: Standing) =>
    texts.map((text) => ({ name: '', text, statement: text, standing }));
  const next = profile.backgroundComplete ? (
    <AskCoach size="sm" message={t('strengthsMessage')}>
      {t('findStrengths')}
    </AskCoach>
  ) : (
    <Button size="sm" variant="outline" onClick={() => goTo('profile', 'background')}>
      {t('tellBackground')}
    </Button>
  );
  return (
    <Section
      anchor="transferable"
      title={t('strengths')}
      description={t(strengths.length ? 'strengthsWhy' : 'strengthsEmpty')}
      actions={next}
    >
      <Statements statements={strengths} />
      {notTransferable.length > 0 && (
        <div className="gw-uncovered">
          <h3>{t('notCovered')}</h3>
          <ul className="gw-muted">
            {notTransferable.map((text) => (
              <li key={text}>{text}</li>
            ))}
          </ul>
        </div>
      )}
      <Statements title={t('guesses')} statements={plain(guesses, 'open')} />
      <Statements title={t('facts')} statements={plain(facts, 'confirmed')} />
      {rejected.length > 0 && (
        <Disclosure title={t('rejectedCount', { n: rejected.length })}>
          <Statements statements={plain(rejected, 'rejected')} />
        </Disclosure>
      )}
    </Section>
  );
}

function Statements({ title, statements }: { title?: string; statements: StrengthView[] }) {
  if (statements.length === 0) return null;
  return (
    <div>
      {title && <h3 className="gw-muted">{title}</h3>}
      <ul className="gw-list gw-statements">
        {statements.map(({ name, text, statement, standing }) => (
          <li key={statement} className="gw-row">
            <div>
              {name && <strong>{name}</strong>}
              <p className={name && 'gw-muted'}>{text}</p>
            </div>
            {standing !== 'open' && (
              <Badge tone={standing === 'confirmed' ? 'success' : 'neutral'}>{t(standing)}</Badge>
            )}
            {/* One button for both, so that the keyboard keeps its place. */}
            <Button
              size="sm"
              variant={standing === 'open' ? 'outline' : 'ghost'}
              onClick={() => judge(statement, standing === 'open' ? 'confirmed' : 'open')}
            >
              {t(standing === 'open' ? 'confirm' : 'retract')}
            </Button>
            {standing === 'open' && (
              <Button size="sm" onClick={() => judge(statement, 'rejected')}>
                {t('reject')}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

function judge(statement: string, standing: Standing) {
  const shown = patch('/profile', (view) => ({
    ...view,
    strengths: view.strengths.map((other) =>
      other.statement === statement ? { ...other, standing } : other,
    ),
  }));
  return write('/transferable', { [VERDICTS[standing]]: [statement] }, { show: [shown] });
}
