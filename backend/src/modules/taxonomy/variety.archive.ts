import { Type } from '@sinclair/typebox';
import { MAX_COUNT } from '../../contract/limits';
import { GROWTH_PATTERNS } from '../../contract/vocabulary';
import { among, BotanicalName, checked, Id, Interval, Tags } from '../../platform/archive/fields';
import { archivePart, columnsOf } from '../../platform/archive/part';
import { sql } from '../../platform/database/sql';
import { Nullable } from '../../platform/http/route';
import { Genus } from './genus.entity';
import { Species } from './species.entity';
import { PlantVariety } from './variety.entity';

const THIS_SERVER = "It describes the variety's place in this server's catalogue";
const CATALOGUE_FACT = "It comes from the server's catalogue, and an import does not vouch for it";
const BY_NAME = 'The import finds it by its name';
const FROM_NAMES = 'It follows from the names';

/** The varieties that the collection uses, by name. */
export const varietiesPart = archivePart({
  name: 'varieties',
  entity: PlantVariety,
  record: Type.Object({
    id: Id,
    genus: checked('genusName'),
    family: Nullable(checked('family')),
    species: checked('speciesName'),
    subspecies: Nullable(checked('subspecies')),
    cultivar: Nullable(checked('cultivarName')),
    commonName: checked('commonName'),
    alternativeNames: Type.Array(checked('otherName'), { maxItems: MAX_COUNT.names }),
    plantType: Nullable(checked('plantType')),
    category: Nullable(checked('category')),
    growthPattern: Nullable(among(GROWTH_PATTERNS)),
    tags: Tags,
    waterEveryDays: Interval,
    synonyms: Type.Optional(Type.Array(BotanicalName, { maxItems: MAX_COUNT.names })),
  }),
  others: {
    cultivarName: { as: 'cultivar' },
    primaryCommonName: { as: 'commonName' },
    speciesId: BY_NAME,
    light: CATALOGUE_FACT,
    toxicToPets: CATALOGUE_FACT,
    toxicToPeople: CATALOGUE_FACT,
    origin: THIS_SERVER,
    isConfirmed: THIS_SERVER,
    holderId: THIS_SERVER,
    popularity: THIS_SERVER,
    createdById: THIS_SERVER,
    editedAt: THIS_SERVER,
    nameKey: FROM_NAMES,
    searchText: FROM_NAMES,
    searchWords: FROM_NAMES,
    searchRank: FROM_NAMES,
  },
  joined: [
    columnsOf(Species, {
      id: BY_NAME,
      name: { as: 'species' },
      nameKey: FROM_NAMES,
      genusId: BY_NAME,
      isConfirmed: THIS_SERVER,
    }),
    columnsOf(Genus, {
      id: BY_NAME,
      name: { as: 'genus' },
      nameKey: FROM_NAMES,
      family: { as: 'family' },
      isConfirmed: THIS_SERVER,
    }),
  ],
  select: sql`cultivar_name AS cultivar, primary_common_name AS common_name,
    (SELECT name FROM species WHERE id = species_id) AS species,
    (SELECT genus.name FROM species JOIN genus ON genus.id = genus_id WHERE species.id = species_id) AS genus,
    (SELECT family FROM species JOIN genus ON genus.id = genus_id WHERE species.id = species_id) AS family`,
});
