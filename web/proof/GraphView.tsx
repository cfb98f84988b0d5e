/** The graph's frame: its layer, full screen and inspector. */

import { type ComponentType, lazy, Suspense, useEffect, useRef, useState } from 'react';

import type { Graph } from '../api.generated';
import {
  AskCoach,
  Button,
  ChoiceGroup,
  common,
  EmptyState,
  IconButton,
  onKeys,
  Select,
  Spinner,
} from '../lazy/page';
import { nodeCaption, relationName } from './captions';
import { t } from './claimMessages';
import type { CanvasProps } from './graph/Canvas';
import type { Layer } from './graph/layout';
import { Inspector } from './Inspector';

declare const hostRequire: { async(chunk: string): Promise<{ default: ComponentType<CanvasProps> }> };

const Canvas = lazy(() => hostRequire.async('./client.graph.js'));

export function GraphView({ graph }: { graph: Graph }) {
  const [layer, setLayer] = useState<Layer>('evidence');
  const [chosen, choose] = useState<string>();
  const frame = useRef<HTMLElement>(null);
  const full = useFullScreen();
  const selected = graph.nodes.find(({ id }) => id === chosen);
  const taught = new Set(graph.nodes.filter(({ kind }) => kind === 'concept').map(({ lane }) => lane));
  const capabilities = graph.nodes.filter(
    ({ kind, lane }) => kind === 'capability' && (layer === 'evidence' || taught.has(lane)),
  );

  const select = (id: string | undefined) => {
    choose(id);
    if (id && !id.startsWith('capability:')) setLayer(id.startsWith('concept:') ? 'concepts' : 'evidence');
  };
  const dismiss = () => {
    choose(undefined);
    frame.current?.querySelector<HTMLElement>('.gw-canvas')?.focus({ preventScroll: true });
  };
  const leaveFullScreen = () => full && void document.exitFullscreen();

  return (
    <section className="gw-graph" ref={frame} aria-label={t('graph')} onKeyDown={onKeys({ Escape: dismiss })}>
      <div className="gw-row">
        <ChoiceGroup
          label={t('layer')}
          hideLabel
          options={[
            { value: 'evidence', label: t('evidence') },
            { value: 'concepts', label: t('concept') },
          ]}
          value={layer}
          onChange={(next: Layer) => {
            setLayer(next);
            choose(undefined);
          }}
        />
        <span className="gw-grow" />
        <Select
          aria-label={t('jump')}
          options={[
            { value: '', label: t('jump') },
            ...capabilities.map(({ id, label }) => ({ value: id, label })),
          ]}
          value={selected?.lane ? `capability:${selected.lane}` : ''}
          onChange={(id) => choose(id || undefined)}
        />
        <Button variant="outline" onClick={full ? leaveFullScreen : () => frame.current?.requestFullscreen()}>
          {t(full ? 'leaveFullScreen' : 'fullScreen')}
        </Button>
      </div>
      <div className="gw-graph-stage">
        {layer === 'concepts' && taught.size === 0 ? (
          <EmptyState
            icon="book"
            title={t('noConcepts')}
            actions={
              <AskCoach message={t('teachMessage')} onAsk={leaveFullScreen}>
                {t('teach')}
              </AskCoach>
            }
          >
            {t('noConceptsBody')}
          </EmptyState>
        ) : (
          <Suspense fallback={<Spinner />}>
            <Canvas
              graph={graph}
              layer={layer}
              selected={selected?.id}
              onSelect={choose}
              caption={nodeCaption}
              relation={relationName}
              words={{
                canvas: t('canvas'),
                missing: t('noEvidence'),
                zoomIn: t('zoomIn'),
                zoomOut: t('zoomOut'),
              }}
            />
          </Suspense>
        )}
        {selected && (
          <aside aria-label={t('chain')}>
            <h2 className="gw-hidden">{t('chain')}</h2>
            <IconButton icon="close" label={common('close')} onClick={dismiss} />
            <Inspector id={selected.id} onSelect={select} onLeave={leaveFullScreen} />
          </aside>
        )}
      </div>
      <p className="gw-muted">{t('canvasHelp')}</p>
    </section>
  );
}

function useFullScreen(): boolean {
  const [full, setFull] = useState(false);
  useEffect(() => {
    const follow = () => setFull(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, []);
  return full;
}
