// The Edible badge tells people what they may eat, so it is stricter than the other plant badges.
import { wordsOf } from '../taxonomy/search-terms';
import type { Badge } from './badge.entity';

export const EDIBLE = 'edible';

/** Crops that are one word with their keyword. A baneberry or a snowberry is not among them. */
const CROP_STEM =
  /^(?:(?:straw|rasp|blue|black|goose|cran|mul|bil|elder|logan|boysen|tay|honey|lingon|huckle|cloud|dew|josta|marion|wine)(?=berry$)|(?:grape|kiwi|passion|jack|bread|dragon|star)(?=fruit$))/;

const singular = (word: string): string => word.replace(/ies$/, 'y').replace(/(?:(?<=o|ch|sh)e)?s$/, '');

/** Whether the text has the keyword as a whole word, as its plural, or as a crop such as strawberry. */
export function namesFood(text: string, keyword: string): boolean {
  const phrase = (words: string[]): string => ` ${words.join(' ')} `;
  const words = wordsOf(text).map(singular);
  return [words, words.map((word) => word.replace(CROP_STEM, ''))].some((reading) =>
    phrase(reading).includes(phrase(wordsOf(keyword).map(singular))),
  );
}

/** In English, like the stored name that it extends. */
export function withToxicParts(badge: Badge): Badge {
  return { ...badge, name: `${badge.name} (some parts toxic)` };
}
