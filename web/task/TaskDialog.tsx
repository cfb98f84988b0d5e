import { useView } from '../api';
import { closeTask } from '../core/navigation';
import { Dialog, Loaded } from '../ui';

export function TaskDialog({ id }: { id: string; focusEvidence: boolean }) {
  const view = useView('/task', { id });
  return (
    <Dialog title={view.data?.action ?? ''} onClose={closeTask}>
      <Loaded view={view}>{(task) => task.reason}</Loaded>
    </Dialog>
  );
}
