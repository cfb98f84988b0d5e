/** The words and the tone for each state of a claim, or of a link in its chain. */

import type { ChainLink, Claim, GraphEdge, GraphNode } from '../api.generated';
import { common, dotted, formatDate, formatNumber } from '../lazy/page';
import type { Tone } from '../ui';
import { t } from './claimMessages';

const TONES = {
  unrated: 'neutral',
  claimed: 'neutral',
  practised: 'info',
  shown: 'success',
  verified: 'success',
  contradicted: 'warning',
  done: 'neutral',
  open: 'neutral',
  skipped: 'neutral',
  past: 'neutral',
  submitted: 'neutral',
  'self-marked': 'neutral',
  graded: 'info',
} as const satisfies Record<string, Tone>;

const TIERS = { 成果: 'success', 过程: 'info', 自述: 'neutral' } as const;

export const toneOf = (status: Claim['status']): Tone => TONES[status];

/** `outOf` is 100 for a whole review, and 5 for anything about one capability. */
export function caption({ state, score, date }: Omit<ChainLink, 'node' | 'label'>, outOf = 5) {
  const [known, tier] = [state as keyof typeof TONES, state as keyof typeof TIERS];
  return {
    tone: (TONES[known] as Tone | undefined) ?? (TIERS[tier] as Tone | undefined) ?? 'neutral',
    text: dotted(
      known in TONES ? t(known) : tier in TIERS && common(tier),
      score !== null && `${formatNumber(score)} / ${outOf}`,
      date && formatDate(date),
    ),
  };
}

export const nodeCaption = (node: GraphNode) => caption(node, node.kind === 'review' ? 100 : 5);

/** Only the edges between two concepts are named. */
export const relationName = ({ kind }: Pick<GraphEdge, 'kind'>) =>
  t(kind as 'requires' | 'part-of' | 'contrasts' | 'related');
