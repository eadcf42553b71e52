/** The labelled form controls that the settings and the level picker are made of. Each shows its `value`, and keeps no state. */
import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { Button } from './buttons.js';
import './form-controls.css';

export interface Control<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** Returns the props that make a control show and set a signal. */
export function bindSignal<Value>(signal: Signal<Value>): Omit<Control<Value>, 'label'> {
  return { value: signal.value, onChange: (value) => (signal.value = value) };
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

type SwitchProps = Control<boolean> & { about?: string };

export function Switch({ label, about, value, onChange }: SwitchProps): JSX.Element {
  const id = useId();
  return (
    <label class="row">
      <span>
        <span id={id}>{label}</span>
        {about && <small id={`${id}-about`}>{about}</small>}
      </span>
      <input
        type="checkbox"
        role="switch"
        aria-labelledby={id}
        aria-describedby={about && `${id}-about`}
        aria-checked={value}
        checked={value}
        onChange={(event) => {
          // The change may be refused, so the box goes back to `value` until that has changed.
          event.currentTarget.checked = value;
          onChange(!value);
        }}
      />
    </label>
  );
}

type Choice<Value> = Control<Value> & { options: readonly Value[]; nameOf: (value: Value) => string };

export function Select<Value>({ label, value, options, nameOf, onChange }: Choice<Value>): JSX.Element {
  const id = useId();
  const chosen = options.indexOf(value);
  return (
    <div class="row">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={chosen}
        onChange={({ currentTarget: select }) => {
          const picked = options[select.selectedIndex];
          // As with a switch, the change may be refused.
          select.selectedIndex = chosen;
          onChange(picked);
        }}
      >
        {options.map((option, at) => (
          <option key={at} value={at}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A row of buttons, of which one is pressed. */
export function Segmented<Value>({ label, value, options, nameOf, onChange }: Choice<Value>): JSX.Element {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map((option, at) => (
        <Button
          key={at}
          label={nameOf(option)}
          aria-pressed={option === value}
          onClick={() => onChange(option)}
        />
      ))}
    </fieldset>
  );
}

type SliderProps = Control<number> & {
  valueText: string;
  range: { least: number; most: number; step: number };
};

export function Slider({ label, value, valueText, range, onChange }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="row">
      <span>
        <label for={id}>{label}</label>
        <small>{valueText}</small>
      </span>
      <input
        id={id}
        type="range"
        min={range.least}
        max={range.most}
        step={range.step}
        value={value}
        aria-valuetext={valueText}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function FilePicker({
  label,
  onPick,
}: {
  label: ComponentChildren;
  onPick: (file: File) => void;
}): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} onClick={() => picker.current?.click()} />
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // Without this, choosing the same file again would not count as a change.
          input.value = '';
          if (file) onPick(file);
        }}
      />
    </>
  );
}
