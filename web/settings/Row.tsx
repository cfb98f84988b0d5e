import type { ReactNode } from 'react';

/** One setting, laid out like the host's: its name and help on the left, its control on the right. */
export function Row({ title, help, children }: { title: string; help: ReactNode; children: ReactNode }) {
  return (
    <div className="gw-setting">
      <div>
        <h3>{title}</h3>
        <div className="gw-muted">{help}</div>
      </div>
      {children}
    </div>
  );
}
