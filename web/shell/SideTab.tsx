import './SideTab.css';

import { CoachStatus } from '../coach';
import { goTo, inSample } from '../core/navigation';
import { useStore } from '../core/store';
import type { UseTabInfo } from '../host/services';
import { Inbox } from '../inbox';
import { CompactToday } from '../today';
import { Button } from '../ui';
import { Banners } from './Banners';
import { t } from './messages';
import { WhenReady } from './WhenReady';

/** Today, beside a chat. Behind another tab it draws nothing, and so asks for nothing. */
export function SideTab({ useTabInfo }: { useTabInfo: UseTabInfo }) {
  const sample = useStore(inSample);
  if (!useTabInfo().tab.visible) return null;
  return (
    <div className="gw gw-page">
      <div className="gw-scroll">
        <div className="gw-side">
          <WhenReady>
            <Banners key={String(sample)}>
              <Inbox />
              <CompactToday />
            </Banners>
            <CoachStatus />
            <Button variant="outline" onClick={() => goTo('today')}>
              {t('openPage')}
            </Button>
          </WhenReady>
        </div>
      </div>
    </div>
  );
}
