import { expect, test } from 'vitest';
import { summaryWith } from '../../../tests/support/summaries.js';
import { historyCsv } from './history-csv.js';

const date = Date.UTC(2021, 4, 10, 22, 25, 21);
const linesOf = (changes) => historyCsv([summaryWith({ id: 'a', date, ...changes })], () => -480);

test('a game is one line, dated by the player’s clock', () => {
  expect(linesOf({ time: 7000, name: '小明', unranked: ['paused', 'assisted'] })).toEqual([
    '\uFEFFdate,board,mode,result,timeMs,bbbv,solvedBbbv,bbbvPerSecond,ioe,clicks,noFlags,unranked,program,player,id\r\n',
    '2021-05-11 06:25:21,9x9/10,classic,won,7000,20,20,2.8571,0.8,25,false,paused assisted,Demine,小明,a\r\n',
  ]);
});

test('a date without a zone stays as written, and an unknown one is empty', () => {
  expect(linesOf({ source: { program: 'Arbiter', dateIsLocal: true } })[1]).toMatch(/^2021-05-10 22:25:21,/);
  expect(linesOf({ date: 0 })[1]).toMatch(/^,9x9/);
});

test('a name or a program cannot become a formula', () => {
  expect(linesOf({ name: '=1+1,"x"', source: { program: '@cmd' } })[1]).toContain(`,'@cmd,"'=1+1,""x""",`);
});
