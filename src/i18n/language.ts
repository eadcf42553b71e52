export type Language = 'en' | 'zh';

/** The first of the user's languages that Demine speaks. Takes `zh-CN` and `zh_CN.UTF-8` alike. */
export function matchLanguage(tags: readonly string[]): Language {
  const languages = tags.map((tag) => tag.toLowerCase().split(/[^a-z]/)[0]);
  return languages.find((language) => language === 'en' || language === 'zh') ?? 'en';
}
