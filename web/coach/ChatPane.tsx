/** The host's own chat, showing the coach's conversation beside the page. */

import './ChatPane.css';

import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react';

import { useView } from '../api';
import { refreshViews } from '../api/views';
import { common } from '../core/messages';
import { place } from '../core/navigation';
import type { ChatSlotProps, Observable, ParentSlotProps, SessionReference } from '../host/services';
import { Button, EmptyState, IconButton, Spinner } from '../ui';
import { AskCoach } from './AskCoach';
import { HOLDER, type Host, messageOf, readyConversation } from './conversation';
import { t } from './messages';
import { chatOpen, closeConversation, embedded, openInFull } from './pane';

export const CHAT_SLOT = 'gw.chat';

const OPENERS = ['openerToday', 'openerProgress', 'openerTooMuch'] as const;

export function ChatPane({ host, ...slots }: ParentSlotProps & { host: Host }) {
  const pane = useRef<HTMLElement>(null);
  useEffect(
    () =>
      place.subscribe(() => {
        // On a narrow page the pane covers the place that the user has asked to see.
        if (pane.current?.offsetWidth === pane.current?.parentElement?.offsetWidth) chatOpen.set(false);
      }),
    [],
  );
  return (
    <aside className="gw-chat" aria-label={t('conversation')} ref={pane}>
      <div className="gw gw-chat-head">
        <h2 className="gw-grow">{t('conversation')}</h2>
        <IconButton icon="external" label={t('openInFull')} onClick={openInFull} />
        <IconButton icon="close" label={t('collapse')} onClick={closeConversation} />
      </div>
      <Conversation host={host} {...slots} />
    </aside>
  );
}

function Conversation({ host, SessionProvider, renderSlot }: ParentSlotProps & { host: Host }) {
  const { held, failure, mend } = useHeldConversation(host);
  const id = held?.sessionId ?? '';
  const running = useObserved(host.sessions.list, ({ byId }) => byId[id]?.running);
  const archived = useObserved(host.workspaces.list, (list) => list.archivedSessionIds.includes(id));
  useEffect(() => void (running === false && refreshViews()), [running]);

  if (failure !== undefined)
    return <Obstacle title={t('cannotOpen')} body={failure} action={common('retry')} run={mend} />;
  if (!held) return <Spinner />;
  // The user has only just put it away, so it comes back at their word.
  if (archived)
    return <Obstacle title={t('archived')} body={t('archivedBody')} action={t('resume')} run={mend} />;
  if (running === undefined)
    return <Obstacle title={t('gone')} body={t('goneBody')} action={t('startAnew')} run={mend} />;
  return <SessionProvider session={held}>{renderSlot(CHAT_SLOT, {})}</SessionProvider>;
}

/** Finds the conversation, mending it if need be, and keeps it loaded. */
function useHeldConversation(host: Host) {
  // Another window, `/growth` or a restore may name another one.
  const stored = useView('/settings', {}, { real: true }).data?.coachSession;
  const [attempt, setAttempt] = useState(0);
  const [found, setFound] = useState<{ id?: string; failure?: string }>({});
  const [held, setHeld] = useState<SessionReference>();
  // The host's "New session" takes over a blank conversation, and gives it another preset.
  const preset = useObserved(
    host.sessions.list,
    ({ byId }) => byId[found.id ?? '']?.projectionValues?.agentPreset,
  );

  useEffect(() => {
    let wanted = true;
    void readyConversation(host)
      .then(
        (id) => ({ id }),
        (error) => ({ failure: messageOf(error) }),
      )
      .then((outcome) => wanted && setFound(outcome));
    return () => void (wanted = false);
  }, [host, stored, preset, attempt]);

  useEffect(() => {
    if (!found.id) return;
    const reference = host.sessions.retain(found.id, HOLDER);
    // The chat shows a failure to load by itself.
    const show = () => released || setHeld(reference);
    let released = false;
    void reference.ready.then(show, show);
    return () => {
      released = true;
      setHeld(undefined);
      reference.release();
    };
  }, [host, found.id]);

  // One that is about to be released must not be drawn again.
  const current = held?.sessionId === found.id ? held : undefined;
  return { held: current, failure: found.failure, mend: () => setAttempt(attempt + 1) };
}

/** Fills `CHAT_SLOT`. The host's catalogue does not promise this factory, so its own view is the fallback. */
export function EmbeddedChat({ renderFactorySlot }: ChatSlotProps) {
  const fallback = (
    <Obstacle
      title={t('cannotEmbed')}
      body={t('cannotEmbedBody')}
      action={t('openInFull')}
      run={openInFull}
    />
  );
  const looks = { variant: 'embedded', phase: 'active', hero: false };
  return renderFactorySlot('conversation.content', looks, { slots: { views: Messages }, fallback });
}

function Messages({ sessionId, useSession, useConversation, renderSlot }: ChatSlotProps) {
  const blank = useSession((session) => session.blank && !session.promptAttempted);
  // A command such as `/growth` leaves a conversation blank, but has something to show.
  const shows = useConversation((conversation) => conversation.activeTargets.size > 0);
  useEffect(() => {
    embedded.set(sessionId);
    return () => embedded.set(null);
  }, [sessionId]);
  return (
    <>
      {blank && !shows && <Welcome />}
      {renderSlot('conversation.session', { view: 'chat' })}
    </>
  );
}

function Welcome() {
  const openers = OPENERS.map((key) => (
    <AskCoach key={key} size="sm" message={t(key)}>
      {t(key)}
    </AskCoach>
  ));
  return (
    <Centred>
      <EmptyState title={t('welcome')} actions={openers}>
        {t('welcomeBody')}
      </EmptyState>
    </Centred>
  );
}

function Obstacle({
  title,
  body,
  action,
  run,
}: Record<'title' | 'body' | 'action', string> & { run: () => unknown }) {
  const button = (
    <Button variant="outline" onClick={run}>
      {action}
    </Button>
  );
  return (
    <Centred>
      <EmptyState icon="chat" title={title} actions={button}>
        {body}
      </EmptyState>
    </Centred>
  );
}

function Centred({ children }: { children: ReactNode }) {
  return <div className="gw gw-chat-note">{children}</div>;
}

function useObserved<T, Part>(source: Observable<T>, select: (value: T) => Part): Part {
  return useSyncExternalStore(
    (listener) => source.subscribe(listener),
    () => select(source.getSnapshot()),
  );
}
