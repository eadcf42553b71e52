import { expect, test } from 'vitest';
import { matchLanguage } from './language.js';

test.each([
  [['zh-CN', 'en'], 'zh'],
  [['en-US', 'zh'], 'en'],
  [['fr', 'zh-Hant-TW'], 'zh'],
  [['zh_CN.UTF-8'], 'zh'],
  [['zha', 'C'], 'en'],
  [[], 'en'],
])('%j gets %s', (tags, language) => {
  expect(matchLanguage(tags)).toBe(language);
});
