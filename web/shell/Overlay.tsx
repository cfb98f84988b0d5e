/** What runs wherever the user is in the host: toasts, the task dialog, the reminder and the dot on the menu row. */

import './Overlay.css';

import { Toast } from '@deepseek-ai/dsh-client-ui-primitives';
import { useEffect } from 'react';

import { fetchView, useView, write } from '../api';
import { useHealth } from '../api/health';
import { coachHost } from '../coach/conversation';
import { awaitsAnswer, coachRequest, rejoinCoach } from '../coach/requests';
import { browserTimeZone } from '../core/format';
import { language } from '../core/i18n';
import { editedTask, openedTask, showSample } from '../core/navigation';
import { createStore, useStore } from '../core/store';
import { shownToast, toast } from '../core/toasts';
import type { UseSessionStatus } from '../host/services';
import { TaskForm } from '../plan/TaskForm';
import { TaskDialog } from '../task/TaskDialog';
import { Icon } from '../ui';
import { Boundary } from '../ui/Boundary';
import { t } from './messages';

/** Our own writes and coach turns refresh it at once; this is for the clock and for other programs. */
const DUE_POLL_MS = 15_000;

const HOLD_MS = { success: 5000, error: 8000, reminder: 20_000 };

const somethingDue = createStore(false);

export function MenuIcon({ size }: { size: number }) {
  return (
    <span className="gw-menu-icon" data-due={useStore(somethingDue) || undefined}>
      <Icon name="sprout" size={size} />
    </span>
  );
}

export function Overlay({ useSessionStatus }: { useSessionStatus: UseSessionStatus }) {
  const ready = useHealth().data?.state === 'ready';
  const [task, editing] = [useStore(openedTask), useStore(editedTask)];
  const conversation = useStore(coachRequest)?.conversation ?? '';
  const asking = useSessionStatus((all) => Boolean(all.get(conversation)?.pendingInteraction));
  useEffect(() => awaitsAnswer.set(asking), [asking]);
  return (
    <>
      {ready && <Watcher />}
      {editing && (
        <Boundary silent>
          <TaskForm editing={editing} />
        </Boundary>
      )}
      {task && (
        <Boundary key={task.id} silent>
          <TaskDialog {...task} />
        </Boundary>
      )}
      <Toasts />
    </>
  );
}

function Toasts() {
  const shown = useStore(shownToast);
  if (!shown) return null;
  const dismiss = () => shownToast.set(null);
  return (
    <Toast
      key={shown.key}
      text={shown.text}
      tone={shown.tone === 'success' ? 'success' : undefined}
      icon={<Icon name={shown.tone === 'reminder' ? 'bell' : 'warning'} />}
      holdMs={HOLD_MS[shown.tone]}
      actions={shown.actions?.map(({ label, run }) => ({
        label,
        onClick: () => {
          dismiss();
          run();
        },
      }))}
      onDone={dismiss}
    />
  );
}

function Watcher() {
  const due = useView('/due', {}, { real: true, every: DUE_POLL_MS }).data;
  // Kept at hand, so that the page opens on the right day without waiting for it.
  useView('/today', {}, { real: true, every: DUE_POLL_MS });
  const host = useStore(coachHost);
  // These fail when the settings are unreadable. The page reports that, and offers the repair.
  useEffect(() => void shareLocale().catch(() => undefined), []);
  useEffect(() => void (host && rejoinCoach(host).catch(() => undefined)), [host]);
  useEffect(() => {
    if (due) somethingDue.set(due.tasks + due.reviews + due.questions > 0);
    if (!due?.remind) return;
    // Claimed from a hidden tab, the day's one reminder would go unseen.
    const remindIfSeen = () => void (document.hidden || remind(due.tasks));
    remindIfSeen();
    document.addEventListener('visibilitychange', remindIfSeen);
    return () => document.removeEventListener('visibilitychange', remindIfSeen);
  }, [due]);
  return null;
}

/** The coach and the exports speak the host's language, and days follow the browser's zone until one is chosen. */
async function shareLocale(): Promise<void> {
  const stored = await fetchView('/settings', {}, { real: true });
  const options = { real: true, quiet: true };
  if (stored.language !== language.get()) await write('/settings', { language: language.get() }, options);
  if (!stored.timeZone) await write('/settings', { timeZone: browserTimeZone() }, options);
}

async function remind(tasks: number): Promise<void> {
  const claim = await write('/reminded', {}, { real: true, quiet: true });
  if (!claim.ok || !claim.show) return;
  const actions = [{ label: t('goLook'), run: () => showSample(false) }];
  toast({ tone: 'reminder', text: t('reminder', { n: tasks }), actions });
}
