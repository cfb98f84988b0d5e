/** The plugin's browser half: what it puts where in the host. */

import './ui/base.css';

import { CHAT_SLOT } from './coach/ChatPane';
import { mountCoach } from './coach/mount';
import { language } from './core/i18n';
import { common } from './core/messages';
import { showPage } from './core/navigation';
import { feature, fill } from './host/mount';
import type { Context } from './host/services';
import { SettingsSection } from './settings';
import { t } from './shell/messages';
import { MenuIcon, Overlay } from './shell/Overlay';
import { Page } from './shell/Page';
import { SideTab } from './shell/SideTab';
import { sourceMentions } from './sources/entry';

export * as lent from './lent';

const ID = 'dsh-growth-workbench';
const SIDE_TAB = `${ID}.today`;

/** Empty on purpose: one service missing from this list would blank the host's whole page. */
export const inject: string[] = [];

export function apply(context: Context): void {
  const label = () => common('product');

  feature(context, ['slots', 'locale'], (host) => {
    const follow = () => language.set(host.locale.getLocale().active.startsWith('zh') ? 'zh' : 'en');
    follow();
    host.effect(() => host.locale.subscribe(follow));
    fill(host, { name: 'sidebar.panellist', id: ID, order: 50, label }, MenuIcon, { silent: true });
    fill(
      host,
      { name: 'main', key: ID, children: { [CHAT_SLOT]: { kind: 'single', scope: 'session' } } },
      Page,
    );
    fill(host, { name: 'shell.overlay', id: ID }, Overlay, { silent: true });
    fill(host, { name: 'settings.section', id: ID, order: 50, label }, SettingsSection);
  });

  feature(context, ['layout'], (host) => showPage.set(() => host.layout.selectPanel(ID)));

  feature(context, ['slots', 'sidebarRightTabs'], (host) => {
    const title = () => t('sideTitle');
    const guide = [{ id: 'today', order: 30, title, description: () => t('sideDescription') }];
    host.effect(() =>
      host.sidebarRightTabs.register({ id: SIDE_TAB, kind: 'gw-today', priority: 'extension', title, guide }),
    );
    fill(host, { name: 'sidebar.right.pane.tab', key: SIDE_TAB }, SideTab);
  });

  mountCoach(context);

  feature(context, ['inputTriggers'], (host) =>
    host.effect(() => host.inputTriggers.registerSource(sourceMentions)),
  );
}
