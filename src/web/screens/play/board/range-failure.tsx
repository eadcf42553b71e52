/** Says why the chosen 3BV range could not be dealt, and what the board usually has. */
import type { JSX } from 'preact';
import { cannotDealMessage } from '../../../../i18n/sentences/game-menu.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';

export function RangeFailure(): JSX.Element {
  return <p class="muted">{cannotDealMessage(useApp().controller.session.recording, useMessages())}</p>;
}
