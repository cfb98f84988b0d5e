/** `@` in a conversation with the coach. */

import { fetchView } from '../api';
import type { Mention } from '../api.generated';
import { formatDay } from '../core/format';
import { goTo, inSample, openTask } from '../core/navigation';
import type { MentionSource, Reference } from '../host/services';
import { coachHost, isCoach } from './conversation';
import { t } from './messages';

const SOURCE = 'growth';

export interface Suggestion {
  reference: Reference;
  section: string;
  description?: string;
}

/**
 * A chip that is sent as `text`. The user sees that in their own message, so keep it to one short line with
 * an id by which a tool can fetch the rest.
 */
export function chip(source: string, label: string, text: string): Reference {
  return { source, label, ref: text, clipboardText: text };
}

/** For `inputTriggers.registerSource`. It suggests nothing outside the coach's conversations. */
export function mentionSource(
  name: string,
  suggest: (query: string) => Promise<Suggestion[]>,
  open?: (text: string) => void,
): MentionSource {
  return {
    trigger: '@',
    name,
    // Above the host's files, which the coach cannot read.
    order: -1,
    showGroupTitle: false,
    async candidates({ sessionId }, { query }) {
      const host = coachHost.get();
      if (!host || !(await isCoach(host, sessionId).catch(() => false))) return [];
      return (await suggest(query)).map(({ reference, ...rest }) => ({
        name: reference.label,
        value: reference.ref,
        ...rest,
      }));
    },
    onPick: ({ candidate }) => ({ insert: chip(name, candidate.name, candidate.value) }),
    openReference(_session, { ref }) {
      open?.(ref);
      return open !== undefined;
    },
    // A chip holds its whole text, so sending needs nothing from the sidecar.
    codec: { clipboardText: (text) => text, serialize: (text) => Promise.resolve(text) },
  };
}

export function referenceTo({ kind, id, name }: Omit<Mention, 'date'>): Reference {
  const label = kind === 'evidence' ? t('evidenceLabel', { name }) : name;
  return chip(SOURCE, label, t(`${kind}Mention`, { name, id }));
}

export const workbenchMentions = mentionSource(
  SOURCE,
  async (q) => {
    const { mentions, today } = await fetchView('/mentions', { q }, { real: true });
    return mentions.map((mention) => ({
      reference: referenceTo(mention),
      section: t(mention.kind),
      description: mention.date ? formatDay(mention.date, today) : undefined,
    }));
  },
  (text) => {
    inSample.set(false);
    const task = /\[(T\d+)\]$/.exec(text)?.[1];
    if (task) openTask(task);
    else goTo('profile');
  },
);
