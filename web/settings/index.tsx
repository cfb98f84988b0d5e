import { Dialog } from '../ui';

export function SettingsSection() {
  return null;
}

export function SettingsDialog(props: { title: string; onClose: () => void }) {
  return (
    <Dialog {...props}>
      <SettingsSection />
    </Dialog>
  );
}
