import type { BotanicalName } from '../../../contract/botanical-name';
import { checks } from '../../../contract/checks';
import { foldText } from '../../../contract/text';
import { varietyKeyOf, wordsOf } from '../search-terms';
import type { VarietyDraft } from '../taxon-store';

/** A variety of the catalogue, or without an id one that is to be added. */
export interface Taxon extends BotanicalName {
  id?: string | undefined;
  commonName: string;
  family?: string | null;
  plantType?: string | null;
  details?: Partial<Omit<VarietyDraft, 'species' | 'primaryCommonName' | 'origin'>>;
}

/** People leave out the hybrid sign as often as not. */
export const keyOf = (name: string): string => foldText(name).replace(/(^| )x /g, '$1');

export const singular = (word: string): string =>
  word.replace(/ies$/, 'y').replace(/(?:(?<=o|sh|ch)e)?(?<=.[^s])s$/, '');

/** The same for `Sweet peas` and `sweetpea`, and for `N'Joy` and `Njoy`. */
export const looseKeyOf = (name: string): string => wordsOf(name).map(singular).join('');

export const isWithinLimits = ({ genus, species, subspecies, cultivar, commonName }: Taxon): boolean =>
  !(
    checks.genusName(genus) ??
    checks.speciesName(species) ??
    checks.subspecies(subspecies ?? '') ??
    checks.cultivarName(cultivar ?? '') ??
    checks.commonName(commonName)
  );

export const identityOf = ({ genus, species, subspecies = null, cultivar = null, commonName }: Taxon): string =>
  `${foldText(genus)}|${foldText(species)}|${varietyKeyOf({ subspecies, cultivarName: cultivar, primaryCommonName: commonName })}`;
