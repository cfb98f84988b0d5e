/** The ways into Sources from the rest of the page. The tab itself is in `screen/`, which loads on first use. */

import { fetchView, useView, write } from '../api';
import type { Mentionable, Search } from '../api.generated';
import { chip, mentionSource } from '../coach';
import { defineMessages } from '../core/i18n';
import { goTo, inSample } from '../core/navigation';
import { createStore, useStore } from '../core/store';
import { Button, Icon, IconButton } from '../ui';

const t = defineMessages({
  find: ['找资料', 'Find sources'],
  findFor: ['为「{name}」找资料', 'Find sources for “{name}”'],
  see: ['查看找到的资料', 'See the sources found'],
  section: ['资料', 'Sources'],
});

const MENTIONS = 'growth-sources';
const MOST_SUGGESTED = 5;

/** Stands in for a topic's id. */
export const ALL_KEPT = 'kept';

/** What the tab shows. With no topic, it is the one last searched. */
export const shown = createStore<{ part: 'learning' | 'postings'; topic?: string }>({ part: 'learning' });

export function showTopic(topic: string | undefined): void {
  shown.set({ part: 'learning', topic });
  goTo('sources');
}

/** Starts a round, or joins the one under way, and shows its topic. */
export async function findSources(search: Search): Promise<boolean> {
  const reply = await write('/research', search);
  if (reply.ok) showTopic(reply.round.topic);
  return reply.ok;
}

/** A search costs the user tokens, so a task that already has finds leads to those. */
export function FindForTask({ id }: { id: string }) {
  const topics = useView('/research/topics').data?.topics;
  const known = topics?.find(({ task, candidates, kept }) => task?.id === id && candidates + kept > 0);
  return (
    <Button
      size="sm"
      variant="outline"
      icon={<Icon name="search" />}
      disabled={useStore(inSample)}
      onClick={() => (known ? showTopic(known.id) : findSources({ taskId: id }))}
    >
      {t(known ? 'see' : 'find')}
    </Button>
  );
}

export function FindForCapability({ id, name }: { id: string; name: string }) {
  return (
    <IconButton
      icon="search"
      label={t('findFor', { name })}
      disabled={useStore(inSample)}
      onClick={() => findSources({ capability: id })}
    />
  );
}

export const sourceChip = ({ title, mention }: Omit<Mentionable, 'site'>) => chip(MENTIONS, title, mention);

export const sourceMentions = mentionSource(
  MENTIONS,
  async (query) => {
    const { sources } = await fetchView('/research/kept', {}, { real: true });
    return sources
      .filter(({ title, site }) =>
        `${title}${site}`.replace(/\s/g, '').toLowerCase().includes(query.toLowerCase()),
      )
      .slice(0, MOST_SUGGESTED)
      .map((source) => ({ reference: sourceChip(source), section: t('section'), description: source.site }));
  },
  () => {
    inSample.set(false);
    showTopic(ALL_KEPT);
  },
);
