/** Ways into the host that keep a fault of ours from taking its page down. */

import type { ComponentType } from 'react';

import { language } from '../core/i18n';
import { useStore } from '../core/store';
import { Boundary } from '../ui/Boundary';
import type { Context, Services, SlotOptions } from './services';

/** Sets up one feature once its services exist. If they never do, or it throws, only that feature is lost. */
export function feature<Needed extends keyof Services>(
  context: Context,
  services: Needed[],
  setUp: (context: Context<Needed>) => void,
): void {
  context.inject(services, (injected) => {
    try {
      setUp(injected);
    } catch (error) {
      // The host would swallow it.
      console.error('dsh-growth-workbench:', error);
    }
  });
}

/** Fills a slot. The host drops for good a component that throws, so each gets a boundary. */
export function fill<Props extends object>(
  context: Context<'slots'>,
  options: SlotOptions,
  Component: ComponentType<Props>,
  { silent = false } = {},
): void {
  function Guarded(props: Props) {
    // Starting afresh when the language changes lets `t` be a plain function.
    return (
      <Boundary key={useStore(language)} silent={silent}>
        <Component {...props} />
      </Boundary>
    );
  }
  context.effect(() => context.slots.inject(options.name, () => context.slots.register(options, Guarded)));
}
