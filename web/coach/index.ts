export { AskCoach } from './AskCoach';
export { CoachStatus } from './CoachStatus';
export { askCoach, openConversation, type Outcome, useCoachAbsence } from './requests';
