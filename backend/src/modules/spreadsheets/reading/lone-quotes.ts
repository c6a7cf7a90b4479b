/** Bounded, since the pattern keeps a note of each. */
const DOUBLED_QUOTES = '(?:""[^"]*){0,10000}';

/**
 * A quotation mark alone in its cell is a ditto mark, but a parser takes it to open a cell that swallows the rows below.
 * This quotes such marks properly. It leaves one alone if it plausibly does open a cell, which starts with a line break
 * or a separator.
 */
export function quoteLoneQuotes(text: string, delimiter: string): string {
  const separator = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const [start, end] = [`(?<![^${separator}\\r\\n])`, `(?![^${separator}\\r\\n])`];
  if (!new RegExp(`${start}"${end}`).test(text)) return text;
  const restOfCell = `(?:[\\r\\n][^"]*|[^"\\r\\n]*)${DOUBLED_QUOTES}(?<!${separator})"${end}`;
  const cells = new RegExp(`${start}(?:"${end}(?!${restOfCell})|"[^"]*${DOUBLED_QUOTES}")`, 'g');
  return text.replace(cells, (cell) => (cell === '"' ? '""""' : cell));
}
