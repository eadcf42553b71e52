/** Whether a path below a folder or in a zip file is one that people do not see, such as what macOS leaves behind. */
export function isHidden(path: string): boolean {
  return path.split('/').some((name) => /^\.(?!\.?$)|^__MACOSX$/.test(name));
}
