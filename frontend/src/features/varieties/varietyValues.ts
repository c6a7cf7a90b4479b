import { checks } from '@contract/checks';
import { GROWTH_PATTERNS } from '@contract/vocabulary';
import { array, object } from 'yup';
import type { UpdateVarietyInput } from '../../lib/schema.generated';
import { checked } from '../../lib/validation';
import type { VarietyDetailsFragment } from './varieties.generated';

export interface VarietyValues {
  primaryCommonName: string;
  genusName: string;
  speciesName: string;
  subspecies: string;
  cultivarName: string;
  alternativeNames: string[];
  plantType: string;
  growthPattern: string;
  category: string;
  tags: string[];
}

export const varietySchema = object({
  primaryCommonName: checked(checks.commonName),
  genusName: checked(checks.genusName),
  speciesName: checked(checks.speciesName),
  subspecies: checked(checks.subspecies),
  cultivarName: checked(checks.cultivarName),
  alternativeNames: array(checked(checks.otherName)),
  plantType: checked(checks.plantType),
  category: checked(checks.category),
});

export function varietyValues(variety: Partial<VarietyDetailsFragment>): VarietyValues {
  return {
    primaryCommonName: variety.primaryCommonName ?? '',
    genusName: variety.species?.genus.name ?? '',
    speciesName: variety.species?.name ?? '',
    subspecies: variety.subspecies ?? '',
    cultivarName: variety.cultivarName ?? '',
    alternativeNames: variety.alternativeNames ?? [],
    plantType: variety.plantType ?? '',
    growthPattern: variety.growthPattern ?? '',
    category: variety.category ?? '',
    tags: variety.tags ?? [],
  };
}

/** Everything but genus and species, which cannot be edited. */
export function varietyInput(values: VarietyValues): UpdateVarietyInput & { primaryCommonName: string } {
  return {
    primaryCommonName: values.primaryCommonName.trim(),
    subspecies: values.subspecies.trim() || null,
    cultivarName: values.cultivarName.trim() || null,
    alternativeNames: values.alternativeNames,
    plantType: values.plantType || null,
    growthPattern: GROWTH_PATTERNS.find((pattern) => pattern === values.growthPattern) ?? null,
    category: values.category.trim() || null,
    tags: values.tags,
  };
}
