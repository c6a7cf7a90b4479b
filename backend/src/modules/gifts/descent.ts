import { formatName, nameOfVariety } from '../../contract/botanical-name';
import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { loader } from '../../platform/loaders';
import type { Plant } from '../plants/plant.entity';
import { ancestorsOf } from '../propagation/lineage';
import { loadSource } from '../sources/source.service';
import { loadVariety } from '../taxonomy/taxon-store';
import type { Forebear, Gift, PlantDescent, SourceCopy } from './gift.entity';

export const MOST_GENERATIONS = 100;

/** A plant's forebears in other gardens: its own, or those of the ancestor that came as a gift. */
export const loadDescent = loader<Forebear[]>(async (ctx, plantIds) => {
  const found = await rows<PlantDescent>(
    ctx,
    sql`WITH RECURSIVE line (plant_id, id, step) AS (
          SELECT id, id, 0 FROM unnest(${plantIds}::uuid[]) AS id
          UNION ALL SELECT plant_id, parent_id, step + 1 FROM line JOIN plant USING (id) WHERE step < ${MOST_GENERATIONS}
        ) SELECT DISTINCT ON (line.plant_id) line.plant_id, forebears
          FROM line JOIN plant_descent ON plant_descent.plant_id = line.id ORDER BY line.plant_id, step`,
  );
  return new Map(found.map((descent) => [descent.plantId, descent.forebears]));
});

/** All that a gift of this plant passes on. It has no notes, journal, location or people in it. */
export async function heritageOf(ctx: Context, plant: Plant): Promise<Pick<Gift, 'source' | 'descent'>> {
  const line = [plant, ...(await ancestorsOf(ctx, plant, MOST_GENERATIONS)).reverse()];
  const here = await Promise.all(line.map((each) => forebearOf(ctx, each)));
  const elsewhere = (await loadDescent(ctx, plant.id)) ?? [];
  return { source: await originalSource(ctx, line), descent: [...here, ...elsewhere].slice(0, MOST_GENERATIONS) };
}

async function forebearOf(ctx: Context, { displayName, plantedDate, plantVarietyId }: Plant): Promise<Forebear> {
  const variety = await loadVariety(ctx, plantVarietyId);
  return {
    displayName,
    plantedDate,
    botanicalName: variety ? formatName(nameOfVariety(variety)) : null,
    handedOnDate: null,
  };
}

async function originalSource(ctx: Context, line: Plant[]): Promise<SourceCopy | null> {
  const source = await loadSource(ctx, line.findLast((plant) => plant.sourceId)?.sourceId);
  if (!source) return null;
  // As on a public page, a personal collection goes unnamed: it is usually named after a person.
  if (source.type === 'PERSONAL_COLLECTION') return { name: 'A personal collection', type: source.type, website: null };
  return { name: source.name, type: source.type, website: source.website };
}
