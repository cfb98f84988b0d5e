/** The host's browser services, as far as we use them (DSH 0.2.1). */

import type { ComponentType } from 'react';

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
  /** Nothing has been said in it yet. */
  blank: boolean;
  /** Cached hints, until `refreshProjections` has read them from the conversation's log. */
  projectionValues?: { agentPreset?: string | null };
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
      use: (reference: { ready: Promise<{ session: Session }> }) => Promise<T>,
    ): Promise<T>;
  };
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

/** A prop of a right-hand tab's body. */
export type UseTabInfo = () => { tab: { visible: boolean } };
