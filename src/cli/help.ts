/** Lays out Commander's help in any language. Widths are counted in columns, of which a Chinese character takes two. */
import { type Argument, type Command, Help, type HelpConfiguration, type Option } from 'commander';
import type { HelpMessages } from '../i18n/en/terminal/help.js';
import { widthOf, wrap } from '../terminal/output/text.js';

/** A description is not wrapped into a column narrower than this. */
const MIN_COLUMNS_TO_WRAP = 20;

type Example = string | readonly [command: string, comment: string];

export function helpConfiguration(t: HelpMessages): HelpConfiguration {
  const headings: Record<string, string> = t.headings;
  const withPlaceholders = (term: string): string => term.replace(/(?<=[<[])[^>\].]+/g, t.placeholder);
  const describe = (item: Argument | Option): string => {
    const { description, argChoices, defaultValue, presetArg } = item as Option;
    const notes = [
      argChoices && t.choices(argChoices),
      defaultValue !== undefined && t.byDefault(String(defaultValue)),
      presetArg !== undefined && t.preset(String(presetArg)),
    ].filter((note) => typeof note === 'string');
    return notes.length > 0 ? t.withNotes(description, notes) : description;
  };
  return {
    showGlobalOptions: true,
    // Commander puts a space after the first heading, which a full-width colon has no need of.
    formatHelp: (command, help) => Help.prototype.formatHelp.call(help, command, help).replace('： ', '：'),
    minWidthToWrap: MIN_COLUMNS_TO_WRAP,
    displayWidth: widthOf,
    boxWrap: (text, width) => wrap(text, width).join('\n'),
    styleTitle: (title) => headings[title],
    styleUsage: withPlaceholders,
    styleOptionTerm: withPlaceholders,
    styleSubcommandTerm: withPlaceholders,
    styleArgumentTerm: t.placeholder,
    optionDescription: describe,
    argumentDescription: describe,
  };
}

/** Returns the text for `addHelpText('after', …)`. The comments line up, and wrap as descriptions do. */
export function examples(...list: Example[]): (context: { command: Command }) => string {
  return ({ command }) => {
    const help = command.createHelp();
    help.prepareContext({ helpWidth: process.stdout.columns || undefined });
    const width = Math.max(...list.map((example) => (typeof example === 'string' ? 0 : example[0].length)));
    const lines = list.map((example) => {
      const [line, comment = ''] = [example].flat();
      return help.formatItem(line, width, comment, help);
    });
    return ['', help.styleTitle('Examples:'), ...lines].join('\n');
  };
}
