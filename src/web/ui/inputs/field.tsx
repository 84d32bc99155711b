import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';

interface Labelled {
  label: string;
  help?: string;
}

interface FieldProps extends Labelled {
  /** Spread the argument over the control. */
  children(control: { id: string; 'aria-describedby'?: string }): ReactNode;
}

export function Field({ label, help, children }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label className="field-label" htmlFor={id}>
        {label}
      </label>
      {children({ id, 'aria-describedby': help && `${id}help` })}
      {help && (
        <p className="soft" id={`${id}help`}>
          {help}
        </p>
      )}
    </div>
  );
}

interface TextFieldProps extends Labelled, Omit<ComponentProps<'input'>, 'onChange'> {
  onChange?(value: string): void;
}

export function TextField({ label, help, onChange, ...rest }: TextFieldProps): ReactElement {
  return (
    <Field label={label} help={help}>
      {(control) => (
        <input {...control} autoComplete="off" onChange={({ target }) => onChange?.(target.value)} {...rest} />
      )}
    </Field>
  );
}

interface TextAreaProps extends Labelled, Omit<ComponentProps<'textarea'>, 'onChange'> {
  onChange?(value: string): void;
}

export function TextArea({ label, help, onChange, ...rest }: TextAreaProps): ReactElement {
  return (
    <Field label={label} help={help}>
      {(control) => <textarea {...control} rows={3} onChange={({ target }) => onChange?.(target.value)} {...rest} />}
    </Field>
  );
}

interface ToggleProps extends Labelled {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ label, help, onChange, ...rest }: ToggleProps): ReactElement {
  return (
    <label className="toggle">
      <input type="checkbox" onChange={({ target }) => onChange(target.checked)} {...rest} />
      <span>
        {label}
        {help && <span className="soft">{help}</span>}
      </span>
    </label>
  );
}

interface SelectProps<Value> extends Labelled {
  options: readonly { value: Value; label: string }[];
  value: unknown;
  onChange(value: Value): void;
}

/** The options' values may be any JSON. */
export function Select<Value>({ label, help, options, value, onChange }: SelectProps<Value>): ReactElement {
  const chosen = options.findIndex((option) => JSON.stringify(option.value) === JSON.stringify(value));
  return (
    <Field label={label} help={help}>
      {(control) => (
        <select
          {...control}
          value={chosen}
          onChange={({ target }) => {
            const option = options[Number(target.value)];
            if (option) onChange(option.value);
          }}
        >
          {chosen < 0 && <option value={-1}>Choose…</option>}
          {options.map((option, index) => (
            <option key={JSON.stringify([option.value])} value={index}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}
