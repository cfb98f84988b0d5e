/** Dates and amounts in the user's language. A date is the sidecar's `YYYY-MM-DD`, never the browser's today. */

import { language } from './i18n';
import { common } from './messages';

const DAY_MS = 86_400_000;

/** Unknown is not zero. */
export const UNKNOWN = '—';

function locale(): string {
  return language.get() === 'zh' ? 'zh-CN' : 'en-US';
}

/** Making a formatter takes far longer than using one, and a chart labels thousands of points. */
function formatters<Options, Formatter>(kind: new (locale: string, options: Options) => Formatter) {
  const made = new Map<string, Formatter>();
  return (options: Options): Formatter => {
    const key = JSON.stringify([locale(), options]);
    const formatter = made.get(key) ?? new kind(locale(), options);
    made.set(key, formatter);
    return formatter;
  };
}

const dateFormat = formatters<Intl.DateTimeFormatOptions, Intl.DateTimeFormat>(Intl.DateTimeFormat);
const numberFormat = formatters<Intl.NumberFormatOptions, Intl.NumberFormat>(Intl.NumberFormat);

function calendar(date: string, options: Intl.DateTimeFormatOptions): string {
  const day = Date.parse(date);
  return Number.isNaN(day) ? UNKNOWN : dateFormat({ ...options, timeZone: 'UTC' }).format(day);
}

/** 3月5日 or Mar 5, with the weekday and year on request. */
export function formatDate(date: string, { weekday = false, year = false } = {}): string {
  const day = calendar(date, { month: 'short', day: 'numeric', year: year ? 'numeric' : undefined });
  return weekday ? common('dateWithWeekday', { day, weekday: calendar(date, { weekday: 'short' }) }) : day;
}

/** Today, yesterday or tomorrow by name; any other day by its date. */
export function formatDay(date: string, today: string): string {
  const near = (['yesterday', 'today', 'tomorrow'] as const)[daysBetween(today, date) + 1];
  return near
    ? common(near)
    : formatDate(date, { weekday: true, year: Math.abs(daysBetween(today, date)) > 300 });
}

export function formatMonth(date: string): string {
  return calendar(date, { month: 'short' });
}

/** Monday is 1 and Sunday is 7. */
export function formatWeekday(weekday: number): string {
  return calendar(`2024-01-0${weekday}`, { weekday: 'short' });
}

/** A timestamp, on the browser's clock. */
export function formatMoment(moment: string): string {
  return new Date(moment).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function formatMinutes(minutes: number): string {
  if (minutes < 120) return common('minutes', { n: minutes });
  return common('hours', { n: formatNumber(minutes / 60) });
}

export function formatPercent(rate: number | null): string {
  return rate === null ? UNKNOWN : numberFormat({ style: 'percent' }).format(rate);
}

export function formatNumber(value: number | null, digits = 1): string {
  return value === null ? UNKNOWN : numberFormat({ maximumFractionDigits: digits }).format(value);
}

export function formatBytes(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} KB` : `${formatNumber(bytes / 2 ** 20)} MB`;
}

export function formatList(items: string[]): string {
  return items.join(common('listSeparator'));
}

/** The parts that there are, on one line. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

export function browserTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}
