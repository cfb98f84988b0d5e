import { write } from '../api';
import type { Today } from '../api.generated';
import { formatDate } from '../core/format';
import { goTo } from '../core/navigation';
import { Button, Notice } from '../ui';
import { t } from './messages';

/** Why nothing more is asked for today, and what can be done all the same. */
export function DayState({ today }: { today: Today }) {
  const { status, pause, planStart } = today;
  const action = (label: string, run: () => unknown) => (
    <Button size="sm" variant="primary" onClick={run}>
      {label}
    </Button>
  );

  if (pause && status === 'paused') {
    const resume = action(t('resume'), () => write('/resume', {}, { done: t('resumed') }));
    return (
      <Notice
        icon="pause"
        title={t('paused', { date: formatDate(pause.to, { weekday: true }) })}
        actions={resume}
      >
        {t('pausedBody')}
      </Notice>
    );
  }
  if (status === 'not-started') {
    const title = planStart
      ? t('notStarted', { date: formatDate(planStart, { weekday: true }) })
      : t('noStart');
    const start = action(t('startToday'), () =>
      write('/plan-start', { date: today.today }, { done: t('started') }),
    );
    return (
      <Notice icon="calendar" title={title} actions={start}>
        {t('notStartedBody')}
      </Notice>
    );
  }
  if (status === 'finished') {
    const summary = action(t('seeSummary'), () => goTo('plan', 'summary'));
    return (
      <Notice tone="success" icon="flag" title={t('finished', { n: today.length })} actions={summary}>
        {t('finishedBody')}
      </Notice>
    );
  }

  const unplanned = today.upcoming.length === 0 && today.waitingCount === 0;
  const plan = unplanned && action(t('seePlan'), () => goTo('plan', 'stretch'));
  const day = today.tasks.some((task) => task.done) ? 'allDone' : today.restDay ? 'restDay' : 'free';
  const looks = {
    allDone: { tone: 'success', icon: 'done' },
    restDay: { icon: 'moon' },
    free: { icon: 'calendar' },
  } as const;
  return (
    <Notice {...looks[day]} title={t(day)} actions={plan}>
      {t(unplanned ? 'unplannedBody' : `${day}Body`)}
    </Notice>
  );
}
