import type { ColumnTest } from '../../contract/columns';
import { addDays, type Day } from '../../contract/days';
import { isWords, spanIn } from '../../contract/fields';
import { msg } from '../../contract/message';
import { type Context, todayOf } from '../../platform/context';
import { allOf, raw, sql, type Sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { type Column, requireColumn, requireColumnNamed, type Value } from './columns';
import type { PlantFilter } from './plant.inputs';

type Given = string | null | undefined;
type Test = (value: Value) => Sql;

const SORTED_LENGTH = 100;

/** As `field_value_by_text` has it. */
export const sortText = (text: Sql): Sql => sql`lower(left(${text}, ${raw(String(SORTED_LENGTH))}))`;
const typed = (text: string): Sql => sql`(${text}::text COLLATE human)`;

/** A date stands for each day in it, so "is 2021" finds March 2021. What does not fit is compared as text. */
function equalTo({ format }: Column, wanted: string): Test {
  const span = spanIn(format, wanted);
  return ({ text, number }) =>
    span
      ? sql`${number} BETWEEN ${span[0]} AND ${span[1]}`
      : allOf([
          sql`${number} IS NULL AND ${sortText(text)} = ${sortText(typed(wanted))}`,
          // Said twice, a match would look rarer to the planner than it is.
          wanted.length >= SORTED_LENGTH && sql`lower(${text}) = lower(${typed(wanted)})`,
        ]);
}

function between({ format }: Column, least: Given, most: Given): Test {
  if (isWords(format.kind)) {
    return ({ text }) =>
      allOf([
        sql`${text} IS NOT NULL`,
        least && sql`lower(${text}) >= lower(${typed(least)})`,
        most && sql`lower(${text}) <= lower(${typed(most)})`,
      ]);
  }
  function bound(text: string, end: 0 | 1): number {
    const span = spanIn(format, text);
    if (span) return span[end];
    throw invalid(
      'value',
      format.kind === 'DATE' ? msg('{text} is not a date', { text }) : msg('{text} is not a number', { text }),
    );
  }
  const [from, to] = [least ? bound(least, 0) : undefined, most ? bound(most, 1) : undefined];
  return ({ number }) =>
    allOf([
      sql`${number} IS NOT NULL`,
      from !== undefined && sql`${number} >= ${from}`,
      to !== undefined && sql`${number} <= ${to}`,
    ]);
}

/** Takes a date, `year` for this calendar year, or a time ago such as `30d`, `6m` or `2y`. */
function startOf(period: string, today: Day): string {
  if (period === 'year') return today.slice(0, 4);
  const [, count, unit] = /^(\d{1,3})([dmy])$/.exec(period) ?? [];
  if (!unit) return period;
  if (unit === 'd') return addDays(today, -Number(count));
  const start = new Date(today);
  start.setUTCMonth(start.getUTCMonth() - Number(count) * (unit === 'y' ? 12 : 1));
  return start.toISOString().slice(0, 10);
}

function passing(ctx: Context, column: Column, test: ColumnTest, value: Given, upTo: Given): Sql {
  const isSet: Test = ({ text }) => sql`${text} IS NOT NULL`;
  const is = (): Test => equalTo(column, value ?? '');
  const since = (): Test => between(column, startOf(value ?? '', todayOf(ctx)), null);
  const tests: Record<ColumnTest, () => Sql> = {
    IS: () => column.where(is()),
    IS_NOT: () => sql`NOT ${column.where(is())}`,
    CONTAINS: () => column.where(({ text }) => sql`strpos(lower(${text}), lower(${typed(value ?? '')})) > 0`),
    BETWEEN: () => column.where(between(column, value, upTo)),
    EMPTY: () => sql`NOT ${column.where(isSet)}`,
    NOT_EMPTY: () => column.where(isSet),
    SINCE: () => column.where(since()),
    NOT_SINCE: () => sql`NOT ${column.where(since())}`,
  };
  return tests[test]();
}

/** The conditions on `plant` for a filter's `fields` and `conditions`. */
export async function columnConditions(
  ctx: Context,
  collectionId: string,
  { fields, conditions }: Pick<PlantFilter, 'fields' | 'conditions'>,
): Promise<Sql[]> {
  return Promise.all([
    ...(conditions ?? []).map(async ({ column, test, value, upTo }) =>
      passing(ctx, await requireColumn(ctx, collectionId, column), test, value, upTo),
    ),
    ...(fields ?? []).map(async ({ name, equals, atLeast, atMost }) => {
      const column = await requireColumnNamed(ctx, collectionId, name);
      const hasRange = atLeast != null || atMost != null;
      return allOf([
        equals != null && passing(ctx, column, 'IS', equals, null),
        hasRange && passing(ctx, column, 'BETWEEN', atLeast, atMost),
        equals == null && !hasRange && passing(ctx, column, 'NOT_EMPTY', null, null),
      ]);
    }),
  ]);
}
