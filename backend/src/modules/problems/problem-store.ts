import { groupBy } from '../../contract/groups';
import { msg } from '../../contract/message';
import { ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { rows, sql, type Sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { loader } from '../../platform/loaders';
import { Problem } from './problem.entity';

export const ownedProblems = ownedRecords(Problem, msg('Problem not found'));

export const PROBLEM_ORDER = sql`closed_on DESC NULLS FIRST, opened_on DESC, problem.created_at DESC, problem.id`;

export function refuseEarlyClose({ openedOn, closedOn }: Pick<Problem, 'openedOn' | 'closedOn'>): void {
  if (closedOn && closedOn < openedOn) throw invalid('closedOn', msg('A problem cannot be over before it was noticed'));
}

/** By plant id: those that are open, and then the latest that were closed. */
export const loadProblemsOfPlant = loader(async (ctx, plantIds) => {
  const problems = await rows<Problem & { plantId: string }>(
    ctx,
    sql`SELECT problem.*, plant_id FROM affected_plant JOIN problem ON problem.id = problem_id
        WHERE plant_id = ANY(${plantIds}) ORDER BY ${PROBLEM_ORDER}`,
  );
  return groupBy(problems, (problem) => problem.plantId);
});

/** Those of these affected plants whose problem has been closed. */
export async function pastTheirProblem(ctx: Context, affectedIds: readonly string[]): Promise<Set<string>> {
  if (affectedIds.length === 0) return new Set();
  const found = await rows<{ id: string }>(
    ctx,
    sql`SELECT affected_plant.id FROM affected_plant JOIN problem ON problem.id = problem_id
        WHERE affected_plant.id = ANY(${affectedIds}) AND closed_on IS NOT NULL`,
  );
  return new Set(found.map(({ id }) => id));
}

/** Holds for a row of a plant whose `day` falls while the plant had the problem. */
export const duringProblem = (problemId: string, table: Sql, day: Sql): Sql =>
  sql`${table}.plant_id IN (SELECT plant_id FROM affected_plant WHERE problem_id = ${problemId})
    AND EXISTS (SELECT FROM problem WHERE id = ${problemId} AND ${day} BETWEEN opened_on AND coalesce(closed_on, 'infinity'))`;

/** A problem gathers its own treatments, and any note or treatment of its plants meanwhile that is not another problem's. */
export function entriesOfProblem(problemId: string): Sql {
  return sql`journal_entry.plant_id IN (SELECT plant_id FROM affected_plant WHERE problem_id = ${problemId})
    AND kind IN ('TREAT', 'NOTE') AND coalesce(
      (SELECT problem_id = ${problemId} FROM care_schedule AS round
        JOIN affected_plant ON affected_plant.id = round.affected_plant_id WHERE round.id = journal_entry.schedule_id),
      ${duringProblem(problemId, sql`journal_entry`, sql`journal_entry.date`)})`;
}
