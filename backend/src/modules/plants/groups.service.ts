import { ArgsType, Field, Float, Int, ObjectType } from 'type-graphql';
import { isAmount } from '../../contract/fields';
import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { empty, join, raw, sql } from '../../platform/database/sql';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { nested, Optional } from '../../platform/input';
import { operation } from '../../platform/operation';
import { fetchPage, type Page, PageArgs, sliceOf } from '../../platform/paging';
import { rememberedRows } from '../totals/remembered-rows';
import { COLUMN_KEYS, columnKey, columnKeys } from './column.inputs';
import { findColumn, requireColumn } from './columns';
import { isByStatusAndFields, plantsMatching } from './plant-filter';
import { PlantFilter } from './plant.inputs';

@ArgsType()
export class PlantGroupArgs extends PageArgs {
  @Optional(msg('Filter'), nested(PlantFilter), 'Which plants to count.')
  filter?: PlantFilter | null;

  @Optional(msg('Group by'), columnKey, `Without it, all that match are one group. ${COLUMN_KEYS}`)
  by?: string | null;

  @Optional(msg('Sums'), columnKeys, 'The columns to add up.')
  sums?: string[] | null;
}

@ObjectType({ description: 'The plants that have the same value in a column.' })
export class PlantGroup {
  @ShownIfSet(() => String, 'The value. Null for those that have none.')
  label!: string | null;

  @Shown(() => Int, 'How many plants.')
  count!: number;

  @Field(() => [Float], {
    nullable: 'items',
    description: 'For each of `sums`. Null where no value fits, or the column is neither a number nor money.',
  })
  sums!: Array<number | null>;
}

/** In the order of their values. A plant is in the group of each of its tags. */
export const listPlantGroups = operation(
  { access: 'VIEWER', input: PlantGroupArgs, failure: FAILED.listPlants },
  async (ctx, args: PlantGroupArgs): Promise<Page<PlantGroup>> => {
    const { collectionId } = ctx;
    const by = args.by ? await requireColumn(ctx, collectionId, args.by) : undefined;
    const summed = await Promise.all((args.sums ?? []).map((key) => findColumn(ctx, collectionId, key)));
    const amounts = summed.map((column) =>
      column && isAmount(column.format.kind) ? column.number : sql`NULL::float8`,
    );
    // Exact, so that prices do not add up to 0.30000000000000004.
    const sums = amounts.map((_amount, at) => raw(`sum(amounts[${at + 1}]::numeric)::float8`));
    const label = by?.each ? sql`each COLLATE human` : (by?.text ?? sql`NULL::text`);
    // A year and its first day have the same number, and are not the same date.
    const key = by?.format.kind === 'DATE' ? sql`lower(label)` : sql`CASE WHEN number IS NULL THEN lower(label) END`;
    const from = sql`FROM (
      SELECT min(label) AS label, number, count(*)::int, ARRAY[${sums.length > 0 ? join(sums) : empty}]::float8[] AS sums
      FROM (SELECT ${label} AS label, ${by?.number ?? sql`NULL::float8`} AS number,
          ARRAY[${amounts.length > 0 ? join(amounts) : empty}]::float8[] AS amounts
        FROM plant ${by?.each ? sql`LEFT JOIN ${by.each} AS each ON TRUE` : empty}
        WHERE ${await plantsMatching(ctx, args.filter)} OFFSET 0) AS found
      GROUP BY number, ${key}) AS grouped`;
    // The totals under the table read every plant, and are asked for whenever it is looked at.
    if (!by && isByStatusAndFields(args.filter))
      return sliceOf(
        await rememberedRows<PlantGroup>(ctx, collectionId, ['plants', 'edits'], sql`SELECT * ${from}`),
        args,
      );
    return fetchPage(ctx, { select: sql`*`, from, orderBy: sql`number NULLS LAST, lower(label) NULLS LAST` }, args);
  },
);
