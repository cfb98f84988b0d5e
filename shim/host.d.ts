// The parts of DSH that the shim uses. The host publishes no types for this version.
import type { IncomingMessage, ServerResponse } from 'node:http';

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
}

export interface Services {
  tools: { register(tool: Tool): Disposer };
  webServer: { register(route: Route): Disposer };
  connection: Connection;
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
  output: { schema: object; render(args: unknown, value: string): { type: 'text'; text: string }[] };
  execute(args: unknown, call: ToolCall): Promise<string>;
}

export interface ToolCall {
  callId: string;
  agent?: { id: string };
  /** Fires on the timeout and on the user's Stop. The host still waits for `execute` to settle. */
  signal: AbortSignal;
}
