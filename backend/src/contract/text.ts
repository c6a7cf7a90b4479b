/** Lengths count code points, so an emoji is one character on both sides. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** Letters that Unicode does not decompose into a base letter and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  þ: 'th',
  ı: 'i',
  ς: 'σ',
};

/** The form in which text is compared and searched: no case, accents, curly quotes or spare spaces. */
export function foldText(text: string): string {
  // Most text is ASCII with no backtick, and an import folds a million pieces.
  if (/^[ -_a-~]*$/.test(text)) return text.toLowerCase().replace(/ {2,}/g, ' ').trim();
  return text
    .replace(/[‘’‚‛`´ʼ]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[ßæœøłđðþıς]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/×\s*/g, ' x ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The name that is wanted, or else the first of `Shed (2)`, `Shed (3)`… that none of the others has, cut to fit. */
export function unusedName(wanted: string, others: ReadonlyArray<{ name: string }>, maxLength: number): string {
  const taken = new Set(others.map(({ name }) => foldText(name)));
  for (let count = 1; ; count++) {
    const ending = count === 1 ? '' : ` (${count})`;
    const name =
      [...wanted]
        .slice(0, maxLength - ending.length)
        .join('')
        .trimEnd() + ending;
    if (!taken.has(foldText(name))) return name;
  }
}

/** PostgreSQL cannot store NUL, and a lone surrogate would come back as another character. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && !/\p{Surrogate}/u.test(text);
}
