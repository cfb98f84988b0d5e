import { apiUrl, patch, write } from '../api';
import type { SettingsView } from '../api.generated';
import { browserTimeZone, formatMinutes, formatWeekday } from '../core/format';
import { common } from '../core/messages';
import { DownloadLink, MultiChoice, type Option, Section, Select, TextButton } from '../ui';
import { t } from './messages';
import { Row } from './Row';

type Change = Partial<Pick<SettingsView, 'dailyMinutes' | 'restDays' | 'reminder' | 'dayStart' | 'timeZone'>>;

const BUDGETS = [15, 30, 45, 60, 90, 120, 180, 240, 360, 480];
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7];
const DAY_STARTS = Array.from({ length: 13 }, (_, hour) => hour);
const HALF_HOURS = Array.from({ length: 48 }, (_, half) => clock(Math.floor(half / 2), (half % 2) * 30));

export function Rhythm({ settings }: { settings: SettingsView }) {
  const { dailyMinutes, restDays, dayStart } = settings;
  const [reminder, timeZone] = [settings.reminder ?? '', settings.timeZone ?? browserTimeZone()];
  const before = { dailyMinutes, restDays, dayStart, reminder, timeZone };

  function change(wanted: Change) {
    const earlier = Object.fromEntries(Object.entries(before).filter(([name]) => name in wanted));
    return write('/settings', wanted, {
      real: true,
      show: [patch('/settings', (view) => ({ ...view, ...wanted }))],
      done: (reply) => (reply.change ? t('reflowed') : common('saved')),
      undo: async (reply) => {
        const moved = reply.change && (await write('/undo', { revisionId: reply.change.id }, { real: true }));
        return moved?.ok === false ? moved : write('/settings', earlier, { real: true });
      },
    });
  }

  const zoneHelp =
    timeZone === browserTimeZone() ? (
      t('timeZoneHelp')
    ) : (
      <TextButton onClick={() => change({ timeZone: browserTimeZone() })}>
        {t('useBrowserZone', { zone: browserTimeZone() })}
      </TextButton>
    );

  return (
    <Section title={t('rhythm')}>
      <div className="gw-list">
        <Row title={t('budget')} help={t('budgetHelp')}>
          <Select
            aria-label={t('budget')}
            options={options(BUDGETS, dailyMinutes, formatMinutes)}
            value={dailyMinutes}
            onChange={(minutes) => change({ dailyMinutes: minutes })}
          />
        </Row>
        <Row title={t('restDays')} help={t('restDaysHelp')}>
          <MultiChoice
            label={t('restDays')}
            hideLabel
            options={WEEKDAYS.map((value) => ({ value, label: formatWeekday(value) }))}
            values={restDays}
            onChange={(days) => change({ restDays: days })}
          />
        </Row>
        <Row title={t('reminder')} help={t('reminderHelp')}>
          <Select
            aria-label={t('reminder')}
            options={options(['', ...HALF_HOURS], reminder, (time) => time || t('noReminder'))}
            value={reminder}
            onChange={(time) => change({ reminder: time })}
          />
        </Row>
        <Row title={t('calendar')} help={t('calendarHelp')}>
          <DownloadLink href={apiUrl('/calendar.ics', {}, { real: true })}>{t('calendarFile')}</DownloadLink>
        </Row>
        <Row title={t('dayStart')} help={t('dayStartHelp')}>
          <Select
            aria-label={t('dayStart')}
            options={options(DAY_STARTS, dayStart, (hour) => clock(hour, 0))}
            value={dayStart}
            onChange={(hour) => change({ dayStart: hour })}
          />
        </Row>
        <Row title={t('timeZone')} help={zoneHelp}>
          <Select
            aria-label={t('timeZone')}
            options={options(Intl.supportedValuesOf('timeZone'), timeZone, (zone) =>
              zone.replaceAll('_', ' '),
            )}
            value={timeZone}
            onChange={(zone) => change({ timeZone: zone })}
          />
        </Row>
      </div>
    </Section>
  );
}

/** The usual values, and the stored one if it came from elsewhere. */
function options<Value extends string | number>(
  usual: Value[],
  stored: Value,
  label: (value: Value) => string,
): Option<Value>[] {
  const values = [...new Set([...usual, stored])].sort((a, b) => (a < b ? -1 : 1));
  return values.map((value) => ({ value, label: label(value) }));
}

function clock(hour: number, minute: number): string {
  return [hour, minute].map((part) => String(part).padStart(2, '0')).join(':');
}
