/** Where the user is. Any part of the page, and the right-hand tab, can send them elsewhere. */

import { createStore } from './store';

export const TABS = ['today', 'plan', 'review', 'profile', 'proof', 'sources'] as const;
export type Tab = (typeof TABS)[number];

/** Every `goTo` makes a new object, so going to the same anchor twice scrolls twice. */
export const place = createStore<{ tab: Tab; anchor?: string }>({ tab: 'today' });

/** The task whose dialog is open. */
export const openedTask = createStore<{ id: string; focusEvidence: boolean } | null>(null);

export type Editing = { op: 'add'; day: number } | { op: 'update' | 'move' | 'restore'; id: string };

/** The change to the plan whose form is open. */
export const editedTask = createStore<Editing | null>(null);

/** Whether the page shows the throw-away sample instead of the user's data. */
export const inSample = createStore(false);

/** Brings our page to the front, once the host has supplied the means. */
export const showPage = createStore<(() => void) | null>(null);

/** Shows a tab, and scrolls to the `Section` with that anchor once it is drawn. */
export function goTo(tab: Tab, anchor?: string): void {
  closeTask();
  place.set({ tab, anchor });
  showPage.get()?.();
}

export function openTask(id: string, { focusEvidence = false } = {}): void {
  openedTask.set({ id, focusEvidence });
}

export function closeTask(): void {
  openedTask.set(null);
}

export function showSample(shown: boolean): void {
  inSample.set(shown);
  goTo('today');
}
