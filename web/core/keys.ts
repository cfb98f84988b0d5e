/** Enter and Esc belong to the input method while it composes. */

import type { KeyboardEvent } from 'react';

type Shortcut = 'Enter' | 'Mod+Enter' | 'Escape' | 'ArrowLeft' | 'ArrowRight' | 'Home' | 'End';

const IME_KEY_CODE = 229;

/** An `onKeyDown` handler. `Mod` is Ctrl or ⌘. */
export function onKeys(actions: Partial<Record<Shortcut, () => void>>) {
  return (event: KeyboardEvent): void => {
    // Safari ends the composition before the key that ended it arrives; only its code tells.
    if (event.nativeEvent.isComposing || event.keyCode === IME_KEY_CODE || event.altKey || event.shiftKey)
      return;
    const action = actions[`${event.ctrlKey || event.metaKey ? 'Mod+' : ''}${event.key}` as Shortcut];
    if (!action) return;
    event.preventDefault();
    action();
  };
}
