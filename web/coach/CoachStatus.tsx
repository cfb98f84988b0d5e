import './CoachStatus.css';

import { useEffect } from 'react';

import { common } from '../core/messages';
import { useStore } from '../core/store';
import { Button, IconButton, StateDot } from '../ui';
import { t } from './messages';
import { embedded, openConversation } from './pane';
import { askCoach, awaitsAnswer, coachRequest, stopCoach } from './requests';

const DOTS = {
  working: 'ongoing',
  asking: 'warning',
  changed: 'done',
  unchanged: 'idle',
  failed: 'error',
  noModel: 'warning',
} as const;

/** How the latest request to the coach is going. With `message`, only if it is that one. */
export function CoachStatus({ message }: { message?: string }) {
  const [request, asking] = [useStore(coachRequest), useStore(awaitsAnswer)];
  // With a `message` this is in a dialog, which covers the conversation.
  const inView = useStore(embedded) !== null && !message;
  // The conversation itself says how it goes. Only a failure needs our words, and a way to try again.
  const redundant = inView && request?.error === undefined;
  useEffect(() => {
    if (redundant && request?.state !== 'working') coachRequest.set(null);
  }, [redundant, request]);
  if (!request || redundant || (message && message !== request.message)) return null;
  const working = request.state === 'working';
  const state = working && asking ? 'asking' : request.state;
  return (
    <div className="gw-coach-status" role="status">
      <StateDot state={DOTS[state]} size={state === 'working' ? 14 : undefined} />
      <div className="gw-coach-words">
        <strong>{t(state)}</strong>
        <p className="gw-muted">{t(`${state}Body`, { error: request.error ?? '' })}</p>
      </div>
      <div className="gw-row">
        {request.conversation && !inView && (
          <Button size="sm" variant={state === 'asking' ? 'primary' : 'outline'} onClick={openConversation}>
            {t('openConversation')}
          </Button>
        )}
        {request.error !== undefined && request.message && (
          <Button size="sm" variant="outline" onClick={() => askCoach(request.message)}>
            {common('retry')}
          </Button>
        )}
        {working ? (
          <Button size="sm" disabled={!request.conversation} onClick={stopCoach}>
            {t('stop')}
          </Button>
        ) : (
          <IconButton icon="close" label={t('dismiss')} onClick={() => coachRequest.set(null)} />
        )}
      </div>
    </div>
  );
}
