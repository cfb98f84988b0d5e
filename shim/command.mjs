// /growth. The sidecar words the reply, and says whether there is something to ask the coach.
import { randomUUID } from 'node:crypto';

import { coachAgent, isCoach } from './conversations.mjs';
import { Refused } from './link.mjs';
import { reason } from './messages.mjs';
/** @import { Command, Host } from './host.js' */
/** @import { Link } from './link.mjs' */

/**
 * @param {Host} host
 * @param {Link} link
 * @param {AbortSignal} signal
 * @returns {Command}
 */
export const growthCommand = (host, link, signal) => ({
  name: 'growth',
  description: '今日任务，或向教练提问 · Today’s tasks, or ask the coach',
  input: { hint: '想问教练的话 · a question for the coach' },
  // The host sends a conversation's log to the model provider, and this may be any conversation.
  recordInput: false,
  async handler({ agent, rawInput }) {
    const { status } = link.supervisor;
    if (status.state !== 'ready')
      return { kind: 'error', text: `${reason(status, 'zh')}\n${reason(status, 'en')}` };
    try {
      const { text, ask } = await link.call('/host/command', { session: agent.id, text: rawInput }, signal);
      if (ask) {
        const coach = isCoach(host, agent.session) ? agent : await coachAgent(host, link, signal);
        const content = [{ type: 'text', text: ask }];
        await host.sessionController.prompt(
          { requestId: randomUUID(), sessionId: coach.id, mode: 'queue', content },
          signal,
        );
      }
      return { kind: 'success', text };
    } catch (error) {
      return { kind: 'error', text: error instanceof Refused ? error.message : String(error) };
    }
  },
});
