// The parts of DSH that the shim uses. The host publishes no types for this version.
import type { IncomingMessage, ServerResponse } from 'node:http';

import type { HOST_SERVICES } from './hosting.mjs';
import type { Link } from './link.mjs';

export type Disposer = () => void | Promise<void>;

export interface Context {
  /** Runs `setup` now and its result when the plugin unloads. */
  effect(setup: () => Disposer): void;
  /** Runs `apply` only in profiles that have these services. */
  inject<Name extends keyof Services>(
    names: Name[],
    apply: (ctx: Context & Pick<Services, Name>) => void,
  ): void;
  get(name: 'dshHomePath'): (...segments: string[]) => string;
  get<Name extends keyof Services>(name: Name): Services[Name] | undefined;
  /** The service and the listener go when the plugin unloads. */
  provide<Name extends keyof Services>(name: Name, service: Services[Name]): void;
  on<Name extends keyof Events>(name: Name, listener: Events[Name]): Disposer;
}

export interface Services {
  tools: { register(tool: Tool): Disposer };
  webServer: { register(route: Route): Disposer };
  connection: Connection;
  /** Live agents only. */
  agents: { get(id: string): Agent | undefined };
  agentDefaultModel: { currentSelection(): ModelChoice };
  llm: Llm;
  skills: { registerProvider(create: (control: { invalidate: () => void }) => SkillProvider): Disposer };
  commands: { register(command: Command): Disposer };
  sessionController: SessionController;
  sessionProjections: { stateOf(session: Session, key: 'agentPreset'): string | null | undefined };
  sessions: { flush(session: Session): Promise<unknown> };
  subagents: Subagents;
  userQuestions: UserQuestions;
  workingDirectory: { get(session: Session): string };
  workspaceRegistry: WorkspaceRegistry;
  /** Ours, for the preset's row. */
  growthWorkbench: Link;
}

export interface Connection {
  /** 403 for a foreign Host or Origin; failing that, 401 without the login cookie. */
  requestRejection(request: IncomingMessage): 401 | 403 | undefined;
}

export interface Route {
  kind: 'prefix' | 'exact';
  path: string;
  handler(request: IncomingMessage, response: ServerResponse): void;
}

export interface ToolDefinition {
  name: string;
  description: string;
  parameters: object;
}

export interface Tool extends ToolDefinition {
  timeoutMs: number;
  output: {
    schema: object;
    render(args: unknown, value: string): { type: 'text'; text: string }[];
    /** Stored with the result, for the page. `args` is the very object that `execute` got. */
    presentationMeta(args: unknown, value: string): object;
  };
  execute(args: unknown, call: ToolCall): Promise<string>;
}

export interface ToolCall {
  callId: string;
  agent?: { id: string };
  /** Fires on the timeout and on the user's Stop. The host still waits for `execute` to settle. */
  signal: AbortSignal;
}

/** The context of everything that needs conversations. */
export type Host = Context & Pick<Services, (typeof HOST_SERVICES)[number]>;

export interface Events {
  /** Awaited before the agent's first step, also when it is resumed. A throw fails its start. */
  'agent/created'(created: { agent: Agent }): void;
  'tools/result'(call: Execution, outcome: ToolOutcome): void;
  /** Fires before every model call. A throw fails the user's turn. */
  'agent/pre-step'(at: { agent: Agent; step: number }, next: () => Promise<Decision>): Promise<Decision>;
  'tools/pre-execute'(call: Execution, next: () => Promise<unknown>): Promise<unknown>;
  'session/event'(session: Session, event: SessionEvent): void;
}

export type Decision = { kind: 'enter'; messages: Message[] } | { kind: 'reject' };

export interface Message {
  id: string;
  role: string;
  content: { type: string; text?: string }[];
  /** Only the kind 'user' is the human. Other fields are stored with the message. */
  source: { kind: string; [field: string]: unknown };
}

export interface TurnEnd {
  turn: number;
  reason: { kind: string; reason?: { kind: string } };
}

/** There are many more types. Never append one of our own: the conversation could not be opened again. */
export type SessionEvent = { seq: number; time: number } & (
  | { type: 'turn/start'; data: { turn: number } }
  | { type: 'turn/end'; data: TurnEnd }
  | { type: 'tool/result'; data: { meta?: { plugin?: unknown; tool?: unknown } } }
  | { type: 'user/message'; data: Message }
  | { type: 'assistant/message'; data: { message: Message } }
);

