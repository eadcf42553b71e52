/** The messages that the web game loads before it first draws. Keep here only what that screen can show. */
import { playScreen } from '../en/web/play-screen.js';

export type FirstScreenMessages = typeof playScreen;
export const ENGLISH_FIRST_SCREEN = playScreen;

export async function loadChineseFirstScreen(): Promise<FirstScreenMessages> {
  return (await import('../zh/web/play-screen.js')).playScreen;
}
