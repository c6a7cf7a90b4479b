// Text that runs both ways, by Unicode's bidirectional algorithm. At an odd level it runs from right to left.
import bidiFactory from 'bidi-js';

const bidi = bidiFactory();

export const RIGHT_TO_LEFT = /[\p{scx=Arabic}\p{scx=Hebrew}]/u;

/** The level of each code unit of a paragraph. */
export const levelsOf = (text: string): Uint8Array =>
  RIGHT_TO_LEFT.test(text) ? bidi.getEmbeddingLevels(text).levels : new Uint8Array(text.length);

/** A bracket faces the other way in text that runs from right to left. */
export const facing = (character: string, level: number): string =>
  (level % 2 === 1 && bidi.getMirroredCharacter(character)) || character;

/** Takes the parts of a line in the order of reading. */
export function leftToRight<T extends { level: number }>(parts: T[]): T[] {
  if (parts.every(({ level }) => level === 0)) return parts;
  const levels = Uint8Array.from(parts, ({ level }) => level);
  const paragraphs = [{ start: 0, end: parts.length - 1, level: 0 }];
  return bidi.getReorderedIndices('x'.repeat(parts.length), { levels, paragraphs }).flatMap((at) => parts[at] ?? []);
}
