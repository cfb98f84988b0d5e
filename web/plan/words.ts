import { formatDate } from '../core/format';
import { t } from './messages';

export function formatSpan(from: string, to: string, { year = false } = {}): string {
  const [first, last] = [formatDate(from, { year }), formatDate(to, { year })];
  return from === to ? first : `${first} – ${last}`;
}

export function formatDays([first, last]: [number, number]): string {
  return t('days', { first, last });
}
