/** The few form controls that the menu is made of. */
import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';

interface Control<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Switch({
  label,
  about,
  value,
  onChange,
}: Control<boolean> & { about?: string }): JSX.Element {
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
          // A change that is refused must not stay on show.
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

export function Segmented<Value>({ label, value, options, nameOf, onChange }: Choice<Value>): JSX.Element {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map((option, at) => (
        <button key={at} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {nameOf(option)}
        </button>
      ))}
    </fieldset>
  );
}

interface Range {
  range: { least: number; most: number; step: number };
  shown: string;
}

export function Slider({ label, value, range, shown, onChange }: Control<number> & Range): JSX.Element {
  const id = useId();
  return (
    <div class="row">
      <span>
        <label for={id}>{label}</label>
        <small>{shown}</small>
      </span>
      <input
        id={id}
        type="range"
        min={range.least}
        max={range.most}
        step={range.step}
        value={value}
        aria-valuetext={shown}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}

export function FilePicker({ label, onPick }: { label: string; onPick: (file: File) => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input
        type="file"
        hidden
        ref={picker}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          // So that the same file can be chosen again.
          input.value = '';
          if (file) onPick(file);
        }}
      />
    </>
  );
}
