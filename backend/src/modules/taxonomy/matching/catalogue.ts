import { type BotanicalName, formatName, UNKNOWN_SPECIES } from '../../../contract/botanical-name';
import type { CollectionContext, Context } from '../../../platform/context';
import { sql, type Sql } from '../../../platform/database/sql';
import { paced } from '../../../platform/give-way';
import { allLocalNames } from '../local-names';
import { wordsOf } from '../search-terms';
import { isSeenBy } from '../unconfirmed';
import { candidatesFor, type Care, type Listed } from './candidates';
import type { Genera } from './genera';
import { identityOf, isWithinLimits, keyOf, looseKeyOf, singular, type Taxon } from './taxon';

/** Every genus, and as many of the varieties as some names could mean. Old names count throughout. */
export interface Catalogue extends Genera {
  /** Folded. */
  epithetsOf(genus: string): readonly string[];
  /** The folded genera that have a species with this epithet. */
  generaWith(species: string): readonly string[];
  /** Those whose main common name it is, or else those that are also called so, or else so in another language. */
  called(commonName: string): readonly Listed[];
  /** Those whose common name ends in this word: every bean. */
  kindsOf(word: string): readonly Listed[];
  cultivarsCalled(name: string): readonly Listed[];
  cultivarsOf(genus: string): readonly Listed[];
  /** The variety of that name; or else a new one, if the name is within the limits. */
  byName(name: BotanicalName, commonName?: string): Taxon | undefined;
  /** Only the variety with just these names will do. */
  exactly(taxon: Taxon): Taxon | undefined;
}

class Index<T> {
  private readonly entries = new Map<string, T[]>();

  add(key: string, entry: T): void {
    const list = this.entries.get(key);
    if (!list) this.entries.set(key, [entry]);
    else if (list.at(-1) !== entry) list.push(entry);
  }

  get(key: string): T[] {
    return this.entries.get(key) ?? [];
  }
}

const firstFilled = <T>(...lists: T[][]): T[] => lists.find((list) => list.length > 0) ?? [];
export const commonNamesOf = (variety: Listed): string[] => [variety.commonName, ...variety.alternativeNames];
const careOf = ({ plantType, category, growthPattern, light, waterEveryDays }: Care): Care => ({
  plantType,
  category,
  growthPattern,
  light,
  waterEveryDays,
});

