import { isDeepStrictEqual } from 'node:util';
import { dueAfter } from '../../contract/due-days';
import { msg } from '../../contract/message';
import { type AccountContext, todayOf } from '../../platform/context';
import { allOf, sql } from '../../platform/database/sql';
import { sole } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { fetchRecordPage, type Page } from '../../platform/paging';
import { moveToBin } from '../bin/move-to-bin';
import { readAssignee } from '../collections/member.service';
import { whereWithin } from '../locations/location-tree';
import { ownedLocations } from '../locations/location.service';
import { readPace } from '../schedules/schedule.service';
import { insertChores, ownedChores, startChore } from './chore-store';
import { Chore } from './chore.entity';
import { ChoreListArgs, CreateChoreInput, UpdateChoreInput } from './chore.inputs';

const SAVING = { writes: true, failure: msg('Failed to save the task') } as const;

export const listChores = operation(
  { access: 'VIEWER', input: ChoreListArgs, failure: msg('Failed to fetch tasks') },
  (ctx, args: ChoreListArgs): Promise<Page<Chore>> => {
    const { locationId, isFinished } = args;
    const where = allOf([
      sql`collection_id = ${ctx.collectionId} AND is_finished = ${isFinished ?? false}`,
      whereWithin(locationId),
    ]);
    const orderBy = isFinished ? sql`done_on DESC NULLS LAST, title, id` : sql`due_on, title, id`;
    return fetchRecordPage(ctx, Chore, { where, orderBy }, args);
  },
);

type Links = Pick<CreateChoreInput, 'locationId' | 'assigneeId'>;

/** Those that are given, checked and in their stored form. */
async function readLinks(ctx: AccountContext, collectionId: string, { locationId, assigneeId }: Links): Promise<Links> {
  return {
    ...(locationId && { locationId: (await ownedLocations.within(ctx, locationId, collectionId)).id }),
    ...(assigneeId && { assigneeId: await readAssignee(ctx, [collectionId], assigneeId) }),
  };
}

export const createChore = operation(
  { ...SAVING, access: 'EDITOR', input: CreateChoreInput },
  async (ctx, input: CreateChoreInput): Promise<Chore> => {
    const links = await readLinks(ctx, ctx.collectionId, input);
    return sole(await insertChores(ctx, ctx.collectionId, [Object.assign(input, links)]));
  },
);

export const updateChore = operation(
  { ...SAVING, access: 'account', input: UpdateChoreInput },
  async (ctx, id: string, { dueOn, ...changes }: UpdateChoreInput): Promise<Chore> => {
    const chore = await ownedChores.one(ctx, id, 'EDITOR');
    const changesRepeat = changes.repeat !== undefined && changes.repeat !== chore.repeat;
    const pace = readPace(changesRepeat ? changes : { ...chore, ...changes });
    if (dueOn !== undefined || changesRepeat) {
      const start = startChore(pace, dueOn === undefined ? chore.dueOn : dueOn, todayOf(ctx));
      Object.assign(chore, start, { isFinished: false, earlier: null });
    } else if (chore.doneOn && pace.repeat === 'INTERVAL' && !isDeepStrictEqual(pace, readPace(chore))) {
      chore.dueOn = dueAfter({ ...pace, firstDueOn: chore.doneOn }, chore.doneOn);
    }
    return ctx.db.save(Chore, Object.assign(chore, changes, pace, await readLinks(ctx, chore.collectionId, changes)));
  },
);

/** The notes that say when it was done stay. */
export const deleteChore = operation(
  { access: 'account', writes: true, failure: msg('Failed to delete the task') },
  async (ctx, id: string): Promise<string> => {
    const chore = await ownedChores.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, Chore, [chore.id]);
    return chore.id;
  },
);
