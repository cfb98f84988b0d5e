import './settings.css';

import { useView } from '../api';
import { showSample } from '../core/navigation';
import { WhenReady } from '../shell/WhenReady';
import { Button, Dialog, Loaded } from '../ui';
import { Backups } from './Backups';
import { t } from './messages';
import { Repairs } from './Repairs';
import { Rhythm } from './Rhythm';
import { Row } from './Row';

/** Our page in the host's settings. */
export function SettingsSection({ close }: { close: () => void }) {
  return (
    <div className="gw gw-settings">
      <WhenReady>
        <Settings close={close} />
      </WhenReady>
    </div>
  );
}

/** The same from the workbench, since the host gives plugins no way to open its settings. */
export function SettingsDialog(props: { title: string; onClose: () => void }) {
  return (
    <Dialog {...props}>
      <SettingsSection close={props.onClose} />
    </Dialog>
  );
}

function Settings({ close }: { close: () => void }) {
  const settings = useView('/settings', {}, { real: true });
  const openSample = () => {
    close();
    showSample(true);
  };
  return (
    <>
      <Repairs />
      <Loaded view={settings}>{(data) => <Rhythm settings={data} />}</Loaded>
      <Backups />
      <Row title={t('sample')} help={t('sampleHelp')}>
        <Button size="sm" variant="outline" onClick={openSample}>
          {t('showSample')}
        </Button>
      </Row>
      {settings.data && <p className="gw-muted">{t('about', settings.data)}</p>}
    </>
  );
}
