/** The host's browser services, as far as we use them (DSH 0.2.1). */

import type { ComponentType, ReactNode } from 'react';

export interface Observable<T> {
  getSnapshot(): T;
  subscribe(listener: () => void): () => void;
}

export interface SlotOptions {
  name: string;
  id?: string;
  key?: string;
  order?: number;
  label?: () => string;
  /** Slots of its own, which its component draws with `renderSlot`. */
  children?: Record<string, { kind: 'single'; scope: 'session' }>;
}

export interface Session extends Observable<{ running: boolean; lastAgentError: string | null }> {
  prompt(
    content: { type: 'text'; text: string }[],
    mode: 'queue',
  ): Promise<{ ok: true } | { ok: false; error: { code: string; message: string } }>;
  rename(title: string): Promise<unknown>;
  cancel(): Promise<unknown>;
}

export interface SessionRow {
  running: boolean;
  /** Cached hints, until `refreshProjections` has read them from the conversation's log. */
  projectionValues?: { agentPreset?: string | null };
}

/** Keeps a conversation loaded until it is released. */
export interface SessionReference {
  sessionId: string;
  ready: Promise<{ session: Session }>;
  release(): void;
}

/** A chip in a draft. On sending, the `@` source named `source` turns `ref` into text. */
export interface Reference {
  source: string;
  ref: string;
  label: string;
  clipboardText: string;
}

interface Candidate {
  name: string;
  value: string;
  section: string;
  description?: string;
}

export interface MentionSource {
  trigger: '@';
  name: string;
  order: number;
  showGroupTitle: boolean;
  candidates(session: { sessionId: string }, request: { query: string }): Promise<Candidate[]>;
  onPick(pick: { candidate: Candidate }): { insert: Reference };
  openReference(session: unknown, reference: { ref: string }): boolean;
  codec: { clipboardText(ref: string): string; serialize(ref: string): Promise<string> };
}

interface Composer {
  state: Observable<{ draftRev: number }>;
  caretSpan(): { start: number; end: number };
  /** False while a message is being sent, or if the draft is no longer at `draftRev`. */
  insertReference(reference: Reference, span: { start: number; end: number; draftRev: number }): boolean;
  focus(): void;
}

/** Which of the fields it has depends on its type: `turn/start`, `tool/result` or `command/run`. */
interface LogEvent {
  type: string;
  seq: number;
  data: {
    turn: number;
    meta?: Record<string, unknown>;
    message: { source: { callId: string } };
    name: string;
    commandId: string;
  };
}

/** Folds the events of a conversation's log that share an id into a state. */
interface Collector<State> {
  kind: string;
  match(event: LogEvent): { id: string; role: 'start' | 'update' } | null;
  start(context: unknown, match: { event: LogEvent }): State;
  update(context: { state: State }, match: { event: LogEvent }): State;
}

/** Adds a node to the chat, drawn by the `conversation.chat.node` slot of its kind. */
export interface NodeCollector extends Collector<number> {
  target: 'chat';
  buildViewNode(context: {
    key: string;
    id: string;
    state?: number;
    start?: { location: object };
  }): object | null;
}

/** Gives a turn a value that the slots of that turn can read. */
export interface TurnCollector<State> extends Collector<State> {
  buildLocationData(
    context: { state?: State },
    scope: string,
  ): { kind: 'turn'; turn: number; key: string; value: State } | null;
}

export interface Services {
  slots: {
    inject(name: string, register: () => () => void): () => void;
    register<Props>(options: SlotOptions, component: ComponentType<Props>): () => void;
  };
  layout: { selectPanel(id: string | null): void };
  locale: { getLocale(): { active: string }; subscribe(listener: () => void): () => void };
  sidebarRightTabs: {
    register(type: {
      id: string;
      kind: string;
      priority: 'extension';
      title: () => string;
      guide: { id: string; order: number; title: () => string; description: () => string }[];
    }): () => void;
  };
  workspaces: {
    list: Observable<{ archivedSessionIds: readonly string[] }>;
    create(workspace: { path: string }): Promise<{ workspaceId: string }>;
    rename(workspaceId: string, title: string): Promise<unknown>;
    unarchiveSession(sessionId: string): Promise<unknown>;
  };
  sessions: {
    list: Observable<{ phase: string; byId: Record<string, SessionRow | undefined> }>;
    create(session: { workspaceId: string; agentPreset: string }): Promise<string>;
    refreshProjections(sessionId: string): Promise<void>;
    using<T>(
      sessionId: string,
      holder: { source: string },
      use: (reference: SessionReference) => Promise<T>,
    ): Promise<T>;
    retain(sessionId: string, holder: { source: string }): SessionReference;
    /** Undefined unless something retains the conversation. */
    scope(sessionId: string): object | undefined;
  };
  conversation: { input: { for(scope: object): Composer } };
  inputTriggers: { registerSource(source: MentionSource): () => void };
  uiConversation: { events: { register<State>(collector: Collector<State>): () => void } };
  uiWorkspace: { openSession(sessionId: string): void };
}

/** Reading a service that was not injected throws, so the type holds only the injected ones. */
export type Context<Name extends keyof Services = never> = Pick<Services, Name> & {
  inject<Needed extends keyof Services>(
    services: Needed[],
    apply: (context: Context<Needed>) => void,
  ): unknown;
  effect(setUp: () => () => void): unknown;
};

/** A prop of every slot's component. */
export type UseSessionStatus = <T>(
  select: (all: ReadonlyMap<string, { pendingInteraction?: unknown }>) => T,
) => T;

/** The props of a component that declares `children`. */
export interface ParentSlotProps {
  SessionProvider: ComponentType<{ session: SessionReference; children: ReactNode }>;
  renderSlot: (name: string, props: object) => ReactNode;
}

/** The props of a component inside a `SessionProvider`. */
export interface ChatSlotProps extends Pick<ParentSlotProps, 'renderSlot'> {
  sessionId: string;
  useSession: <T>(select: (session: { blank: boolean; promptAttempted: boolean }) => T) => T;
  useConversation: <T>(select: (conversation: { activeTargets: ReadonlySet<string> }) => T) => T;
  renderFactorySlot: (
    name: string,
    props: object,
    options: { slots: Record<string, ComponentType<ChatSlotProps>>; fallback: ReactNode },
  ) => ReactNode;
}

export interface CommandViewProps {
  node: { outcome: { kind: 'success' | 'error'; text?: string } | null };
}

export interface TurnTailProps {
  turn: { data: { get(key: string): unknown } };
}

/** A prop of a right-hand tab's body. */
export type UseTabInfo = () => { tab: { visible: boolean } };
