import { DemineError } from '../../engine/errors/error.js';
import { ENGINE_ERRORS } from '../../engine/errors/error-messages.js';

export const MAX_NAME_LENGTH = 32;

/** Control characters, halves of surrogate pairs, and the marks that reorder the text around them. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu;

function tidy(text: string): string {
  return text.replace(/\s/g, ' ').replace(UNSAFE, '').replace(/ +/g, ' ').trim().normalize('NFC');
}

/** Tidies a name from another program's file, and cuts off what is too long. */
export function shortenName(text: string): string {
  return tidy([...tidy(text)].slice(0, MAX_NAME_LENGTH).join(''));
}

/** Tidies a player's name into one safe line, and throws if it is too long. An empty name means none. */
export function parseName(text: string, maxLength = MAX_NAME_LENGTH): string {
  const name = tidy(text);
  if (name.length > 2 * maxLength || [...name].length > maxLength) {
    throw new DemineError('invalid-name', ENGINE_ERRORS.nameTooLong(maxLength));
  }
  return name;
}
