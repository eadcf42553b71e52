/** While the menu or a room is open, the history has one more entry, so that Back closes it and stays on the page. */
import { effect } from '@preact/signals';
import type { App } from './context.js';

const PANEL = 'panel';

let following = false;

export function closeOnBack({ menu, room }: App): void {
  if (following) return;
  following = true;
  /** Going back takes a moment, and an entry that is added meanwhile would be the one to go. */
  let leaving = false;
  let { hash } = location;
  const follow = (): void => {
    const open = [menu.value, room.value].some(Boolean);
    if (leaving || open === (history.state === PANEL)) return;
    hash = location.hash;
    leaving = !open;
    if (open) history.pushState(PANEL, '');
    else history.back();
  };
  effect(follow);
  addEventListener('popstate', () => {
    // A link that is put in the address comes this way too, and closes nothing unless it can be read.
    if (!leaving && location.hash !== hash) return;
    if (leaving) leaving = false;
    else menu.value = room.value = null;
    follow();
  });
}
