import './settings.css';

import { useView } from '../api';
import { WhenReady } from '../shell/WhenReady';
import { Dialog, Loaded } from '../ui';
import { Backups } from './Backups';
import { t } from './messages';
import { Repairs } from './Repairs';
import { Rhythm } from './Rhythm';

/** Our page in the host's settings. */
export function SettingsSection() {
  return (
    <div className="gw gw-settings">
      <WhenReady>
        <Settings />
      </WhenReady>
    </div>
  );
}

/** The same from the workbench, since the host gives plugins no way to open its settings. */
export function SettingsDialog(props: { title: string; onClose: () => void }) {
  return (
    <Dialog {...props}>
      <SettingsSection />
    </Dialog>
  );
}

function Settings() {
  const settings = useView('/settings', {}, { real: true });
  return (
    <>
      <Repairs />
      <Loaded view={settings}>{(data) => <Rhythm settings={data} />}</Loaded>
      <Backups />
      {settings.data && <p className="gw-muted">{t('about', settings.data)}</p>}
    </>
  );
}
