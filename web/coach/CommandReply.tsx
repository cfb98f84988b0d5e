/** The reply to `/growth`, which the sidecar words. The host would fold it to one line, or not show it at all. */

import './TurnCards.css';

import type { CommandViewProps, NodeCollector } from '../host/services';
import { StateDot } from '../ui';

export const COMMAND = 'growth';

/** A conversation that holds only commands is drawn as empty. Any other node, even an unseen one, ends that. */
export const commandMarker: NodeCollector = {
  kind: 'gw-command',
  target: 'chat',
  match: ({ type, data }) =>
    type === 'command/run' && data.name === COMMAND ? { id: data.commandId, role: 'start' } : null,
  start: (_, { event }) => event.seq,
  update: ({ state }) => state,
  buildViewNode: ({ key, id, state, start }) =>
    state === undefined
      ? null
      : {
          key,
          id,
          kind: commandMarker.kind,
          target: 'chat',
          anchorSeq: state - 0.1,
          location: start?.location ?? { kind: 'unresolved' },
          visibility: 'visible',
          data: {},
        },
};

export function CommandReply({ node: { outcome } }: CommandViewProps) {
  return (
    <div className="gw gw-turn-card" role="group" aria-label={`/${COMMAND}`}>
      <p className="gw-muted">/{COMMAND}</p>
      {outcome ? (
        <p className={outcome.kind === 'error' ? 'gw-error' : 'gw-typed'}>{outcome.text}</p>
      ) : (
        <StateDot state="ongoing" size={14} />
      )}
    </div>
  );
}