export interface Session {
  id: string;
  header: { cwd?: string; origin?: 'subagent' };
  snapshotEvents(): SessionEvent[];
  /** The history as the model gets it, after compaction. */
  deriveMessages(): Message[];
}

export interface Agent {
  id: string;
  session: Session;
  status: 'idle' | 'running';
  /** What is registered here applies to this agent alone, and lasts as long as it is live. */
  ctx: Context & { tools: AgentTools };
  inbox: { nextStep: Message[]; nextTurn: Message[]; remove(id: string): boolean };
  /** Queues the message and wakes an idle agent. An id that was already consumed is delivered again. */
  steer(message: Message): void;
}

export interface Execution {
  name: string;
  /** As the model wrote them: the host has not checked them. */
  arguments?: Record<string, unknown> | null;
  agent?: Agent;
}

export interface AgentTools {
  register(tool: Tool): Disposer;
  presentAs(mode: 'native'): Disposer;
  /** Throws if the agent's preset lacks one of them. */
  restrict(filter: { allow: string[] }): Disposer;
  /** A call is refused with the reason that `objection` returns. */
  guard(objection: (call: Execution) => string | undefined): Disposer;
}

export interface ToolOutcome {
  isError: boolean;
  content: Message['content'];
  /** Of a web_search or a web_fetch that succeeded. */
  value:
    | { sources: { url: string; title?: string; snippet?: string; publishedAt?: string }[] }
    | { url: string; statusCode: number };
}

export interface Subagents {
  startActivation(spec: {
    provider: 'spawn';
    label: string;
    childId: string;
    delivery: 'caller';
    /** Only stops the start. */
    signal: AbortSignal;
    request: { parent: Agent; agentPreset: string; prompt: Message['content'] };
  }): Promise<Activation>;
}

export interface Activation {
  result: Promise<{ stopReason: string }>;
  /** The only way to cancel it. */
  dispose(): Promise<void>;
}

export interface UserQuestions {
  /** Rejects with the code ASK_CANCELLED when the user closes the card. Skip gives no selection. */
  ask(request: {
    agent: Agent;
    signal: AbortSignal;
    questions: { id: string; question: string; options: { label: string }[] }[];
  }): Promise<{ answers: { id: string; selected: string[]; custom?: string }[] }>;
}

export interface SessionController {
  create(request: { workspaceId: string; agentPreset: string }): Promise<{ sessionId: string }>;
  prompt(
    request: { requestId: string; sessionId: string; mode: 'queue'; content: Message['content'] },
    signal: AbortSignal,
  ): Promise<unknown>;
  /** Resumes a cold conversation. It does not throw. */
  resolveAgent(id: string): Promise<{ agent?: Agent; error?: Error & { code: string } }>;
}

export interface WorkspaceRegistry {
  archivedSessionIds: string[];
  unarchiveSession(id: string): Promise<void>;
  /** Returns the existing one if the folder has one. */
  create(path: string, title: string): Promise<{ id: string }>;
}

export interface ModelChoice {
  provider: string;
  model: string;
  reasoningEffort?: string;
}

export interface Llm {
  resolveModelInfo(
    provider: string,
    model: string,
    signal: AbortSignal,
  ): Promise<{ reasoning?: { efforts: { id: string }[] } }>;
  /** An HTTP failure is not retried and does not throw: it arrives as the reason of `finish`. */
  stream(
    request: ModelChoice & { system: string; messages: object[]; maxTokens: number; signal: AbortSignal },
  ): AsyncIterable<
    | { type: 'text-delta'; text: string }
    | { type: 'usage'; usage: TokenUsage }
    | { type: 'finish'; reason: { kind: string } }
  >;
}

export interface TokenUsage {
  /** Leaves out what was read from or written to the provider's cache. */
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
}

export interface SkillProvider {
  name: string;
  list(): Promise<object[]>;
  get(candidate: { name: string }): Promise<object | undefined>;
}

export interface Command {
  name: string;
  description: string;
  input: { hint: string };
  recordInput: boolean;
  handler(call: { agent: Agent; rawInput: string }): Promise<{ kind: 'success' | 'error'; text: string }>;
}
