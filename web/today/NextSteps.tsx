import type { Step } from '../api.generated';
import { goTo } from '../core/navigation';
import { Icon, Section } from '../ui';
import { t } from './messages';

const MOST_SHOWN = 3;

/** What waits on the other tabs. Today's own steps are shown where they are taken. */
export function NextSteps({ steps }: { steps: Step[] }) {
  const elsewhere = steps.filter((step) => step.targetTab !== 'today').slice(0, MOST_SHOWN);
  if (elsewhere.length === 0) return null;
  return (
    <Section title={t('nextSteps')}>
      <ul className="gw-steps">
        {elsewhere.map((step, index) => (
          <li key={step.id}>
            <button
              type="button"
              className="gw-plain"
              onClick={() => goTo(step.targetTab, step.targetAnchor)}
            >
              <span className="gw-grow">
                {step.label}
                {index === 0 && <span className="gw-muted">{step.reason}</span>}
              </span>
              <Icon name="right" size={14} />
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
