import { type CareKind, TENDED_STATUSES } from '../../contract/care';
import type { Day } from '../../contract/days';
import type { Repeat, Rhythm } from '../../contract/due-days';
import type { PlantStatus } from '../../contract/vocabulary';
import type { CollectionContext } from '../../platform/context';
import { prepared, rows, sql, type Sql } from '../../platform/database/sql';
import { tallied } from '../totals/counts';

/** Open tasks that keep step, so that one forecast serves them all. */
export interface InStep extends Rhythm {
  dueOn: Day;
  kind: CareKind;
  count: number;
  label: string;
}

/** What the SQL function `rhythm_of` writes. */
type Label = [Day, CareKind, Repeat, Day, number | null, number[], number | null, PlantStatus];

/** The collection's open tasks in groups, from the tallies. */
export async function tasksInStep(ctx: CollectionContext, dueBy: Day | null | undefined): Promise<InStep[]> {
  const due = dueBy ? sql`label < ${`["${dueBy}~`}` : undefined;
  const counts = await rows<Pick<InStep, 'label' | 'count'>>(ctx, prepared(tallied(ctx.collectionId, 'rhythm', due)));
  return counts.flatMap((counted) => {
    const [dueOn, kind, repeat, firstDueOn, everyDays, seasonMonths, seasonEveryDays, status] = JSON.parse(
      counted.label,
    ) as Label;
    if (!TENDED_STATUSES.includes(status)) return [];
    return [{ ...counted, dueOn, kind, repeat, firstDueOn, everyDays, seasonMonths, seasonEveryDays }];
  });
}

export const sizeOf = (groups: readonly InStep[]): number => groups.reduce((sum, group) => sum + group.count, 0);

/** The condition for the schedules in these groups. */
export function inGroups(groups: readonly InStep[]): Sql {
  const days = [...new Set(groups.map((group) => group.dueOn))].sort();
  // The days only narrow the search: the range for the index, and the list to spare most rows the function.
  return sql`due_on BETWEEN ${days[0]} AND ${days.at(-1)} AND due_on = ANY(${days}::date[])
    AND rhythm_of(due_on, kind, repeat, first_due_on, every_days, season_months, season_every_days, plant_status)
      = ANY(${groups.map((group) => group.label)})`;
}
