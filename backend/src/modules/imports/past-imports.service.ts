import { groupBy } from '../../contract/groups';
import { type Message, msg } from '../../contract/message';
import { ownedRecords } from '../../platform/access';
import { isStandalone } from '../../platform/archive/part';
import type { AccountContext, Role } from '../../platform/context';
import { type EntityOf, type Identified, tableOf } from '../../platform/database/records';
import { join, onlyRow, raw, sql, type Sql } from '../../platform/database/sql';
import { fetchLongPage, type Ordering } from '../../platform/long-lists';
import { operation } from '../../platform/operation';
import { type Page, PageArgs } from '../../platform/paging';
import { ImportRun } from './import.entity';
import type { UndoForecast } from './import.types';
import type { Problem } from './report';

const ownedImports = ownedRecords(ImportRun, msg('Import not found'));

/** The large columns are read only by those who name them. */
async function columnsOf<Field extends keyof ImportRun>(
  ctx: AccountContext,
  id: string,
  role: Role,
  columns: Sql,
): Promise<Pick<ImportRun, Field>> {
  const run = await ownedImports.one(ctx, id, role);
  return onlyRow(ctx, sql`SELECT ${columns} FROM import_run WHERE id = ${run.id}`);
}

export const wholeImport = (ctx: AccountContext, id: string, role: Role): Promise<ImportRun> =>
  columnsOf(ctx, id, role, sql`*`);

const NEWEST_FIRST: Ordering = [
  ['created_at', 'DESC'],
  ['id', 'DESC'],
];

export const listImports = operation(
  { access: 'VIEWER', input: PageArgs },
  (ctx, args: PageArgs): Promise<Page<ImportRun>> =>
    fetchLongPage(ctx, ImportRun, { where: sql`collection_id = ${ctx.collectionId}`, ordering: NEWEST_FIRST }, args),
);

export const problemsOf = operation(
  { access: 'account' },
  async (ctx, id: string): Promise<Problem[]> =>
    (await columnsOf<'problems'>(ctx, id, 'VIEWER', sql`problems`)).problems,
);

export interface ProblemRows {
  headings: string[];
  /** In the file's order, each as it was in the file. */
  rows: Array<{ number: number; cells: string[]; problems: Array<{ column: string | null; message: Message }> }>;
}

export const problemRowsOf = operation({ access: 'account' }, async (ctx, id: string): Promise<ProblemRows> => {
  const { headings, problems, problemRows } = await columnsOf<'headings' | 'problems' | 'problemRows'>(
    ctx,
    id,
    'VIEWER',
    sql`headings, problems, problem_rows`,
  );
  const ofRow = groupBy(problems, ({ row }) => String(row));
  const rows = Object.entries(problemRows).map(([number, cells]) => ({
    number: Number(number),
    cells,
    problems: ofRow.get(number) ?? [],
  }));
  return { headings, rows };
});

export const forecastUndo = operation({ access: 'account' }, async (ctx, id: string): Promise<UndoForecast> => {
  const run = await ownedImports.one(ctx, id, 'VIEWER');
  const going = (table: 'photo' | 'journal_entry' | 'care_schedule'): Sql =>
    sql`(SELECT count(*)::int FROM ${raw(table)}
      WHERE plant_id IN (SELECT id FROM added) OR id::text IN (${historyBroughtBy(run, table)}))`;
  const others = standaloneBroughtBy(ctx, run).map(({ ids }) => sql`(SELECT count(*)::int FROM (${ids}) AS brought)`);
  return onlyRow(
    ctx,
    sql`WITH added AS (SELECT id, version FROM imported_plant JOIN plant ON id = plant_id WHERE import_id = ${run.id}),
        changed AS (
          SELECT plant.version = earlier.version + 1 AS is_as_imported
          FROM import_run, jsonb_to_recordset(overwritten) AS earlier (id uuid, version int), plant
          WHERE import_run.id = ${run.id} AND plant.id = earlier.id)
      SELECT (SELECT count(*)::int FROM added) AS plants,
        (SELECT count(*)::int FROM added WHERE version > 1) AS edited_plants,
        ${going('photo')} AS photos, ${going('journal_entry')} AS entries, ${going('care_schedule')} AS schedules,
        ${join(others, ' + ')} AS others,
        (SELECT count(*)::int FROM changed WHERE is_as_imported) AS restored,
        (SELECT count(*)::int FROM changed WHERE NOT is_as_imported) AS left_alone`,
  );
});

/** Selects the ids, as text, of the rows that an import added to a table. */
export const historyBroughtBy = (run: ImportRun, table: string): Sql =>
  sql`SELECT record_id FROM change
    WHERE collection_id = ${run.collectionId} AND action_id = ${run.id} AND kind = 'INSERT' AND table_name = ${table}`;

interface Brought {
  entity: EntityOf<Identified & { collectionId: string }>;
  /** Selects the ids of those that are still there. */
  ids: Sql;
}

/** The records of an import that no plant owns, table by table. */
export function standaloneBroughtBy(ctx: AccountContext, run: ImportRun): Brought[] {
  return ctx.archiveParts.filter(isStandalone).map((part) => {
    const entity = part.entity as Brought['entity'];
    const brought = historyBroughtBy(run, ctx.db.dataSource.getMetadata(entity).tableName);
    const ids = sql`SELECT id FROM ${tableOf(ctx, entity)} WHERE collection_id = ${run.collectionId} AND id::text IN (${brought})`;
    return { entity, ids };
  });
}
