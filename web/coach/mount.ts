/** The coach's parts that live in the host's conversations. */

import { feature, fill } from '../host/mount';
import type { Context } from '../host/services';
import { CHAT_SLOT, EmbeddedChat } from './ChatPane';
import { COMMAND, commandMarker, CommandReply } from './CommandReply';
import { coachHost } from './conversation';
import { workbenchMentions } from './mentions';
import { composers } from './pane';
import { TurnCards } from './TurnCards';
import { TURN_WRITES, turnWrites } from './turnWrites';

export function mountCoach(context: Context): void {
  feature(context, ['workspaces', 'sessions', 'uiWorkspace'], (host) =>
    host.effect(() => {
      coachHost.set(host);
      return () => coachHost.set(null);
    }),
  );

  feature(context, ['slots'], (host) => fill(host, { name: CHAT_SLOT }, EmbeddedChat));

  feature(context, ['slots', 'uiConversation'], (host) => {
    host.effect(() => host.uiConversation.events.register(turnWrites));
    fill(host, { name: 'conversation.chat.turnTail', id: TURN_WRITES, order: 30 }, TurnCards, {
      silent: true,
    });
  });

  feature(context, ['slots', 'uiConversation'], (host) => {
    host.effect(() => host.uiConversation.events.register(commandMarker));
    fill(host, { name: 'conversation.chat.node', key: commandMarker.kind }, () => null);
    fill(host, { name: 'conversation.chat.commandview', key: COMMAND }, CommandReply);
  });

  feature(context, ['inputTriggers', 'conversation'], (host) => {
    host.effect(() => host.inputTriggers.registerSource(workbenchMentions));
    host.effect(() => {
      composers.set(host.conversation.input);
      return () => composers.set(null);
    });
  });
}
