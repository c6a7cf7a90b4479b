import { type Static, Type } from '@sinclair/typebox';
import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { Exactly, Nullable } from '../../platform/http/route';
import type { Genus } from './genus.entity';
import type { Species } from './species.entity';
import type { PlantVariety } from './variety.entity';

const Text = Type.String();
const TextIfSet = Nullable(Text);

export const GenusJson = Exactly({ id: Text, name: Text, family: TextIfSet }, 'Genus');

export const SpeciesJson = Exactly(
  { id: Text, name: Text, genusId: Text, genus_id: Text, genus: GenusJson },
  'Species',
);

export const VarietyJson = Exactly(
  {
    id: Text,
    primaryCommonName: Text,
    botanicalName: Text,
    category: TextIfSet,
    plantType: TextIfSet,
    alternativeNames: Type.Array(Text),
    synonyms: Type.Array(Text),
    speciesId: Text,
    species: SpeciesJson,
    subspecies: TextIfSet,
    cultivarName: TextIfSet,
    growthPattern: TextIfSet,
    tags: Type.Array(Text),
  },
  'PlantVariety',
);

export function genusJson({ id, name, family }: Genus): Static<typeof GenusJson> {
  return { id, name, family };
}

export function speciesJson({ id, name, genus }: Species): Static<typeof SpeciesJson> {
  return { id, name, genusId: genus.id, genus_id: genus.id, genus: genusJson(genus) };
}

export function varietyJson(variety: PlantVariety): Static<typeof VarietyJson> {
  return {
    id: variety.id,
    primaryCommonName: variety.primaryCommonName,
    botanicalName: formatName(nameOfVariety(variety)),
    category: variety.category,
    plantType: variety.plantType,
    alternativeNames: variety.alternativeNames,
    synonyms: variety.synonyms,
    speciesId: variety.species.id,
    species: speciesJson(variety.species),
    subspecies: variety.subspecies,
    cultivarName: variety.cultivarName,
    growthPattern: variety.growthPattern,
    tags: variety.tags,
  };
}
