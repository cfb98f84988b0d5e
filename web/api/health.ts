/** Whether the Python side is up. The shim answers this itself. */

import { useSWRConfig } from 'swr';

import { apiUrl, post } from './http';
import { healthUrl, type Loading, refreshViews, usePolled } from './views';

export interface Health {
  state: 'starting' | 'ready' | 'failed';
  /** The step or the cause as a sentence, with what to do about a failure. */
  reason: string;
  step?: 'finding-python' | 'creating-environment' | 'installing' | 'launching' | 'restarting';
  tried?: { command: string; cause: string; detail?: string }[];
  detail?: string;
}

export function useHealth(): Loading<Health> {
  const url = healthUrl();
  const ready = (useSWRConfig().cache.get(url)?.data as Health | undefined)?.state === 'ready';
  return usePolled<Health>(url, { refreshInterval: ready ? 15_000 : 500, dedupingInterval: 250 });
}

export async function retryStart(): Promise<void> {
  // The health that follows says how it went.
  await post(apiUrl('/retry', {}, { real: true }), {}).catch(() => undefined);
  await refreshViews();
}
