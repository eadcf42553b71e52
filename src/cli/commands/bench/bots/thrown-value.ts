import { inspect } from 'node:util';

/** Describes whatever a module threw as Node would, without the stack frames of Node itself and of this command. */
export function describeThrown(value: unknown): string {
  if (typeof value === 'string') return value;
  const ourFolder = new URL('.', import.meta.url).href;
  const isOurs = (line: string): boolean => line.includes(ourFolder) || /[( ]node:/.test(line);
  return inspect(value)
    .split('\n')
    .flatMap((line) => (/^\s+at /.test(line) && isOurs(line) ? (line.match(/\{$/) ?? []) : line))
    .join('\n');
}
