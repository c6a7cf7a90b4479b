import { isDeepStrictEqual } from 'node:util';
import { COLUMN_LIMITS } from '../../contract/columns';
import { LINK_COLUMNS } from '../../contract/grid';
import { type Message, msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import type { CollectionContext } from '../../platform/context';
import { rehearse } from '../../platform/database/transaction';
import { Flaw, invalid } from '../../platform/errors';
import { giveWay } from '../../platform/give-way';
import { noticeOf } from '../../platform/notice';
import { operation } from '../../platform/operation';
import { fieldsOf } from '../fields/field-store';
import { loadCells } from '../plants/columns';
import { latestToday } from '../plants/plant-links';
import { ownedPlants, savePlants } from '../plants/plant-store';
import type { Plant } from '../plants/plant.entity';
import { linkFinder } from './cell-links';
import { type CellEditInput, EditCellsInput } from './cell.inputs';
import type { EditedCell, EditedCells } from './cell.types';
import { readCell, type Reading } from './read-cell';

const CHANGED_MEANWHILE = msg('Someone has changed this cell since you saw it');

/** Gives a way to read what each of the edited cells holds at this moment. */
async function readTexts(
  ctx: CollectionContext,
  plants: Plant[],
  edits: CellEditInput[],
): Promise<(edit: CellEditInput) => string> {
  const columns = [...new Set(edits.map(({ column }) => column))];
  if (columns.length > COLUMN_LIMITS.columns) {
    throw invalid('edits', msg('At most {most} columns can be edited at once', { most: COLUMN_LIMITS.columns }));
  }
  const cells = await loadCells(
    ctx,
    ctx.collectionId,
    plants.map(({ id }) => id),
    columns,
  );
  return ({ plantId, column }) => cells.get(plantId.toLowerCase())?.[columns.indexOf(column)] ?? '';
}

/** Changes the plant in memory, or says why not. */
async function apply(plant: Plant, edit: CellEditInput, held: string, reading: Reading): Promise<Message | boolean> {
  try {
    const changes = await readCell(plant, edit, reading);
    // Two members who type the same agree, and so does an edit with its own repeat.
    if (isDeepStrictEqual({ ...plant, ...changes }, { ...plant })) return false;
    if (edit.seen !== undefined && edit.seen !== held) return CHANGED_MEANWHILE;
    Object.assign(plant, changes);
    return true;
  } catch (error) {
    if (error instanceof Flaw) return error.wording;
    throw error;
  }
}

async function edit(ctx: CollectionContext, { edits, dateOrder }: EditCellsInput): Promise<EditedCells> {
  const found = await ownedPlants.remaining(
    ctx,
    edits.map(({ plantId }) => plantId),
    'EDITOR',
  );
  const plants = found.filter(({ collectionId }) => collectionId === ctx.collectionId);
  const byId = new Map(plants.map((plant) => [plant.id, { plant, was: { ...plant } }]));
  const before = await readTexts(ctx, plants, edits);
  const fields = await fieldsOf(ctx, ctx.collectionId);
  const reading = { fields, findLink: linkFinder(ctx), today: latestToday(ctx), dateOrder };

  const changed = new Set<Plant>();
  const problems = new Map<CellEditInput, Message>();
  for (const each of edits) {
    const plant = byId.get(each.plantId.toLowerCase())?.plant;
    const outcome = plant ? await apply(plant, each, before(each), reading) : msg('Plant not found');
    if (typeof outcome !== 'boolean') problems.set(each, outcome);
    else if (plant && outcome) changed.add(plant);
    await giveWay();
  }
  if (changed.size > 0) await savePlants(ctx, [...changed]);

  const after = await readTexts(ctx, plants, edits);
  const cells = edits.map((each): EditedCell => {
    const was = byId.get(each.plantId.toLowerCase())?.was;
    const [problem, link] = [problems.get(each), LINK_COLUMNS.get(each.column)];
    return {
      plantName: was?.displayName ?? '',
      before: before(each),
      beforeLinkId: (link && was?.[link]) ?? null,
      value: after(each),
      problem: problem ? noticeOf(problem) : null,
      isConflict: problem === CHANGED_MEANWHILE,
    };
  });
  return { cells, plants };
}

const EDITING = { access: 'EDITOR', input: EditCellsInput, failure: FAILED.updatePlant } as const;

export const editCells = operation({ ...EDITING, writes: true }, edit);

export const previewCells = operation(
  EDITING,
  async (ctx, input: EditCellsInput): Promise<EditedCell[]> => (await rehearse(ctx, (tx) => edit(tx, input))).cells,
);
