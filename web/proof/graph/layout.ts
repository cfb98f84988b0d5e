/** A lane for each capability and a column for each kind. It follows only the data's order, so it never jitters. */

import type { GraphEdge, GraphNode } from '../../api.generated';

export type Layer = 'evidence' | 'concepts';

export interface Box {
  node: GraphNode;
  x: number;
  y: number;
  width: number;
}

export const HEIGHT = 46;
const ROW = HEIGHT + 8;
const LANE_GAP = 24;
const CONCEPT_STEP = 270;
const DEEPEST = 2;

const COLUMNS = {
  capability: { x: 0, width: 170 },
  task: { x: 214, width: 250 },
  answer: { x: 214, width: 250 },
  evidence: { x: 492, width: 230 },
  review: { x: 766, width: 150 },
  concept: { x: 214, width: 170 },
};

const STACKED: Record<Layer, GraphNode['kind'][]> = { evidence: ['task', 'answer'], concepts: ['concept'] };

/** By node id, from the top down. */
export function layOut(nodes: GraphNode[], edges: GraphEdge[], layer: Layer): Map<string, Box> {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const depths = conceptDepths(edges);
  const boxes = new Map<string, Box>();
  const put = (node: GraphNode | undefined, y: number) => {
    if (!node) return;
    const { x, width } = COLUMNS[node.kind];
    boxes.set(node.id, { node, x: x + CONCEPT_STEP * (depths.get(node.id) ?? 0), y, width });
  };

  const lanes = new Map<string, GraphNode[]>();
  for (const node of nodes) {
    if (!lanes.has(node.lane)) lanes.set(node.lane, []);
    if (STACKED[layer].includes(node.kind)) lanes.get(node.lane)?.push(node);
  }
  let top = 0;
  for (const [lane, rows] of lanes) {
    const head = byId.get(`capability:${lane}`);
    if (rows.length === 0 && (layer === 'concepts' || !head)) continue;
    put(head, top);
    rows.forEach((node, row) => {
      put(node, top + row * ROW);
      if (node.kind === 'task') put(byId.get(node.id.replace('task', 'evidence')), top + row * ROW);
    });
    top += Math.max(rows.length, 1) * ROW + LANE_GAP;
  }

  // A review spans lanes. It sits beside the first thing that it graded, or as near as there is room.
  const beside = new Map<string, number>();
  for (const { source, target } of edges) {
    const y = boxes.get(target)?.y;
    if (y !== undefined) beside.set(source, Math.min(y, beside.get(source) ?? y));
  }
  const wanted = (node: GraphNode) => beside.get(node.id) ?? 0;
  const reviews = layer === 'evidence' ? nodes.filter((node) => node.kind === 'review') : [];
  let free = 0;
  for (const review of reviews.sort((one, other) => wanted(one) - wanted(other))) {
    const y = Math.max(free, wanted(review));
    put(review, y);
    free = y + ROW;
  }
  return boxes;
}

export const isRelation = ({ source, target }: GraphEdge) =>
  source.startsWith('concept:') && target.startsWith('concept:');

/** A concept stands to the right of those that it builds on. */
function conceptDepths(edges: GraphEdge[]): Map<string, number> {
  const depths = new Map<string, number>();
  const relations = edges.filter(isRelation);
  for (let pass = 0; pass < DEEPEST; pass++) {
    for (const { source, target } of relations) {
      const depth = Math.min((depths.get(target) ?? 0) + 1, DEEPEST);
      depths.set(source, Math.max(depth, depths.get(source) ?? 0));
    }
  }
  return depths;
}

/** The nearest box in a direction. Up and down keep to a column; sideways goes to the nearest row. */
export function neighbour(boxes: Iterable<Box>, from: Box, [dx, dy]: [number, number]): Box | undefined {
  let [best, least]: [Box | undefined, number] = [undefined, Infinity];
  for (const box of boxes) {
    const [across, down] = [box.x - from.x, box.y - from.y];
    if (across * dx + down * dy <= 0 || (dy && box.node.kind !== 'concept' && across)) continue;
    // Going left ends at the capability of this lane, however far up it is.
    const stray = box.node.lane === from.node.lane || dy ? 0 : 1e6;
    const distance = stray + Math.abs(across) + 20 * Math.abs(down);
    if (distance < least) [best, least] = [box, distance];
  }
  return best;
}
