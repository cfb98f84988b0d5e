import { onKeys } from '../core/keys';
import { common } from '../core/messages';
import { goTo, place, type Tab, TABS } from '../core/navigation';
import { useStore } from '../core/store';
import { t } from './messages';

export const PANEL_ID = 'gw-panel';

export function tabId(tab: Tab): string {
  return `gw-tab-${tab}`;
}

export function Tabs() {
  const current = useStore(place).tab;
  const moveTo = (index: number) => () => {
    const tab = TABS.at(index % TABS.length) ?? current;
    goTo(tab);
    document.getElementById(tabId(tab))?.focus();
  };
  const at = TABS.indexOf(current);
  const keys = onKeys({
    ArrowLeft: moveTo(at - 1),
    ArrowRight: moveTo(at + 1),
    Home: moveTo(0),
    End: moveTo(-1),
  });
  return (
    <div className="gw-tabs" role="tablist" aria-label={common('product')} onKeyDown={keys}>
      {TABS.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          className="gw-plain"
          id={tabId(tab)}
          aria-selected={tab === current}
          aria-controls={PANEL_ID}
          tabIndex={tab === current ? 0 : -1}
          onClick={() => goTo(tab)}
        >
          {t(tab)}
        </button>
      ))}
    </div>
  );
}
