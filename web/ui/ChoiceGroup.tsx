import './ChoiceGroup.css';

import { type ReactNode, useId } from 'react';

import type { Option } from './fields';

interface Choices<Value> {
  label: string;
  /** Keep the label for screen readers only. */
  hideLabel?: boolean;
  options: readonly (Option<Value> & { description?: ReactNode })[];
  /** Short `chips` in a row, or `cards` with descriptions in a grid. */
  look?: 'chips' | 'cards';
  disabled?: boolean;
}

/** One of a few. With `null` nothing is chosen, so a default never poses as an answer. */
export function ChoiceGroup<Value extends string | number>({
  value,
  onChange,
  ...choices
}: Choices<Value> & { value: Value | null; onChange: (value: Value) => void }) {
  return <Group {...choices} type="radio" chosen={value === null ? [] : [value]} onPick={onChange} />;
}

/** Any of a few. */
export function MultiChoice<Value extends string | number>({
  values,
  onChange,
  ...choices
}: Choices<Value> & { values: readonly Value[]; onChange: (values: Value[]) => void }) {
  const toggle = (value: Value) =>
    onChange(values.includes(value) ? values.filter((other) => other !== value) : [...values, value]);
  return <Group {...choices} type="checkbox" chosen={values} onPick={toggle} />;
}

function Group<Value extends string | number>({
  label,
  hideLabel,
  options,
  look = 'chips',
  disabled,
  type,
  chosen,
  onPick,
}: Choices<Value> & {
  type: 'radio' | 'checkbox';
  chosen: readonly Value[];
  onPick: (value: Value) => void;
}) {
  const name = useId();
  return (
    <fieldset className="gw-choices" data-look={look} disabled={disabled}>
      <legend className={hideLabel ? 'gw-hidden' : undefined}>{label}</legend>
      <div>
        {options.map((option, index) => (
          <label key={option.value} className="gw-choice">
            <input
              type={type}
              name={name}
              checked={chosen.includes(option.value)}
              aria-label={option.label}
              aria-describedby={option.description ? `${name}-${index}` : undefined}
              onChange={() => onPick(option.value)}
            />
            <span>{option.label}</span>
            {option.description && (
              <span id={`${name}-${index}`} className="gw-muted">
                {option.description}
              </span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
