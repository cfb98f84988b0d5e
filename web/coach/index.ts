export { AskCoach } from './AskCoach';
export { CoachStatus } from './CoachStatus';
export { chip, mentionSource, referenceTo } from './mentions';
export { mentionToCoach, openConversation } from './pane';
export { askCoach, type Outcome, useCoachAbsence } from './requests';
