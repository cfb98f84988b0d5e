import type { Reviews } from '../api.generated';

/** What the parts of the Review tab share. */
export interface Desk {
  reviews: Reviews;
  /** Shows a paper by its id, or with none the overview. */
  show: (paper?: string) => void;
  /** Opens and shows the paper of a checkpoint such as `week-2`. */
  take: (checkpoint: string) => Promise<void>;
  /** For a step that removes the button that was pressed. */
  toTop: () => void;
}

export const INTERVIEW = 'interview';

/** A capability is scored from 1 to this, and `BAR` is good enough. */
export const TOP_SCORE = 5;
export const BAR = 3;
