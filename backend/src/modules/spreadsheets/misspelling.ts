import { distance } from 'fastest-levenshtein';
import { UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { foldText } from '../../contract/text';
import type { Catalogue } from '../imports/taxa/catalogue';
import { oneEditFrom } from '../taxonomy/search-terms';

/**
 * Whether a genus that the catalogue lacks is a slip for one that it has. Real genera can be close (Verbena, Verbesina),
 * so a short one must also share its epithet with the genus that it resembles.
 */
export function isMisspeltGenus(genus: string, species: string, catalogue: Catalogue): boolean {
  const typed = foldText(genus);
  const resembles = (genera: Iterable<string>, edits: number): boolean => {
    for (const known of genera) {
      if (Math.abs(known.length - typed.length) <= edits && distance(known, typed) <= edits) return true;
    }
    return false;
  };
  const namesakes = species === UNKNOWN_SPECIES ? [] : catalogue.generaWith(species);
  if (resembles(namesakes, typed.length < 7 ? 1 : typed.length < 10 ? 2 : 3)) return true;
  if (typed.length >= 12) return resembles(catalogue.genera, 2);
  return typed.length >= 9 && oneEditFrom(typed).some((word) => catalogue.genera.has(word));
}
