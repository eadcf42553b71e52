/**
 * The languages that Demine speaks. Each has a folder of messages, with a file for each subject. English defines the
 * type of every file, so a translation that lacks a message or takes the wrong arguments does not compile.
 */
export type Language = 'en' | 'zh';

/** Returns the first of the user's languages that Demine speaks, or English. Takes `zh-CN` and `zh_CN.UTF-8` alike. */
export function matchLanguage(tags: readonly string[]): Language {
  const languages = tags.map((tag) => tag.toLowerCase().split(/[^a-z]/)[0]);
  return languages.find((language) => language === 'en' || language === 'zh') ?? 'en';
}
