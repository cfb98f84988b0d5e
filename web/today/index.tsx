import { useView } from '../api';
import { FirstRun } from '../onboarding';
import { Loaded } from '../ui';

export function TodayTab() {
  return <Loaded view={useView('/today')}>{(today) => today.status === 'none' && <FirstRun />}</Loaded>;
}

export function CompactToday() {
  return null;
}
