import './fields.css';

import { type ComponentProps, createContext, forwardRef, type ReactNode, useContext, useId } from 'react';

import { common } from '../core/messages';
import { Icon } from './Icon';

/** Ties a control to the label, help and error of the `Field` around it. */
export const FieldContext = createContext<{
  id?: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}>({});

interface FieldProps {
  label: string;
  help?: ReactNode;
  error?: string;
  optional?: boolean;
  children: ReactNode;
}

export function Field({ label, help, error, optional, children }: FieldProps) {
  const id = useId();
  const note = error ?? help;
  const control = { id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': Boolean(error) };
  return (
    <div className="gw-field">
      <label htmlFor={id}>
        {label} {optional && <span className="gw-muted">{common('optional')}</span>}
      </label>
      <FieldContext.Provider value={control}>{children}</FieldContext.Provider>
      {note && (
        <p id={`${id}-note`} className={error ? 'gw-error' : 'gw-muted'} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

type Controlled<Tag extends 'input' | 'textarea' | 'select', Value = string> = Omit<
  ComponentProps<Tag>,
  'value' | 'onChange' | 'ref' | 'className'
> & { value: Value; onChange: (value: Value) => void };

export function TextInput({ onChange, ...rest }: Controlled<'input'>) {
  const field = useContext(FieldContext);
  return (
    <input className="gw-control" {...field} {...rest} onChange={(event) => onChange(event.target.value)} />
  );
}

/** The value is `YYYY-MM-DD`, or empty while the date is incomplete. */
export function DateInput(props: Controlled<'input'>) {
  return <TextInput type="date" max="9999-12-31" {...props} />;
}

/** It grows with its text, from `rows` lines. */
export const TextArea = forwardRef<HTMLTextAreaElement, Controlled<'textarea'>>(function TextArea(
  { onChange, rows = 3, ...rest },
  ref,
) {
  return (
    <textarea
      ref={ref}
      className="gw-control"
      rows={rows}
      style={{ minHeight: `calc(${rows}lh + 16px)` }}
      {...useContext(FieldContext)}
      {...rest}
      onChange={(event) => onChange(event.target.value)}
    />
  );
});

export interface Option<Value> {
  value: Value;
  label: string;
}

export function Select<Value extends string | number>({
  options,
  value,
  onChange,
  ...rest
}: Controlled<'select', Value> & { options: readonly Option<Value>[] }) {
  return (
    <span className="gw-select">
      <select
        className="gw-control"
        {...useContext(FieldContext)}
        {...rest}
        value={value}
        onChange={(event) => {
          const chosen = options[event.target.selectedIndex];
          if (chosen) onChange(chosen.value);
        }}
      >
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
      <Icon name="down" size={14} />
    </span>
  );
}
