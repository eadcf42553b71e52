/** Stages a contest, and opens its projector in mid-race. */
import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Language } from '../../src/i18n/language.js';
import { HallClient } from '../../src/protocol/client.js';
import { winning } from '../../tests/server/winning.js';

/** A projector shows no loopback address, so the browser reaches the server by this name. */
export const SCHOOL_HOST = 'school.example';

const TITLES = { en: 'Friday race', zh: '周五扫雷赛' };
const NAMES = {
  en: 'Otter Heron Lynx Panda Gecko Koala Falcon Badger Orca Bison Puffin Lemur Marten Ibis Tapir Wren',
  zh: '水獭 白鹭 猞猁 熊猫 壁虎 考拉 游隼 海豚 虎鲸 野牛 海鹦 狐猴 紫貂 朱鹮',
};

/** The players are scripts, each of which gets a different way through the boards. */
export async function showRace(
  page: Page,
  address: string,
  { language, players }: { language: Language; players: number },
): Promise<void> {
  const client = new HallClient(address, { wait: () => new Promise(() => {}) });
  const secretOf = (name: string): string => `the-secret-of-the-bot-${Buffer.from(name).toString('hex')}`;
  const names = NAMES[language].split(' ').slice(0, players);
  for (const name of names) await client.join(secretOf(name), name);
  const request = {
    name: TITLES[language],
    level: 'beginner',
    boards: 3,
    closes: Date.now() + 900_000,
    penalty: 10_000,
  } as const;
  const { id = '' } = (await client.createContest(secretOf(names[0]), request)).value ?? {};
  const play = async (name: string, at: number): Promise<void> => {
    for (let board = 1, share = 3 - (2.6 * at) / players; share > 0; board++, share--) {
      const { value: dealt } = await client.beginAttempt(secretOf(name), id, board);
      if (!dealt) throw new Error('The attempt did not begin.');
      const time = 6000 + 500 * at;
      const recording = winning({ level: 'beginner', mode: 'no-guess', start: dealt.start }, dealt, time);
      const events = recording.events.split(/(?<=;)/);
      await setTimeout(time * Math.min(1, share));
      await client.sendMoves(secretOf(name), dealt.id, {
        ...recording,
        events: events.slice(0, events.length * share).join(''),
      });
    }
  };
  await Promise.all(names.map(play));
  await page.goto(`${address.replace('127.0.0.1', SCHOOL_HOST)}#/compete/${id}/projector`);
  await page.locator('.racer').first().waitFor();
  await setTimeout(1000);
}
