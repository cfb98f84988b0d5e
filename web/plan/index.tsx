import './plan.css';

import { useState } from 'react';

import { useView } from '../api';
import type { PlanView } from '../api.generated';
import { goTo } from '../core/navigation';
import { NewPlan } from '../onboarding';
import { Completion } from '../proof';
import { Button, EmptyState, Loaded, Section } from '../ui';
import { EvidenceTiers, WeeklyBars } from './charts';
import { Closing, PastCycles } from './Cycles';
import { Dates } from './Dates';
import { Goal } from './Goal';
import { Appendix, Portfolio } from './Materials';
import { t } from './messages';
import { Phase, Stretch } from './Phase';
import { Timeline } from './Timeline';

export function PlanTab() {
  return (
    <Loaded view={useView('/plan')}>
      {(plan) => (
        <>
          {plan.status === 'none' ? <NoPlan plan={plan} /> : <Plan key={plan.id} plan={plan} />}
          <PastCycles plan={plan} />
        </>
      )}
    </Loaded>
  );
}

function Plan({ plan }: { plan: PlanView }) {
  const { phases } = plan;
  const [picked, pick] = useState<number>();
  const phase = phases.find(({ number, over }) => (picked ? number === picked : !over)) ?? phases.at(-1);
  if (!phase) return null;
  const showDay = (day: number) => pick(phases.find(({ days }) => day <= days[1])?.number);

  return (
    <>
      {plan.summary && <Closing plan={plan} summary={plan.summary} />}
      <Goal plan={plan}>
        <Timeline plan={plan} shown={phase.number} onPick={pick} />
      </Goal>
      <div className="gw-plan">
        <div className="gw-stack">
          <Phase key={phase.number} plan={plan} phase={phase} />
          <Completion phase={phase.number} />
          <Stretch plan={plan} onPlanned={showDay} />
        </div>
        <div className="gw-plan-aside">
          <WeeklyBars weeks={plan.weeks} />
          <EvidenceTiers evidence={plan.evidence} />
          <Dates plan={plan} />
        </div>
      </div>
      <Portfolio plan={plan} />
      <Appendix plan={plan} />
    </>
  );
}

function NoPlan({ plan }: { plan: PlanView }) {
  const begin = (
    <Button variant="primary" onClick={() => goTo('today')}>
      {t('begin')}
    </Button>
  );
  const rate = plan.hasModel && (
    <Button size="sm" variant="outline" onClick={() => goTo('profile', 'self-assessment')}>
      {t('rateFirst')}
    </Button>
  );
  return (
    <Loaded view={useView('/profile')}>
      {(profile) =>
        profile.direction ? (
          <Section
            anchor="plan"
            title={t(plan.archive.length ? 'nextCycle' : 'newPlan')}
            description={plan.hasPack && t('newPlanBody')}
            actions={rate}
          >
            <NewPlan profile={profile} />
          </Section>
        ) : (
          <EmptyState icon="calendar" title={t('noPlan')} actions={begin}>
            {t('noPlanBody')}
          </EmptyState>
        )
      }
    </Loaded>
  );
}
