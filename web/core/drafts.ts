/** Typed text that is not saved yet. It survives a tab switch, a reload, a failed save and a conflict. */

import { useCallback } from 'react';

import { inSample } from './navigation';
import { createStore, type Store, useStore } from './store';

const drafts = new Map<string, Store<unknown>>();

/** The draft under a key such as `evidence:T7`; undefined while there is none. */
export function draftStore<T>(key: string): Store<T | undefined> {
  const sample = inSample.get();
  const name = `gw-draft:${sample ? 'sample:' : ''}${key}`;
  let store = drafts.get(name);
  if (!store) drafts.set(name, (store = sample ? createStore<unknown>(undefined) : persistent(name)));
  return store as Store<T | undefined>;
}

/** Show `draft ?? saved`, so that a refetch never replaces typing. Set it to undefined once it is saved. */
export function useDraft<T>(key: string): [draft: T | undefined, setDraft: (value: T | undefined) => void] {
  const store = draftStore<T>(key);
  return [useStore(store), useCallback((value) => store.set(value), [store])];
}

function persistent(name: string): Store<unknown> {
  const store = createStore(
    unlessRefused((): unknown => JSON.parse(localStorage.getItem(name) ?? 'null') ?? undefined),
  );
  store.subscribe(() =>
    unlessRefused(() =>
      store.get() === undefined
        ? localStorage.removeItem(name)
        : localStorage.setItem(name, JSON.stringify(store.get())),
    ),
  );
  return store;
}

/** With storage full or forbidden, a draft still lasts as long as the page. */
function unlessRefused<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
