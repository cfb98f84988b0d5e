import { useRef, useState } from 'react';

/** A row whose "…" menu opens dialogs. Menu items and buttons come and go, so the keyboard's place is the "…". */
export function useRow<Dialog, Row extends HTMLElement>() {
  const row = useRef<Row>(null);
  const [dialog, setDialog] = useState<Dialog>();
  const keepPlace = () => row.current?.querySelector<HTMLElement>('[aria-haspopup]')?.focus();
  const open = (name: Dialog) => {
    keepPlace();
    setDialog(name);
  };
  return { row, dialog, open, close: () => setDialog(undefined), keepPlace };
}
