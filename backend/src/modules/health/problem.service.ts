import { latest } from '../../contract/due-days';
import { msg } from '../../contract/message';
import { type AccountContext, type Context, todayOf } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { allOf, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { operation } from '../../platform/operation';
import { fetchPage, fetchRecordPage, type Page, type PageArgs } from '../../platform/paging';
import { moveToBin } from '../bin/move-to-bin';
import { refuseFuture } from '../journal/journal.service';
import type { Photo } from '../photos/photo.entity';
import { ownedPlants, plantsIn } from '../plants/plant-store';
import { duringProblem, ownedProblems, PROBLEM_ORDER, refuseEarlyClose } from '../problems/problem-store';
import { AffectedPlant, Problem } from '../problems/problem.entity';
import { patientsOf, requireOpen } from './affected';
import {
  AffectedPlantsInput,
  CloseProblemInput,
  OpenProblemInput,
  ProblemListArgs,
  ProblemPlantsInput,
  QuarantineInput,
  UpdateProblemInput,
} from './health.inputs';
import { endQuarantine, putInQuarantine } from './quarantine';
import { followProblems } from './treatment.service';

const FETCH_FAILED = msg('Failed to load the problems');
const CHANGING = { access: 'account', writes: true, failure: msg('Failed to change the problem') } as const;

export const listProblems = operation(
  { access: 'VIEWER', input: ProblemListArgs, failure: FETCH_FAILED },
  (ctx, args: ProblemListArgs): Promise<Page<Problem>> => {
    const where = allOf([
      sql`collection_id = ${ctx.collectionId}`,
      args.isOpen != null && sql`(closed_on IS NULL) = ${args.isOpen}`,
    ]);
    return fetchRecordPage(ctx, Problem, { where, orderBy: PROBLEM_ORDER }, args);
  },
);

export const getProblem = operation({ access: 'account', failure: FETCH_FAILED }, (ctx, id: string): Promise<Problem> =>
  ownedProblems.asked(ctx, id),
);

export function pageOfPhotos(ctx: Context, problemId: string, args: PageArgs): Promise<Page<Photo>> {
  const from = sql`FROM photo WHERE ${duringProblem(problemId, sql`photo`, sql`photo.taken_on`)}`;
  return fetchPage(ctx, { select: sql`*`, from, orderBy: sql`taken_on DESC, created_at DESC, id` }, args);
}

/** The one way that a problem changes, so that its tasks end and begin again with it. */
export async function saveProblem(ctx: Context, problem: Problem): Promise<Problem> {
  refuseEarlyClose(problem);
  await ctx.db.save(Problem, problem);
  await followProblems(ctx, sql`problem_id = ${problem.id}`);
  return problem;
}

async function affect(ctx: AccountContext, problem: Problem, input: AffectedPlantsInput): Promise<Problem> {
  const { id: problemId, collectionId } = problem;
  const plants = await plantsIn(ctx, collectionId, input.plantIds);
  const affected = plants.map(({ id: plantId }) => ({ collectionId, problemId, plantId }));
  await insertAll(ctx, AffectedPlant, affected, { skipExisting: true });
  if (input.quarantineId) {
    await putInQuarantine(ctx, problem, await patientsOf(ctx, problem, input.plantIds), input.quarantineId);
  }
  return problem;
}

export const openProblem = operation(
  { access: 'account', writes: true, input: OpenProblemInput, failure: msg('Failed to open the problem') },
  async (ctx, input: OpenProblemInput): Promise<Problem> => {
    const [first] = await ownedPlants.all(ctx, input.plantIds, 'EDITOR');
    if (!first) throw invalid('plantIds', msg('Choose at least one plant'));
    refuseFuture(ctx, input.openedOn, 'openedOn');
    const problem = ctx.db.create(Problem, {
      collectionId: first.collectionId,
      kind: input.kind,
      name: input.name,
      note: input.note ?? null,
      openedOn: input.openedOn ?? todayOf(ctx),
      closedOn: null,
      createdAt: ctx.now(),
    });
    return affect(ctx, await ctx.db.save(problem), input);
  },
);

export const updateProblem = operation(
  { ...CHANGING, input: UpdateProblemInput },
  async (ctx, id: string, input: UpdateProblemInput): Promise<Problem> => {
    const problem = await ownedProblems.one(ctx, id, 'EDITOR');
    if (input.openedOn !== problem.openedOn) refuseFuture(ctx, input.openedOn, 'openedOn');
    return saveProblem(ctx, Object.assign(problem, input));
  },
);

/** One that has it already is passed over. */
export const addProblemPlants = operation(
  { ...CHANGING, input: AffectedPlantsInput },
  async (ctx, id: string, input: AffectedPlantsInput): Promise<Problem> => {
    const problem = await ownedProblems.one(ctx, id, 'EDITOR');
    requireOpen(problem);
    return affect(ctx, problem, input);
  },
);

export const removeProblemPlants = operation(
  { ...CHANGING, input: ProblemPlantsInput },
  async (ctx, id: string, { plantIds }: ProblemPlantsInput): Promise<Problem> => {
    const problem = await ownedProblems.one(ctx, id, 'EDITOR');
    const patients = await patientsOf(ctx, problem, plantIds);
    await endQuarantine(ctx, patients);
    const ids = patients.map(({ affected }) => affected.id);
    await moveToBin(ctx, AffectedPlant, ids);
    return problem;
  },
);

export const quarantinePlants = operation(
  { ...CHANGING, input: QuarantineInput },
  async (ctx, id: string, { plantIds, locationId }: QuarantineInput): Promise<Problem> => {
    const problem = await ownedProblems.one(ctx, id, 'EDITOR');
    requireOpen(problem);
    await putInQuarantine(ctx, problem, await patientsOf(ctx, problem, plantIds), locationId);
    return problem;
  },
);

export const returnFromQuarantine = operation(
  { ...CHANGING, input: ProblemPlantsInput },
  async (ctx, id: string, { plantIds }: ProblemPlantsInput): Promise<Problem> => {
    const problem = await ownedProblems.one(ctx, id, 'EDITOR');
    await endQuarantine(ctx, await patientsOf(ctx, problem, plantIds));
    return problem;
  },
);

/** Closed twice, it keeps its first day unless it is given another. */
export const closeProblem = operation(
  { ...CHANGING, input: CloseProblemInput },
  async (ctx, id: string, { closedOn, keepsQuarantine }: CloseProblemInput): Promise<Problem> => {
    const problem = await ownedProblems.one(ctx, id, 'EDITOR');
    refuseFuture(ctx, closedOn, 'closedOn');
    if (!keepsQuarantine) await endQuarantine(ctx, await patientsOf(ctx, problem, null));
    // It may have been opened by a member whose today is later.
    problem.closedOn = closedOn ?? problem.closedOn ?? latest(todayOf(ctx), problem.openedOn);
    return saveProblem(ctx, problem);
  },
);

export const reopenProblem = operation(CHANGING, async (ctx, id: string): Promise<Problem> =>
  saveProblem(ctx, { ...(await ownedProblems.one(ctx, id, 'EDITOR')), closedOn: null }),
);

/** Its plants stay where they stand, and their journals keep what was done. */
export const deleteProblem = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the problem') },
  async (ctx, id: string): Promise<string> => {
    const problem = await ownedProblems.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, Problem, [problem.id]);
    return problem.id;
  },
);
