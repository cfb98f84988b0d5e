/** One passing message at a time. The overlay draws it, so it shows wherever the user is. */

import { createStore } from './store';

export interface ToastMessage {
  text: string;
  tone: 'success' | 'error' | 'reminder';
  actions?: { label: string; run: () => unknown }[];
}

export const shownToast = createStore<(ToastMessage & { key: number }) | null>(null);

let count = 0;

export function toast(message: ToastMessage): void {
  shownToast.set({ ...message, key: ++count });
}
