import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { MAX_COUNT, MAX_LENGTH } from '../../contract/limits';
import type { Context } from '../../platform/context';
import { loadVariety } from '../taxonomy/taxon-store';
import type { Plant } from './plant.entity';

/** A plant that is given another variety keeps the old one's name, and its own if that changes with it. */
export async function keepFormerNames(
  ctx: Context,
  plant: Plant,
  was: Pick<Plant, 'plantVarietyId' | 'displayName'>,
): Promise<void> {
  const variety = was.plantVarietyId !== plant.plantVarietyId && (await loadVariety(ctx, was.plantVarietyId));
  if (!variety) return;
  const botanical = [...formatName(nameOfVariety(variety))].slice(0, MAX_LENGTH.displayName).join('').trim();
  const names = [...plant.formerNames, botanical, ...(was.displayName === plant.displayName ? [] : [was.displayName])];
  plant.formerNames = [...new Set(names)].slice(-MAX_COUNT.names);
}
