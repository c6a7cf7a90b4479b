import { readFileSync } from 'node:fs';
import { create, type Font } from 'fontkit';

export interface Style {
  bold: boolean;
  italic: boolean;
}

const OTHER_SCRIPTS = ['noto-sans-kr', 'noto-sans-arabic', 'noto-sans-hebrew', 'noto-sans-thai'] as const;

type Family = 'noto-sans' | 'noto-sans-sc' | 'noto-sans-jp' | (typeof OTHER_SCRIPTS)[number];

/** A family comes in many small files, each for some ranges of Unicode. Only those that a label needs are opened. */
interface Slice {
  name: string;
  ranges: Array<[first: number, last: number]>;
}

const fileIn = (family: Family, path: string): string => require.resolve(`@fontsource-variable/${family}/${path}`);

const slices = new Map<Family, Slice[]>();
const fonts = new Map<string, Font>();

function readRange(range: string): [number, number] {
  const [first = '', last = first] = range.slice('U+'.length).split('-');
  return [parseInt(first, 16), parseInt(last, 16)];
}

function slicesOf(family: Family): Slice[] {
  const known = slices.get(family);
  if (known) return known;
  const index = JSON.parse(readFileSync(fileIn(family, 'unicode.json'), 'utf8')) as Record<string, string>;
  // The index ends with the commonest characters.
  const read = Object.entries(index)
    .map(([name, ranges]) => ({ name: name.replace(/[[\]]/g, ''), ranges: ranges.split(',').map(readRange) }))
    .reverse();
  slices.set(family, read);
  return read;
}

function open(family: Family, slice: Slice, { bold, italic }: Style): Font {
  const file = `${family}-${slice.name}-wght-${italic && family === 'noto-sans' ? 'italic' : 'normal'}`;
  const weight = bold ? 650 : 400;
  const name = `${file}-${weight}`;
  const known = fonts.get(name);
  if (known) return known;

  const variable = create(readFileSync(fileIn(family, `files/${file}.woff2`)));
  if (!('getVariation' in variable)) throw new Error(`${file} is not a single font`);
  const font = variable.getVariation({ wght: weight });
  // PDFKit tells fonts apart by name, and would take two weights of one file for the same.
  Object.defineProperty(font, 'postscriptName', { value: name });
  fonts.set(name, font);
  return font;
}

/** The font that has this character, if one does. Chinese and Japanese draw some shared characters differently. */
export function fontFor(character: string, style: Style, japanese: boolean): Font | undefined {
  const point = character.codePointAt(0) ?? 0;
  const families: Family[] = japanese
    ? ['noto-sans', 'noto-sans-jp', 'noto-sans-sc']
    : ['noto-sans', 'noto-sans-sc', 'noto-sans-jp'];
  for (const family of [...families, ...OTHER_SCRIPTS]) {
    for (const slice of slicesOf(family)) {
      if (!slice.ranges.some(([first, last]) => point >= first && point <= last)) continue;
      const font = open(family, slice, style);
      if (font.hasGlyphForCodePoint(point)) return font;
    }
  }
  return undefined;
}
