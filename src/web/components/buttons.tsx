/** The kinds of button. Each takes any attribute of `<button>`, and base.css has the classes that style them. */
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { Icon, type IconName } from './icons.js';

interface ButtonProps extends ComponentProps<'button'> {
  readonly label: ComponentChildren;
  /** Goes before the label. */
  readonly icon?: IconName;
  /** Small print that goes after the label. */
  readonly detail?: string;
  /** A key that does the same, shown after the label. */
  readonly shortcut?: string;
}

export function Button({ label, icon, detail, shortcut, ...attributes }: ButtonProps): JSX.Element {
  return (
    <button type="button" {...attributes}>
      {icon && <Icon name={icon} />}
      {label}
      {(detail || shortcut) && ' '}
      {detail && <small>{detail}</small>}
      {shortcut && <kbd>{shortcut}</kbd>}
    </button>
  );
}

/** A square button that shows only its icon. The label is for screen readers. */
export function IconButton({ label, ...props }: ButtonProps & { label: string }): JSX.Element {
  return <Button {...props} class={`square ${props.class ?? ''}`} aria-label={label} label={null} />;
}

/** A wide button, with its `detail` on a second line. */
export function MenuItem(props: ButtonProps): JSX.Element {
  return <Button {...props} class="menu-item" />;
}