/** `names` holds each text that may name a plant, and `among` is a condition on the varieties to consider. */
export async function loadCatalogue(
  ctx: Context,
  genera: Genera,
  names: Iterable<string>,
  among: Sql = sql`TRUE`,
): Promise<Catalogue> {
  const index = (): Index<Listed> => new Index();
  const [current, former, primary, alternative, ofCultivar] = [index(), index(), index(), index(), index()];
  const [byLastWord, byCultivar, cultivarsByGenus, local] = [index(), index(), index(), index()];
  const [epithets, byEpithet] = [new Index<string>(), new Index<string>()];
  const identities = new Map<string, Taxon>();

  function fileBotanicalName(key: string, taxon: Listed): void {
    const [genus = '', epithet = ''] = key.split(' ');
    if (taxon.cultivar) cultivarsByGenus.add(genus, taxon);
    if (!/^[a-z-]+$/.test(epithet)) return;
    epithets.add(genus, epithet);
    byEpithet.add(epithet, genus);
  }

  await paced(await candidatesFor(ctx, names, among), (taxon) => {
    identities.set(identityOf(taxon), taxon);
    const key = keyOf(formatName(taxon));
    current.add(key, taxon);
    // It may itself be a slip, so nothing else is read by it.
    if (!taxon.isConfirmed) return;
    fileBotanicalName(taxon.species === UNKNOWN_SPECIES ? keyOf(taxon.genus) : key, taxon);
    for (const synonym of taxon.synonyms.map(keyOf)) {
      former.add(synonym, taxon);
      fileBotanicalName(synonym, taxon);
    }
    if (taxon.cultivar) byCultivar.add(looseKeyOf(taxon.cultivar), taxon);
    // A checklist's or a member's common names are too loose to identify a plant by.
    if (taxon.origin !== 'starter') return;
    for (const [at, name] of commonNamesOf(taxon).entries()) {
      (taxon.cultivar ? ofCultivar : at === 0 ? primary : alternative).add(looseKeyOf(name), taxon);
      if (!taxon.cultivar) byLastWord.add(singular(wordsOf(name).at(-1) ?? ''), taxon);
    }
    if (taxon.cultivar) return;
    // `Salvia` is Italian for sage, but on a label it is the genus.
    for (const name of allLocalNames(taxon)) if (!genera.isGenus(name)) local.add(looseKeyOf(name), taxon);
  });

  function exactly(taxon: Taxon): Taxon | undefined {
    const identity = identityOf(taxon);
    if (!identities.has(identity) && isWithinLimits(taxon)) identities.set(identity, taxon);
    return identities.get(identity);
  }

  /** One species can be several crops, and then only the common name tells which. */
  function find(name: BotanicalName, commonName = ''): Listed | undefined {
    const key = keyOf(formatName(name));
    const found = firstFilled(current.get(key), former.get(key));
    if (found.length <= 1) return found[0];
    const named = found.find((each) => commonNamesOf(each).map(looseKeyOf).includes(looseKeyOf(commonName)));
    const starters = found.filter((each) => each.origin === 'starter');
    return named ?? (starters.length === 1 ? starters[0] : undefined);
  }

  function byName(name: BotanicalName, commonName?: string): Taxon | undefined {
    const known = find(name, commonName);
    if (known) return known;
    const { cultivar = null } = name;
    const sameRank = name.subspecies ? find({ ...name, cultivar: null }, commonName) : undefined;
    const parent = sameRank ?? find({ genus: name.genus, species: name.species }, commonName);
    const { genus, species } = parent ?? { ...name, genus: genera.spellingOf(name.genus) };
    const subspecies = (sameRank ? sameRank.subspecies : (name.subspecies ?? parent?.subspecies)) ?? null;
    const wanted = { genus, species, subspecies, cultivar };
    // One that has no common name goes by its botanical name, which is not this one's.
    const inherited = parent && parent.commonName !== formatName(parent) ? parent.commonName : undefined;
    // A cultivar is one record for all who import it, so it takes no words from any one file.
    const called = cultivar ? inherited && `${inherited} '${cultivar}'` : commonName || inherited;
    const taxon = { ...wanted, details: parent ? careOf(parent) : {} };
    return (
      (called ? exactly({ ...taxon, commonName: called }) : undefined) ??
      exactly({ ...taxon, commonName: formatName(wanted) })
    );
  }

  return {
    ...genera,
    isGenus: (name) => genera.isGenus(name) || epithets.get(keyOf(name)).length > 0,
    epithetsOf: (genus) => epithets.get(keyOf(genus)),
    generaWith: (species) => byEpithet.get(keyOf(species)),
    called(name) {
      const key = looseKeyOf(name);
      return key ? firstFilled(primary.get(key), alternative.get(key), ofCultivar.get(key), local.get(key)) : [];
    },
    kindsOf: (word) => byLastWord.get(looseKeyOf(word)),
    cultivarsCalled: (name) => byCultivar.get(looseKeyOf(name)),
    cultivarsOf: (genus) => cultivarsByGenus.get(keyOf(genus)),
    byName,
    exactly,
  };
}

/** Leaves out the unconfirmed names of the viewer's other collections. */
export const loadCollectionCatalogue = (
  ctx: CollectionContext,
  genera: Genera,
  names: Iterable<string>,
): Promise<Catalogue> => loadCatalogue(ctx, genera, names, isSeenBy([ctx.collectionId], 'plant_variety'));
