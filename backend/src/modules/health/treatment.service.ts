// Each round of a treatment is a one-off task of each plant, so Today, the calendar and the reminders need nothing more.
import { randomUUID } from 'node:crypto';
import { TENDED_STATUSES } from '../../contract/care';
import { addDays } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import { TREATMENT_LIMITS } from '../../contract/health';
import { msg } from '../../contract/message';
import { type Context, todayOf } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { rows, sql, type Sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { entryFor, insertEntries } from '../journal/journal-store';
import { ownedProblems } from '../problems/problem-store';
import type { Problem } from '../problems/problem.entity';
import { followJournal, IS_OPEN, saveSchedules } from '../schedules/schedule-store';
import { Schedule } from '../schedules/schedule.entity';
import { readPace, startOn } from '../schedules/schedule.service';
import { patientsOf, requireOpen } from './affected';
import { TreatProblemInput } from './health.inputs';
import type { TreatmentRound } from './treatment.types';

/** Works out afresh the rounds of the rows of `affected_plant` that match, since a closed problem asks for none. */
export async function followProblems(ctx: Context, where: Sql): Promise<void> {
  const rounds = await rows<Schedule>(
    ctx,
    sql`SELECT * FROM care_schedule WHERE affected_plant_id IN (SELECT id FROM affected_plant WHERE ${where})
        ORDER BY id FOR NO KEY UPDATE`,
  );
  await saveSchedules(ctx, rounds);
}

export const treatProblem = operation(
  { access: 'account', writes: true, input: TreatProblemInput, failure: msg('Failed to add the treatment') },
  async (ctx, id: string, { treatment, everyDays, plantIds, ...input }: TreatProblemInput): Promise<Problem> => {
    const [times, date] = [input.times ?? 1, input.date ?? todayOf(ctx)];
    const isGiven = date <= todayOf(ctx);
    // A carer logs what they have done, and an editor plans.
    const role = isGiven && times === 1 ? 'CARER' : 'EDITOR';
    const problem = await ownedProblems.one(ctx, id, role);
    requireOpen(problem);
    if (times > 1 && !everyDays) throw invalid('everyDays', msg('Say how many days apart it is'));
    const all = await patientsOf(ctx, problem, plantIds, role);
    const patients = all.filter(({ plant }) => TENDED_STATUSES.includes(plant.status));
    if (patients.length === 0) throw invalid('plantIds', msg('There is no living plant to treat'));
    const most = TREATMENT_LIMITS.tasks;
    if (patients.length * times > most) {
      throw invalid('times', msg('One treatment can make at most {most, number} tasks', { most }));
    }

    const rounds = Array.from({ length: times }, (_, round) =>
      patients.map(({ affected: { id: affectedPlantId, collectionId, plantId } }): Schedule => ({
        ...readPace({ repeat: 'ONCE' }),
        ...startOn(ctx, addDays(date, round * (everyDays ?? 0))),
        id: randomUUID(),
        collectionId,
        plantId,
        affectedPlantId,
        kind: 'TREAT',
        note: times > 1 ? `${treatment} (${round + 1}/${times})` : treatment,
        isFinished: false,
      })),
    );
    await insertAll(ctx, Schedule, rounds.flat());
    const given = isGiven ? rounds.flat().slice(0, patients.length) : [];
    const drafts = given.map((task) => entryFor(task, date));
    await followJournal(ctx, await insertEntries(ctx, drafts));
    return problem;
  },
);

/** By problem id, the soonest first. */
export const loadRounds = loader(async (ctx, ids) => {
  const rounds = await rows<TreatmentRound & { problemId: string }>(
    ctx,
    sql`SELECT problem_id, note, due_on, array_agg(task.id::text) AS task_ids, array_agg(task.plant_id::text) AS plant_ids
        FROM affected_plant JOIN care_schedule AS task ON affected_plant_id = affected_plant.id
        WHERE problem_id = ANY(${ids}) AND ${IS_OPEN} GROUP BY problem_id, note, due_on ORDER BY due_on, note`,
  );
  return groupBy(rounds, (round) => round.problemId);
});
