import type { ButtonProps } from '@deepseek-ai/dsh-client-ui-primitives';

import { useStore } from '../core/store';
import { Button, Icon, StateDot } from '../ui';
import { t } from './messages';
import { askCoach, coachRequest, type Outcome, useCoachAbsence } from './requests';

interface Props extends Omit<ButtonProps, 'onClick'> {
  /** What the user will be seen to say. */
  message: string;
  onAsk?: () => void;
  onOutcome?: (outcome: Outcome) => void;
}

/** A button that sends one message to the coach. The page shows how it goes; in a dialog, add `CoachStatus`. */
export function AskCoach({ message, onAsk, onOutcome, disabled, ...button }: Props) {
  const [request, absence] = [useStore(coachRequest), useCoachAbsence()];
  const working = request?.state === 'working';
  const obstacle = absence ?? (working ? t('busy') : undefined);
  const ask = async () => {
    onAsk?.();
    const outcome = await askCoach(message);
    if (outcome) onOutcome?.(outcome);
  };
  return (
    <Button
      variant="outline"
      icon={
        working && request.message === message ? <StateDot state="ongoing" size={14} /> : <Icon name="chat" />
      }
      {...button}
      disabled={disabled || obstacle !== undefined}
      title={obstacle}
      onClick={ask}
    />
  );
}
