import { CARE_LIMITS } from '@contract/care';
import { checks } from '@contract/checks';
import { keysOf } from '@contract/keys';
import { GROWTH_PATTERNS } from '@contract/vocabulary';
import { array, lazy, object, string } from 'yup';
import type { UpdateVarietyInput } from '../../lib/schema.generated';
import { checked, wholeNumber } from '../../lib/validation';
import { LIGHT, TOXICITY } from './careWords';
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
  light: string;
  waterEveryDays: string;
  toxicToPets: string;
  toxicToPeople: string;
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
  waterEveryDays: lazy((days) => (days ? wholeNumber(CARE_LIMITS.everyDays) : string())),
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
    light: variety.light ?? '',
    waterEveryDays: String(variety.waterEveryDays ?? ''),
    toxicToPets: variety.toxicToPets ?? '',
    toxicToPeople: variety.toxicToPeople ?? '',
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

export function careInput(values: VarietyValues): UpdateVarietyInput {
  return {
    light: keysOf(LIGHT).find((light) => light === values.light) ?? null,
    waterEveryDays: Number(values.waterEveryDays) || null,
    toxicToPets: keysOf(TOXICITY).find((level) => level === values.toxicToPets) ?? null,
    toxicToPeople: keysOf(TOXICITY).find((level) => level === values.toxicToPeople) ?? null,
  };
}
