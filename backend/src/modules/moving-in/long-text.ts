/** As much of a text as fits, ending in an ellipsis if that is not all. */
export function shortened(text: string, most: number): string {
  if (text.length <= most) return text;
  const start = [...text.slice(0, 2 * most + 1)];
  return start.length > most ? `${start.slice(0, most - 1).join('')}…` : text;
}

/** Pieces that join up to the text again. Each ends after a space where it can, and never inside a character. */
export function piecesOf(text: string, most: number): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > most) {
    const afterSpace = rest.lastIndexOf(' ', most - 1) + 1;
    const end = afterSpace > most / 2 ? afterSpace : most - Number((rest.codePointAt(most - 1) ?? 0) > 0xffff);
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end);
  }
  return [...pieces, rest];
}

export const linesOf = (...lines: Array<string | false | undefined>): string => lines.filter(Boolean).join('\n');
