import { msg } from '../../contract/message';
import type { AccountContext, Context, Role } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { conflict, invalid } from '../../platform/errors';
import { fetchPage, type Page, type PageArgs } from '../../platform/paging';
import { loader } from '../../platform/loaders';
import { ownedPlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import type { AffectedPlant, Problem } from '../problems/problem.entity';

/** One of a problem's plants, locked, with its part in the problem. */
export interface Patient {
  affected: AffectedPlant;
  plant: Plant;
}

export function requireOpen({ closedOn, name }: Problem): void {
  if (closedOn) throw conflict(msg('{name} has been closed. Reopen it first', { name }));
}

/** All of the problem's plants unless some are named. */
export async function patientsOf(
  ctx: AccountContext,
  problem: Problem,
  plantIds: string[] | null | undefined,
  role: Role = 'EDITOR',
): Promise<Patient[]> {
  const all = await rows<AffectedPlant>(ctx, sql`SELECT * FROM affected_plant WHERE problem_id = ${problem.id}`);
  const byPlant = new Map(all.map((affected) => [affected.plantId, affected]));
  const plants = await (plantIds
    ? ownedPlants.all(ctx, plantIds, role)
    : ownedPlants.remaining(ctx, [...byPlant.keys()], role));
  return plants.map((plant) => {
    const affected = byPlant.get(plant.id);
    if (affected) return { affected, plant };
    throw invalid('plantIds', msg('{name} does not have this problem', { name: plant.displayName }));
  });
}

export function pageOfAffected(ctx: Context, problemId: string, args: PageArgs): Promise<Page<AffectedPlant>> {
  const from = sql`FROM affected_plant JOIN plant ON plant.id = plant_id WHERE problem_id = ${problemId}`;
  return fetchPage(ctx, { select: sql`affected_plant.*`, from, orderBy: sql`display_name, plant.id` }, args);
}

/** By problem id. */
export const loadPlantCount = loader(async (ctx, ids) => {
  const counts = await rows<{ problemId: string; count: number }>(
    ctx,
    sql`SELECT problem_id, count(*)::int FROM affected_plant WHERE problem_id = ANY(${ids}) GROUP BY 1`,
  );
  return new Map(counts.map(({ problemId, count }) => [problemId, count]));
});
