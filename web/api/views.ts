/** Reading views. They stay fresh while the browser tab is visible, and a hidden tab asks for nothing. */

import { useMemo } from 'react';
import useSWR, { mutate, type SWRConfiguration, useSWRConfig } from 'swr';

import { createStore, useStore } from '../core/store';
import { apiUrl, getJson, type Refusal, type Scope, type View, type ViewPath, type ViewQuery } from './http';

const POLL_MS = 2000;

export interface Loading<Data> {
  data: Data | undefined;
  /** The last attempt failed. `data` may still hold an earlier answer. */
  error: Refusal | undefined;
}

interface ViewOptions extends Scope {
  /** Milliseconds between polls. */
  every?: number;
  /** Keep showing the last answer while that of a new query loads. */
  keepPrevious?: boolean;
}

/** What a write is expected to do to a view. The view may already include the write, so set values: never toggle or add. */
export interface Patch {
  path: ViewPath;
  apply: (view: never) => object;
}

export function patch<Path extends ViewPath>(path: Path, apply: (view: View<Path>) => View<Path>): Patch {
  return { path, apply };
}

/** The patches of writes that the views do not show yet. They lie over the cache, so a rollback only removes one. */
export const patches = createStore<Patch[]>([]);

export function useView<Path extends ViewPath>(
  path: Path,
  query?: ViewQuery<Path>,
  options: ViewOptions = {},
): Loading<View<Path>> {
  const { data, error } = usePolled<View<Path>>(apiUrl(path, query, options), {
    refreshInterval: options.every ?? POLL_MS,
    keepPreviousData: options.keepPrevious,
    onError: ({ status, problems }) => {
      // Only the shim answers like this, when the sidecar is down: the health says why.
      if (status === 503 && problems.length === 0) void mutate(healthUrl());
    },
  });
  const pending = useStore(patches);
  const shown = useMemo(
    () =>
      data &&
      pending.reduce(
        (view, next) => (next.path === path ? (next.apply(view as never) as View<Path>) : view),
        data,
      ),
    [data, path, pending],
  );
  return { data: shown, error };
}

/** Reads a view once, outside React. It throws a `Refusal`. */
export function fetchView<Path extends ViewPath>(path: Path, query?: ViewQuery<Path>, scope?: Scope) {
  return getJson<View<Path>>(apiUrl(path, query, scope));
}

export function usePolled<Data extends object>(
  url: string,
  config: SWRConfiguration<Data, Refusal>,
): Loading<Data> {
  const { cache } = useSWRConfig();
  return useSWR<Data, Refusal>(url, () => getJson(url, cache.get(url)?.data as Data | undefined), {
    compare: Object.is,
    dedupingInterval: 1000,
    focusThrottleInterval: 0,
    // DSH usually runs on this machine, where being offline changes nothing.
    isOnline: () => true,
    onErrorRetry: (_error, _url, _config, again) => {
      setTimeout(() => document.hidden || void again({ dedupe: true }), POLL_MS);
    },
    ...config,
  });
}

export function healthUrl(): string {
  return apiUrl('/health', {}, { real: true });
}

/** Reads every view on screen again. */
export async function refreshViews(): Promise<void> {
  await mutate(() => true);
}
