/** The part of DSH 0.2.1's component library that we use. The host supplies it at run time and publishes no types. */
declare module '@deepseek-ai/dsh-client-ui-primitives' {
  import type { ComponentProps, FC, ReactElement, ReactNode } from 'react';

  export type ButtonProps = ComponentProps<'button'> & {
    variant?: 'primary' | 'outline' | 'ghost';
    size?: 'md' | 'sm';
    icon?: ReactNode;
  };
  export const Button: FC<ButtonProps>;

  export const Switch: FC<{
    checked: boolean;
    onChange: (checked: boolean) => void;
    label: string;
    disabled?: boolean;
  }>;

  export const Modal: FC<{
    open: boolean;
    onClose: () => void;
    title: string;
    className?: string;
    headless?: boolean;
    children: ReactNode;
  }>;

  export const Menu: FC<{
    open: boolean;
    anchor: ReactElement;
    items: { id: string; label: string; icon?: ReactNode; danger?: boolean; disabled?: boolean }[];
    onSelect: (id: string) => void;
    onClose: () => void;
    align?: 'start' | 'end';
    portal?: boolean;
    autoFocus?: boolean;
  }>;

  export const StateDot: FC<{ state: 'done' | 'warning' | 'ongoing' | 'error' | 'idle'; size?: number }>;

  export const Toast: FC<{
    text: string;
    tone?: 'success';
    icon?: ReactNode;
    holdMs?: number;
    actions?: { label: string; onClick: () => void }[];
    onDone: () => void;
  }>;

  export const MarkdownText: FC<{
    text: string;
    labels: { code: { copyLabel: string; copiedLabel: string }; footnotes: string };
  }>;

  export function writeClipboard(text: string): Promise<boolean>;
}
