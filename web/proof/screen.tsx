import './claims.css';
import './portfolio.css';
import './proof.css';

import { useEffect } from 'react';

import {
  Button,
  ChoiceGroup,
  createStore,
  EmptyState,
  goTo,
  Loaded,
  place,
  useStore,
  useView,
} from '../lazy/page';
import { t } from './claimMessages';
import { Claims } from './Claims';
import { GraphView } from './GraphView';
import { Portfolio } from './Portfolio';
import { WorkRecord } from './WorkRecord';

/** Each name is also an anchor for `goTo`. */
const VIEWS = { claims: ClaimsView, graph: Graph, portfolio: PortfolioView, journal: WorkRecord };
const NAMES = Object.keys(VIEWS) as (keyof typeof VIEWS)[];
const shown = createStore<keyof typeof VIEWS>('claims');

export function ProofScreen() {
  const [name, { anchor }] = [useStore(shown), useStore(place)];
  useEffect(() => shown.set(NAMES.find((other) => other === anchor) ?? shown.get()), [anchor]);
  const View = VIEWS[name];
  return (
    <>
      <div className="gw-proof-views">
        <ChoiceGroup
          label={t('views')}
          hideLabel
          options={NAMES.map((value) => ({ value, label: t(value) }))}
          value={name}
          onChange={(chosen) => shown.set(chosen)}
        />
      </div>
      <View />
    </>
  );
}

function ClaimsView() {
  return (
    <Loaded view={useView('/claims')}>
      {(view) => (view.groups.length ? <Claims view={view} /> : <Unrated />)}
    </Loaded>
  );
}

function Graph() {
  return (
    <Loaded view={useView('/graph')}>
      {(graph) => (graph.nodes.length ? <GraphView graph={graph} /> : <Unrated />)}
    </Loaded>
  );
}

function PortfolioView() {
  return <Loaded view={useView('/portfolio')}>{(view) => <Portfolio view={view} />}</Loaded>;
}

function Unrated() {
  const rate = (
    <Button variant="primary" onClick={() => goTo('profile', 'self-assessment')}>
      {t('rate')}
    </Button>
  );
  return (
    <EmptyState icon="target" title={t('nothing')} actions={rate}>
      {t('nothingBody')}
    </EmptyState>
  );
}
