import { type BotanicalName, formatName, UNKNOWN_SPECIES } from '../../../contract/botanical-name';
import { foldText } from '../../../contract/text';
import type { Context } from '../../../platform/context';
import { paced } from '../../../platform/give-way';
import { candidatesFor, type Listed } from './candidates';
import type { Genera } from './genera';
import { identityOf, isWithinLimits, keyOf, type Taxon } from './taxon';

/** Every genus, and as many of the varieties as one file could mean. */
export interface Catalogue extends Genera {
  /** Under its present name or a former one. */
  hasSpecies(genus: string, species: string): boolean;
  /** The folded genera that have a species with this epithet. */
  generaWith(species: string): Iterable<string>;
  byCommonName(name: string): Taxon | undefined;
  /** The variety of that name, old names included; or else a new one, if the name is within the limits. */
  byName(name: BotanicalName, commonName: string | undefined): Taxon | undefined;
  /** Only the variety with just these names will do. */
  exactly(taxon: Taxon): Taxon | undefined;
}

const singular = (name: string): string =>
  foldText(name)
    .replace(/ies$/, 'y')
    .replace(/(?:(?<=o|sh|ch)e)?s$/, '');

/** `names` holds each text of the file that may name a plant. */
export async function loadCatalogue(ctx: Context, genera: Genera, names: Iterable<string>): Promise<Catalogue> {
  const listed = await candidatesFor(ctx, names);
  const [current, former, primary, alternative] = [
    new Map<string, Listed[]>(),
    new Map<string, Listed[]>(),
    new Map<string, Listed[]>(),
    new Map<string, Listed[]>(),
  ];
  const identities = new Map<string, Taxon>();
  const byEpithet = new Map<string, string[]>();
  const file = <T>(index: Map<string, T[]>, key: string, entry: T): unknown =>
    index.get(key)?.push(entry) ?? index.set(key, [entry]);
  await paced(listed, (taxon) => {
    identities.set(identityOf(taxon), taxon);
    file(current, keyOf(formatName(taxon)), taxon);
    file(byEpithet, keyOf(taxon.species), keyOf(taxon.genus));
    for (const synonym of taxon.synonyms) file(former, keyOf(synonym), taxon);
    // A checklist's or a member's common names are too loose to identify a plant by.
    if (taxon.cultivar || taxon.origin !== 'starter') return;
    file(primary, singular(taxon.commonName), taxon);
    for (const name of new Set(taxon.alternativeNames.map(singular))) file(alternative, name, taxon);
  });

  function exactly(taxon: Taxon): Taxon | undefined {
    const identity = identityOf(taxon);
    if (!identities.has(identity) && isWithinLimits(taxon)) identities.set(identity, taxon);
    return identities.get(identity);
  }

  /** One species can be several crops, and then only the common name tells which. */
  function find(name: BotanicalName, commonName = ''): Listed | undefined {
    const key = keyOf(formatName(name));
    const found = current.get(key) ?? former.get(key) ?? [];
    if (found.length <= 1) return found[0];
    const named = found.find((each) =>
      [each.commonName, ...each.alternativeNames].map(singular).includes(singular(commonName)),
    );
    const starters = found.filter((each) => each.origin === 'starter');
    return named ?? (starters.length === 1 ? starters[0] : undefined);
  }

  return {
    ...genera,
    hasSpecies: (genus, species) =>
      species !== UNKNOWN_SPECIES && [current, former].some((index) => index.has(keyOf(`${genus} ${species}`))),
    generaWith: (species) => byEpithet.get(keyOf(species)) ?? [],
    exactly,
    byCommonName(name) {
      // Lists in alphabetical order write `Potato, sweet`.
      const [typed, turned] = [singular(name), singular(name.split(',').reverse().join(' '))];
      const found = primary.get(typed) ?? alternative.get(typed) ?? primary.get(turned) ?? alternative.get(turned);
      return found?.length === 1 ? found[0] : undefined;
    },
    byName(name, commonName) {
      const known = find(name, commonName);
      if (known) return known;
      const parent =
        name.species === UNKNOWN_SPECIES ? undefined : find({ genus: name.genus, species: name.species }, commonName);
      const { genus, species } = parent ?? name;
      const wanted = { genus, species, subspecies: name.subspecies ?? parent?.subspecies, cultivar: name.cultivar };
      return exactly({ ...wanted, commonName: commonName || (parent?.commonName ?? formatName(wanted)) });
    },
  };
}
