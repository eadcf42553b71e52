/** Writes CSV (RFC 4180) that a spreadsheet opens safely: no text in it can become a formula or act on a terminal. */

/** Matches control characters, and those that change the direction of the text. */
export const CONTROLS = /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu;

/** Matches where a spreadsheet would see a formula. In much of Europe, a cell also starts after a semicolon. */
const FORMULA = /(?<=^|;)(?=[\s"]*[=+\-@＝＋－＠])/g;

function csvCell(value: unknown): string {
  if (typeof value !== 'string') return String(value ?? '');
  const text = value.replace(CONTROLS, ' ').replace(FORMULA, "'");
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line, with its ending. A null or undefined value is an empty cell. */
export function csvRow(values: readonly unknown[]): string {
  return `${values.map(csvCell).join(',')}\r\n`;
}

/** The first line of a file. Without its byte order mark, Excel reads the file in the machine's code page. */
export function csvHead(columns: readonly string[]): string {
  return `\uFEFF${csvRow(columns)}`;
}
