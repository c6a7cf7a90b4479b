import { capitalised } from '../../contract/wording';
import { digestOf } from '../../platform/secrets';

const ONSETS = 'b c d f g h l m n p r s t v br ch cl cr ph pl pr sp st th tr x z c p s'.split(' ');
const VOWELS = 'a a e e i i o o u y'.split(' ');
const GENUS_ENDINGS = ['a', 'ia', 'um', 'us', 'is', 'ella', 'opsis', 'anthus'];
const EPITHET_ENDINGS = ['ensis', 'ata', 'ii', 'ifolia', 'ana', 'iflora', 'osum', 'oides'];
const COMMON_NOUNS = ['sedge', 'grass', 'fern', 'orchid', 'daisy', 'lily', 'sage', 'oak', 'vetch', 'rose', 'maple'];

/** Numbers from 0 up to 1 that depend on the seed alone. */
export function randomFrom(seed: string): () => number {
  let state = Buffer.from(digestOf(seed)).reduce((sum, byte) => (sum * 31 + byte) % 2147483646, 0) + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

export function pick<T>(items: readonly T[], random: () => number): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new Error('Nothing to pick from');
  return item;
}

function word(seed: string, endings: string[]): string {
  const random = randomFrom(seed);
  const syllables = Array.from(
    { length: 2 + Math.floor(random() * 2) },
    () => pick(ONSETS, random) + pick(VOWELS, random),
  );
  return syllables.join('') + pick(ONSETS, random) + pick(endings, random);
}

export interface MadeUpName {
  genus: string;
  species: string;
  cultivarName: string | null;
  commonName: string;
}

/**
 * The name at a place in an endless list that is shaped like a world checklist: about 28 species a genus, a few genera
 * with thousands, epithets that recur, and a common name for one in five.
 */
export function madeUpName(place: number): MadeUpName {
  const random = randomFrom(`name ${place}`);
  const among = (count: number): number => Math.floor(count * random() ** 2);
  const genus = capitalised(word(`genus ${among(10 + place / 24)}`, GENUS_ENDINGS));
  const species = word(`epithet ${among(100_000)}`, EPITHET_ENDINGS);
  const cultivarName = random() < 0.1 ? capitalised(word(`cultivar ${place}`, VOWELS)) : null;
  const common = `${capitalised(word(`common ${among(5000)}`, VOWELS))} ${pick(COMMON_NOUNS, random)}`;
  return { genus, species, cultivarName, commonName: random() < 0.2 ? common : `${genus} ${species}` };
}
