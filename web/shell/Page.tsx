import './Page.css';

import { type ComponentType, useEffect, useRef, useState } from 'react';

import { useView } from '../api';
import { CoachStatus, openConversation, useCoachAbsence } from '../coach';
import { ChatPane } from '../coach/ChatPane';
import { coachHost } from '../coach/conversation';
import { chatOpen, closeConversation, TOGGLE_ID } from '../coach/pane';
import { common } from '../core/messages';
import { inSample, place, type Tab } from '../core/navigation';
import { useStore } from '../core/store';
import type { ParentSlotProps } from '../host/services';
import { PlanTab } from '../plan';
import { ProfileTab } from '../profile';
import { ProofTab } from '../proof';
import { ReviewTab } from '../review';
import { SettingsDialog } from '../settings';
import { SourcesTab } from '../sources';
import { TodayTab } from '../today';
import { Button, Icon, IconButton } from '../ui';
import { Boundary } from '../ui/Boundary';
import { Banners } from './Banners';
import { t } from './messages';
import { PANEL_ID, tabId, Tabs } from './Tabs';
import { WhenReady } from './WhenReady';

const PANELS: Record<Tab, ComponentType> = {
  today: TodayTab,
  plan: PlanTab,
  review: ReviewTab,
  profile: ProfileTab,
  proof: ProofTab,
  sources: SourcesTab,
};

/** A row, so that a conversation can stand beside the workbench, which sizes itself by its own width. */
export function Page(slots: ParentSlotProps) {
  const [sample, host, open] = [useStore(inSample), useStore(coachHost), useStore(chatOpen)];
  return (
    <div className="gw-page">
      <div className="gw gw-scroll">
        <div className="gw-column">
          <WhenReady>
            <Workbench key={String(sample)} />
          </WhenReady>
        </div>
      </div>
      {host && open && !sample && (
        <Boundary>
          <ChatPane host={host} {...slots} />
        </Boundary>
      )}
    </div>
  );
}

function Workbench() {
  const { tab } = useStore(place);
  const panel = useRef<HTMLDivElement>(null);
  const Panel = PANELS[tab];
  useEffect(() => {
    // An anchor that is drawn already has taken the focus, and scrolled to itself.
    if (!panel.current?.contains(document.activeElement))
      panel.current?.closest('.gw-scroll')?.scrollTo(0, 0);
  }, [tab]);
  return (
    <>
      <Header />
      <Tabs />
      <div className="gw-panel" role="tabpanel" id={PANEL_ID} aria-labelledby={tabId(tab)} ref={panel}>
        <Banners>
          <Boundary key={tab}>
            <Panel />
          </Boundary>
        </Banners>
      </div>
      <div className="gw-dock">
        <CoachStatus />
      </div>
    </>
  );
}

function Header() {
  const { data } = useView('/today');
  const [absence, sample] = [useCoachAbsence(), useStore(inSample)];
  const chatting = useStore(chatOpen) && !sample;
  const [settingsOpen, setSettingsOpen] = useState(false);
  const underWay = data?.status === 'running' || data?.status === 'paused';
  return (
    <div className="gw-header">
      <div className="gw-grow">
        <h1>{common('product')}</h1>
        <p className="gw-muted">
          {data?.role ? t('aim', { role: data.role }) : t('tagline')}
          {underWay && data.day ? ` · ${t('dayOf', { day: data.day, length: data.length })}` : ''}
        </p>
      </div>
      <IconButton
        icon="sliders"
        label={t('settings')}
        disabled={sample}
        onClick={() => setSettingsOpen(true)}
      />
      <Button
        variant="outline"
        icon={<Icon name="chat" />}
        id={TOGGLE_ID}
        aria-label={t('talk')}
        aria-expanded={chatting}
        disabled={absence !== undefined}
        title={absence}
        onClick={chatting ? closeConversation : openConversation}
      >
        <span className="gw-wide-only">{t('talk')}</span>
      </Button>
      {settingsOpen && <SettingsDialog title={t('settings')} onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}
