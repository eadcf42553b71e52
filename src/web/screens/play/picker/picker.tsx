/** The level picker. Its first page has the levels and the mode, and leads to a page for each rarer choice. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useMessages } from '../../../app/messages.js';
import { IconButton } from '../../../components/buttons.js';
import { Popover } from '../../../components/popover.js';
import type { PopoverProps } from '../../../components/use-popover.js';
import { CustomBoard } from './custom-board.js';
import { FirstPage, type PickerPage } from './first-page.js';
import { HouseRuleSwitches } from './house-rules.js';
import { RangeForm } from './range-form.js';
import './picker.css';

export function Picker(props: PopoverProps): JSX.Element {
  const t = useMessages();
  const page = useSignal<PickerPage | null>(null);
  const back = (): void => {
    page.value = null;
  };
  const titles = { custom: t.custom, range: t.range.name, rules: t.houseRules };

  // The focus goes into a page that opens, and afterwards back to the button that opened it.
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opened = page.value;
    if (!opened) return;
    const focus = (selector: string): void => content.current?.querySelector<HTMLElement>(selector)?.focus();
    focus(opened === 'range' ? 'input' : 'header button');
    return () => queueMicrotask(() => focus(`[data-page="${opened}"]`));
  }, [page.value]);

  return (
    <Popover label={t.level} {...props}>
      <div class="picker" ref={content}>
        {page.value ? (
          <header>
            <IconButton class="plain" icon="left" label={t.back} onClick={back} />
            <h2>{titles[page.value]}</h2>
          </header>
        ) : (
          <FirstPage onOpen={(chosen) => (page.value = chosen)} />
        )}
        {page.value === 'custom' && <CustomBoard />}
        {page.value === 'range' && <RangeForm onDone={back} />}
        {page.value === 'rules' && <HouseRuleSwitches />}
      </div>
    </Popover>
  );
}
