import { type BotanicalName, formatName, UNKNOWN_SPECIES } from '../../contract/botanical-name';
import { checks } from '../../contract/checks';
import { foldText } from '../../contract/text';
import type { AccountContext, Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { giveWay, paced } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import { varietyKeyOf } from '../taxonomy/search-terms';
import { ensureSpecies, ensureVarieties, type VarietyDraft } from '../taxonomy/taxon-store';
import { candidatesFor, type Listed } from './candidates';

/** A variety of the catalogue, or without an id one that is to be added. */
export interface Taxon extends BotanicalName {
  id?: string | undefined;
  commonName: string;
  family?: string | null;
  details?: Partial<Omit<VarietyDraft, 'species' | 'primaryCommonName' | 'origin'>>;
}

export interface Genera {
  /** Folded. */
  genera: ReadonlySet<string>;
  isGenus: (name: string) => boolean;
  isOrchid(genus: string): boolean;
}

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

/** People leave out the hybrid sign as often as not. */
const keyOf = (name: string): string => foldText(name).replace(/(^| )x /g, '$1');
const singular = (name: string): string =>
  foldText(name)
    .replace(/ies$/, 'y')
    .replace(/(?:(?<=o|sh|ch)e)?s$/, '');

const isWithinLimits = ({ genus, species, subspecies, cultivar, commonName }: Taxon): boolean =>
  !(
    checks.genusName(genus) ??
    checks.speciesName(species) ??
    checks.subspecies(subspecies ?? '') ??
    checks.cultivarName(cultivar ?? '') ??
    checks.commonName(commonName)
  );

const identityOf = ({ genus, species, subspecies = null, cultivar = null, commonName }: Taxon): string =>
  `${foldText(genus)}|${foldText(species)}|${varietyKeyOf({ subspecies, cultivarName: cultivar, primaryCommonName: commonName })}`;

export async function loadGenera(ctx: Context): Promise<Genera> {
  const [genera, orchids] = [new Set<string>(), new Set<string>()];
  await paced(
    await rows<{ name: string; family: string | null }>(ctx, sql`SELECT name, family FROM genus`),
    (genus) => {
      genera.add(keyOf(genus.name));
      if (genus.family === 'Orchidaceae') orchids.add(keyOf(genus.name));
    },
  );
  return { genera, isGenus: (name) => genera.has(keyOf(name)), isOrchid: (genus) => orchids.has(keyOf(genus)) };
}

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

/** Each costs several times what a plant does. */
const TAXA_AT_ONCE = 25;

/** Adds those that lack an id to the catalogue, and gives them one. */
export async function addTaxa(ctx: AccountContext, taxa: ReadonlySet<Taxon>): Promise<void> {
  for (const batch of batchesOf(
    [...taxa].filter((taxon) => !taxon.id),
    TAXA_AT_ONCE,
  )) {
    await giveWay();
    const species = await ensureSpecies(ctx, batch);
    const drafts = batch.flatMap(({ subspecies, cultivar, commonName, details }, at): VarietyDraft[] =>
      species[at]
        ? [
            {
              ...details,
              species: species[at],
              subspecies,
              cultivarName: cultivar,
              primaryCommonName: commonName,
              origin: 'member',
              createdById: ctx.viewer.userId,
            },
          ]
        : [],
    );
    const ids = await ensureVarieties(ctx, drafts);
    for (const [at, taxon] of batch.entries()) taxon.id = ids[at];
  }
}
