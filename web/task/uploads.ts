/** Adding files to a task by picking, pasting or dropping them. */

import { type ClipboardEvent, type DragEvent, useState } from 'react';

import { write } from '../api';
import { formatBytes } from '../core/format';
import { t } from './messages';

/** The sidecar enforces it. Checking here too spares sending the file, which a browser reports as a lost connection. */
const MAX_BYTES = 25 * 2 ** 20;

export type Uploads = ReturnType<typeof useUploads>;

export function useUploads(taskId: string) {
  const [underWay, setUnderWay] = useState<File[]>([]);
  const [refusals, setRefusals] = useState<string[]>([]);
  const [dragging, setDragging] = useState(false);

  async function send(file: File): Promise<string | undefined> {
    if (file.size > MAX_BYTES) return t('fileTooLarge', { most: formatBytes(MAX_BYTES) });
    const reply = await write('/evidence', { task: taskId, name: file.name }, { file, quiet: true });
    return reply.ok ? undefined : reply.message;
  }

  function add(list: FileList | null): void {
    const files = [...(list ?? [])];
    setRefusals([]);
    setUnderWay((others) => [...others, ...files]);
    for (const file of files) {
      void send(file).then((why) => {
        setUnderWay((all) => all.filter((other) => other !== file));
        if (why) setRefusals((others) => [...others, t('fileRefused', { name: file.name, why })]);
      });
    }
  }

  const onDrag = (handle: (event: DragEvent) => void) => (event: DragEvent) => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    // The host would offer the file to the chat.
    event.stopPropagation();
    handle(event);
  };

  /** For the element that takes dropped and pasted files. */
  const target = {
    onDragEnter: onDrag(() => setDragging(true)),
    onDragOver: onDrag(() => setDragging(true)),
    onDragLeave: onDrag((event) =>
      setDragging(event.currentTarget.contains(event.relatedTarget as Node | null)),
    ),
    onDrop: onDrag((event) => {
      setDragging(false);
      add(event.dataTransfer.files);
    }),
    onPaste: (event: ClipboardEvent) => {
      const { files, types } = event.clipboardData;
      // Office programs put a picture of the copied cells or words beside the text, and the text is what is meant.
      if (!files.length || (types.includes('text/plain') && types.includes('text/html'))) return;
      event.preventDefault();
      add(files);
    },
  };

  return { underWay, refusals, dragging, add, target };
}
