// The handler for each kind of job. A new kind gets a file in this folder and a line here.
import { deliverAnswer } from './deliver-answer.mjs';
import { evaluate } from './evaluate.mjs';
import { learn } from './learn.mjs';
import { research } from './research.mjs';
import { showChoice } from './show-choice.mjs';

/** @type {Record<string, import('../outbox.mjs').Handler>} */
export const HANDLERS = {
  'deliver-answer': deliverAnswer,
  evaluate,
  learn,
  research,
  'show-choice': showChoice,
};
