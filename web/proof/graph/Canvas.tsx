/** The drawing. It is a chunk of its own, because React Flow is large; its words come as props. */

import '@xyflow/react/base.css';
import './Canvas.css';

import {
  type BuiltInEdge,
  Controls,
  Handle,
  MarkerType,
  type Node,
  type NodeProps,
  Position,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  useViewportStore,
} from '@xyflow/react';
import { type KeyboardEvent, useEffect, useMemo, useRef } from 'react';

import type { Graph, GraphEdge, GraphNode } from '../../api.generated';
import { type Box, HEIGHT, isRelation, type Layer, layOut, neighbour } from './layout';

export interface Caption {
  text: string;
  tone: string;
}

export interface CanvasProps {
  graph: Graph;
  layer: Layer;
  selected: string | undefined;
  onSelect: (id: string | undefined) => void;
  caption: (node: GraphNode) => Caption;
  relation: (edge: GraphEdge) => string;
  words: { canvas: string; missing: string; zoomIn: string; zoomOut: string };
}

type Card = Node<{ node: GraphNode; caption: Caption; missing: string; current: boolean }>;

const MARGIN = 20;
const SIDES = [Position.Left, Position.Right];
const ENDS = ['source', 'target'] as const;
const STEPS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
};
const NODE_TYPES = { card: CardNode };

export function Canvas(props: CanvasProps) {
  return (
    <ReactFlowProvider key={props.layer}>
      <Flow {...props} />
    </ReactFlowProvider>
  );
}

function Flow({ graph, layer, selected, onSelect, caption, relation, words }: CanvasProps) {
  const frame = useRef<HTMLDivElement>(null);
  const boxes = useMemo(() => layOut(graph.nodes, graph.edges, layer), [graph, layer]);
  const current = selected === undefined ? undefined : boxes.get(selected);
  const { missing } = words;

  const nodes = useMemo(
    () =>
      [...boxes.values()].map(({ node, x, y, width }): Card => {
        const bare =
          node.kind === 'task' && node.state === 'done' && !boxes.has(node.id.replace('task', 'evidence'));
        return {
          id: node.id,
          type: 'card',
          position: { x, y },
          // With sizes and handles given, nothing has to be drawn to be measured: only what is in view is drawn.
          width,
          height: HEIGHT,
          handles: ENDS.flatMap((type) =>
            SIDES.map((side, index) => ({ id: side, type, position: side, x: index * width, y: HEIGHT / 2 })),
          ),
          data: { node, caption: caption(node), missing: bare ? missing : '', current: node.id === selected },
        };
      }),
    [boxes, caption, missing, selected],
  );
  const edges = useMemo(
    () => graph.edges.flatMap((edge) => drawn(edge, boxes, selected, relation)),
    [graph, boxes, selected, relation],
  );
  const bottom = nodes.reduce((lowest, { position }) => Math.max(lowest, position.y + HEIGHT), 0);
  useInView(current);

  const onKeyDown = (event: KeyboardEvent) => {
    const [step, all] = [STEPS[event.key], [...boxes.values()]];
    const ends: Record<string, Box | undefined> = { Home: all[0], End: all.findLast((box) => box.x === 0) };
    if (!step && !ends[event.key]) return;
    event.preventDefault();
    const next = step ? (current ? neighbour(all, current, step) : all[0]) : ends[event.key];
    if (next) onSelect(next.node.id);
  };

  return (
    <div
      className="gw-canvas"
      ref={frame}
      role="application"
      aria-label={words.canvas}
      tabIndex={0}
      onKeyDown={onKeyDown}
    >
      <ReactFlow
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        defaultViewport={{ x: MARGIN, y: MARGIN, zoom: 1 }}
        translateExtent={[
          [-MARGIN, -MARGIN],
          [2400, Math.max(bottom + 4 * MARGIN, 1600)],
        ]}
        minZoom={0.4}
        maxZoom={1.5}
        panOnScroll
        onlyRenderVisibleElements
        disableKeyboardA11y
        panActivationKeyCode={null}
        deleteKeyCode={null}
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        ariaLabelConfig={{
          'controls.zoomIn.ariaLabel': words.zoomIn,
          'controls.zoomOut.ariaLabel': words.zoomOut,
        }}
        onNodeClick={(_, node) => {
          onSelect(node.id);
          frame.current?.focus({ preventScroll: true });
        }}
        onPaneClick={() => onSelect(undefined)}
      >
        <Controls showFitView={false} showInteractive={false} orientation="horizontal" />
      </ReactFlow>
      <span className="gw-hidden" role="status">
        {current && `${current.node.label}, ${caption(current.node).text}`}
      </span>
    </div>
  );
}

/** An edge between lanes would cross everything in between, so it stays faint until one of its ends is chosen. */
function drawn(
  edge: GraphEdge,
  boxes: Map<string, Box>,
  selected: string | undefined,
  relation: CanvasProps['relation'],
): BuiltInEdge[] {
  const { source, target } = edge;
  const [from, to] = [boxes.get(source), boxes.get(target)];
  if (!from || !to) return [];
  const named = isRelation(edge);
  const quiet = edge.kind === 'grades' || (edge.kind === 'belongs' && Math.abs(to.x - from.x) > 300);
  return [
    {
      id: `${source}>${target}`,
      source,
      target,
      sourceHandle: from.x > to.x ? Position.Left : Position.Right,
      targetHandle: from.x < to.x ? Position.Left : Position.Right,
      // The upright part of a review's edge runs in the gap beside the reviews, clear of the evidence.
      ...(named && from.x !== to.x
        ? { type: 'default' }
        : {
            type: 'smoothstep',
            pathOptions: { offset: 12, stepPosition: from.node.kind === 'review' ? 0.02 : 0.5 },
          }),
      label: named ? relation(edge) : undefined,
      markerEnd: named ? { type: MarkerType.ArrowClosed, color: 'var(--gw-faint)' } : undefined,
      className:
        selected === source || selected === target ? 'gw-edge-lit' : quiet ? 'gw-edge-quiet' : undefined,
      domAttributes: { 'aria-hidden': true },
    },
  ];
}

/** Moves the view no further than it must to show a box, also when the inspector takes some of its room. */
function useInView(box: Box | undefined) {
  const flow = useReactFlow();
  const [width, height] = [
    useViewportStore((state) => state.width),
    useViewportStore((state) => state.height),
  ];
  const [left, top, across] = [box?.x, box?.y, box?.width];
  useEffect(() => {
    if (left === undefined || top === undefined || across === undefined || !width) return;
    const { x, y, zoom } = flow.getViewport();
    const shift = (at: number, start: number, size: number, room: number) =>
      Math.max(MARGIN - start * zoom, Math.min(at, room - 3 * MARGIN - (start + size) * zoom));
    // After a jump, what follows the box matters as much as the box.
    const far = top * zoom + y > height + 2 * HEIGHT;
    void flow.setViewport({
      x: shift(x, left, across, width),
      y: far ? MARGIN - top * zoom : shift(y, top, HEIGHT, height),
      zoom,
    });
  }, [flow, left, top, across, width, height]);
}

function CardNode({ data: { node, caption, missing, current } }: NodeProps<Card>) {
  return (
    <div
      className="gw-node"
      data-kind={node.kind}
      data-state={node.state}
      data-tone={caption.tone}
      aria-current={current || undefined}
      title={node.label}
    >
      <span>{node.label}</span>
      <small>{caption.text}</small>
      {missing && <em>{missing}</em>}
      {ENDS.flatMap((type) =>
        SIDES.map((side) => <Handle key={type + side} id={side} type={type} position={side} />),
      )}
    </div>
  );
}
