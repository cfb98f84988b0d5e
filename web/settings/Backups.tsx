import { writeClipboard } from '@deepseek-ai/dsh-client-ui-primitives';
import { useRef, useState } from 'react';

import { apiUrl, type Refusal } from '../api';
import type { BackupView, RestoreView } from '../api.generated';
import { formatMoment } from '../core/format';
import { common } from '../core/messages';
import { toast } from '../core/toasts';
import { Badge, Button, Disclosure, DownloadLink, Loaded, Notice, Section } from '../ui';
import { t } from './messages';
import { restore, RestoreDialog, type Source } from './RestoreDialog';
import { Row } from './Row';
import { useStorage } from './storage';

export function Backups() {
  const picker = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<{ source: Source; preview?: RestoreView | Refusal }>();
  const reading = attempt !== undefined && attempt.preview === undefined;

  async function preview(source: Source) {
    if (reading) return;
    setAttempt({ source });
    setAttempt({ source, preview: await restore(source, { preview: true }) });
  }
  async function copy(text: string) {
    if (await writeClipboard(text)) toast({ tone: 'success', text: common('copied') });
  }

  return (
    <Loaded view={useStorage()}>
      {({ directory, lastGoodBackup, backupFailure, backups }) => (
        <Section title={t('data')}>
          {backupFailure && <Notice tone="warning" icon="warning" title={backupFailure} />}
          <div className="gw-list">
            <Row title={t('folder')} help={directory}>
              <Button size="sm" variant="outline" onClick={() => copy(directory)}>
                {t('copyPath')}
              </Button>
            </Row>
            <Row
              title={t('backup')}
              help={lastGoodBackup ? t('lastBackup', { at: formatMoment(lastGoodBackup.at) }) : t('noBackup')}
            >
              <DownloadLink href={apiUrl('/backup', {}, { real: true })}>{t('downloadBackup')}</DownloadLink>
            </Row>
            <Row title={t('restore')} help={t('restoreHelp')}>
              <Button size="sm" variant="outline" onClick={() => picker.current?.click()}>
                {t(reading ? 'reading' : 'chooseFile')}
              </Button>
              <input
                ref={picker}
                type="file"
                accept=".zip,.json"
                hidden
                onChange={({ target }) => {
                  const file = target.files?.[0];
                  if (file) void preview(file);
                  target.value = '';
                }}
              />
            </Row>
          </div>
          {backups.length > 0 && (
            <Disclosure title={t('backups', { n: backups.length })}>
              <ul className="gw-list gw-backups">
                {backups.map((backup) => (
                  <Backup key={backup.id} backup={backup} onChoose={() => preview(backup.id)} />
                ))}
              </ul>
            </Disclosure>
          )}
          {attempt?.preview && (
            <RestoreDialog
              source={attempt.source}
              preview={attempt.preview}
              onClose={() => setAttempt(undefined)}
            />
          )}
        </Section>
      )}
    </Loaded>
  );
}

function Backup({ backup: { at, label, good }, onChoose }: { backup: BackupView; onChoose: () => void }) {
  const moment = formatMoment(at);
  return (
    <li className="gw-row">
      <span className="gw-grow">
        {moment} <span className="gw-muted">{label}</span>
      </span>
      {good ? (
        <Button size="sm" aria-label={t('goBackTo', { at: moment, label })} onClick={onChoose}>
          {t('goBack')}
        </Button>
      ) : (
        <Badge tone="warning">{t('incomplete')}</Badge>
      )}
    </li>
  );
}
