/** What our tools saved in each turn. It is read from the conversation's log, so earlier turns have it too. */

import type { TurnCollector } from '../host/services';

export const TURN_WRITES = 'gw-writes';

export interface ToolWrite {
  tool: string;
  call: string;
  /** The revision of the plan that the call made. */
  revision: number | null;
}

export interface TurnWrites {
  turn: number;
  writes: ToolWrite[];
}

export const turnWrites: TurnCollector<TurnWrites> = {
  kind: TURN_WRITES,
  match({ type, data }) {
    if (type === 'turn/start') return { id: String(data.turn), role: 'start' };
    const ours = type === 'tool/result' && data.meta?.plugin === 'dsh-growth-workbench';
    return ours ? { id: String(data.turn), role: 'update' } : null;
  },
  start: (_, { event }) => ({ turn: event.data.turn, writes: [] }),
  update({ state }, { event: { data } }) {
    const write = { ...(data.meta as Omit<ToolWrite, 'call'>), call: data.message.source.callId };
    return { ...state, writes: [...state.writes, write] };
  },
  buildLocationData: ({ state }, scope) =>
    scope === 'turn' && state ? { kind: 'turn', turn: state.turn, key: TURN_WRITES, value: state } : null,
};
