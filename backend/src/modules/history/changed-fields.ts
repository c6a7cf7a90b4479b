import type { Context } from '../../platform/context';
import { referencesFrom, tableNamed } from '../../platform/database/tables';
import type { Change } from '../changes/change.entity';
import { nameOf } from '../changes/records';
import type { Deferral } from '../schedules/schedule.entity';
import type { ChangedField } from './history.types';
import { differing, LIST_COLUMNS } from './list-columns';

/** The server's own bookkeeping. Any other column is shown, so a new one needs no work here. */
const UNSHOWN = [
  'author_id',
  'sitter_link_id',
  'schedule_id',
  'affected_plant_id',
  'is_quarantined',
  'was_due_on',
  'started_at',
  'counts_from',
  'follows_journal',
  'attached_at',
  'placed_at',
  'shows_ground',
  'from_location_id',
];

function textOf(value: unknown): string | null {
  if (value == null) return null;
  if (Array.isArray(value)) return value.map(textOf).join(', ') || null;
  if (typeof value === 'object') return `(${textOf(Object.values(value).filter((each) => each !== null))})`;
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** One column's change as fields. A link is shown as the name of what it leads to, so `location_id` gives `location`. */
export async function fieldsOfColumn(
  ctx: Context,
  tableName: string,
  column: string,
  values: [before: unknown, after: unknown],
): Promise<ChangedField[]> {
  if (UNSHOWN.includes(column)) return [];
  const field = (name: string, [before, after]: unknown[], isExtra = false): ChangedField => ({
    name,
    isExtra,
    before: textOf(before),
    after: textOf(after),
  });
  const table = tableNamed(ctx, tableName);
  const name = table.findColumnWithDatabaseName(column)?.propertyName ?? column;

  const link = referencesFrom(table).find((each) => each.column === column);
  if (link) {
    const names = await Promise.all(values.map((id) => nameOf(ctx, link.to.tableName, textOf(id))));
    return [field(name === 'plantVarietyId' ? 'variety' : name.replace(/Id$/, ''), names)];
  }
  if (column === 'deferral') {
    const [before, after] = values as [Deferral, Deferral];
    return [
      field('snoozedUntil', [before.snooze?.until, after.snooze?.until]),
      field('skippedThrough', [before.skippedThrough, after.skippedThrough]),
    ].filter((each) => each.before !== each.after);
  }
  const extras = column === 'extra_fields' && LIST_COLUMNS[column];
  if (!extras) return [field(name, values)];
  const [before, after] = [extras.read(values[0]), extras.read(values[1])];
  return differing(before, after).map((each) => field(each, [before.get(each), after.get(each)], true));
}

export async function changedFields(ctx: Context, { tableName, before, after }: Change): Promise<ChangedField[]> {
  const columns = Object.entries(after ?? {}).map(([column, value]) =>
    fieldsOfColumn(ctx, tableName, column, [before?.[column], value]),
  );
  return (await Promise.all(columns)).flat();
}
