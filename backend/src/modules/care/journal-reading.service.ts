import { ALL_UNITS, type Dimension, UNITS } from '../../contract/units';
import { allOf, join, rows, sql, type Sql } from '../../platform/database/sql';
import { readInput } from '../../platform/input';
import { groupBy } from '../../platform/lists';
import { loader } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { fetchPage, type Page } from '../../platform/paging';
import type { JournalEntry } from '../journal/journal-entry.entity';
import { ownedPlants } from '../plants/plant-store';
import type { Yield } from './care.types';
import { JournalArgs } from './journal.inputs';

const NEWEST_FIRST = sql`date DESC, created_at DESC, kind, id`;

export const listJournal = operation(
  { access: 'VIEWER', failure: 'Failed to fetch the journal' },
  async (ctx, args: unknown): Promise<Page<JournalEntry>> => {
    const { plantId, kinds, from, to } = readInput(JournalArgs, args);
    const plant = plantId ? await ownedPlants.one(ctx, plantId, 'VIEWER') : undefined;
    const matching = allOf([
      plant ? sql`plant_id = ${plant.id}` : sql`collection_id = ${ctx.collectionId}`,
      kinds && kinds.length > 0 && sql`kind = ANY(${kinds})`,
      from && sql`date >= ${from}`,
      to && sql`date <= ${to}`,
    ]);
    return fetchPage(
      ctx,
      { select: sql`*`, from: sql`FROM journal_entry WHERE ${matching}`, orderBy: NEWEST_FIRST },
      args,
    );
  },
);

export const loadAuthorName = loader(async (ctx, ids) => {
  const authors = await rows<{ id: string; name: string }>(
    ctx,
    sql`SELECT id, coalesce(name, username) AS name FROM account WHERE id = ANY(${ids})`,
  );
  return new Map(authors.map(({ id, name }) => [id, name]));
});

export const loadLatestCare = loader(async (ctx, plantIds) => {
  const entries = await rows<JournalEntry>(
    ctx,
    sql`SELECT DISTINCT ON (plant_id, kind) * FROM journal_entry
        WHERE plant_id = ANY(${plantIds}) ORDER BY plant_id, kind, ${NEWEST_FIRST}`,
  );
  return groupBy(entries, (entry) => entry.plantId);
});

function totalOf(dimension: Dimension): Sql {
  const sizes = ALL_UNITS.filter((unit) => UNITS[unit].dimension === dimension).map(
    (unit) => sql`WHEN ${unit} THEN ${UNITS[unit].size}::float8`,
  );
  return sql`sum(entry.amount * CASE entry.unit ${join(sizes, ' ')} END)`;
}

export const listYields = operation({ access: 'VIEWER' }, (ctx): Promise<Yield[]> =>
  rows<Yield>(
    ctx,
    sql`SELECT extract(year FROM entry.date)::int AS year, plant.plant_variety_id,
          CASE WHEN plant.plant_variety_id IS NULL THEN plant.id END AS plant_id,
          count(*)::int AS harvests, ${totalOf('weight')} AS grams, ${totalOf('count')} AS pieces
        FROM journal_entry AS entry JOIN plant ON plant.id = entry.plant_id
        WHERE entry.collection_id = ${ctx.collectionId} AND entry.kind = 'HARVEST'
        GROUP BY 1, 2, 3 ORDER BY year DESC, grams DESC NULLS LAST, pieces DESC NULLS LAST, 2, 3`,
  ),
);
