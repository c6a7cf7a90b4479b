// An action may touch many tables. Its line in the activity names the change that matters most.
import type { ActionKind, RecordTable } from '../../contract/history';
import { keysOf } from '../../contract/keys';
import { join, sql, type Sql } from '../../platform/database/sql';
import type { Change, ChangeAction } from '../changes/change.entity';

type Effect = Change['kind'];
type Headline = [effect: Effect, table: RecordTable, kind: ActionKind];

const anyChangeOf = (table: RecordTable, kind: ActionKind): Headline[] => [
  ['INSERT', table, kind],
  ['UPDATE', table, kind],
];
const deleting = (...tables: RecordTable[]): Headline[] => tables.map((table) => ['DELETE', table, 'DELETE']);

/** The first that an action did is its headline. */
const HEADLINES: Headline[] = [
  ['DELETE', 'membership', 'SHARING'],
  ['INSERT', 'collection', 'SHARING'],
  ...anyChangeOf('membership', 'SHARING'),
  ['INSERT', 'plant', 'ADD'],
  ...deleting('plant', 'location', 'plant_source'),
  ...deleting('field'),
  ['UPDATE', 'field', 'EDIT'],
  ['INSERT', 'location', 'ADD'],
  ['INSERT', 'plant_source', 'ADD'],
  ...anyChangeOf('problem', 'CARE'),
  ...deleting('problem', 'affected_plant'),
  ['INSERT', 'affected_plant', 'CARE'],
  ...anyChangeOf('stock_take', 'CARE'),
  ['UPDATE', 'plant', 'EDIT'],
  ['UPDATE', 'location', 'EDIT'],
  ['UPDATE', 'plant_source', 'EDIT'],
  ['INSERT', 'field', 'ADD'],
  ['INSERT', 'planned_sowing', 'ADD'],
  ['UPDATE', 'planned_sowing', 'EDIT'],
  ...deleting('planned_sowing'),
  ['INSERT', 'plant_cross', 'ADD'],
  ['INSERT', 'wish', 'ADD'],
  ...deleting('plant_cross', 'seedling', 'wish'),
  ['INSERT', 'seedling', 'EDIT'],
  ['UPDATE', 'plant_cross', 'EDIT'],
  ['UPDATE', 'wish', 'EDIT'],
  ...anyChangeOf('own_crop', 'EDIT'),
  ...anyChangeOf('plant_position', 'EDIT'),
  ...anyChangeOf('map_shape', 'EDIT'),
  ...anyChangeOf('garden_map', 'EDIT'),
  ...deleting('own_crop', 'plant_position', 'map_shape', 'garden_map', 'stock_take'),
  ...deleting('care_schedule', 'journal_entry', 'photo', 'attachment', 'sowing'),
  ['INSERT', 'chore', 'SCHEDULE'],
  ['INSERT', 'location_note', 'CARE'],
  ['UPDATE', 'chore', 'SCHEDULE'],
  ['UPDATE', 'location_note', 'CARE'],
  ['INSERT', 'past_crop', 'ADD'],
  ['UPDATE', 'past_crop', 'EDIT'],
  ...deleting('chore', 'location_note', 'past_crop'),
  ['INSERT', 'care_schedule', 'SCHEDULE'],
  ['INSERT', 'journal_entry', 'CARE'],
  ['UPDATE', 'care_schedule', 'SCHEDULE'],
  ['UPDATE', 'journal_entry', 'CARE'],
  ...anyChangeOf('sowing', 'CARE'),
  ['UPDATE', 'affected_plant', 'CARE'],
  ...anyChangeOf('photo', 'PHOTO'),
  ['INSERT', 'attachment', 'ADD'],
  ['UPDATE', 'attachment', 'EDIT'],
  ...anyChangeOf('gift', 'SHARING'),
  ['DELETE', 'gift', 'SHARING'],
  ...anyChangeOf('qr_code', 'SHARING'),
  ['UPDATE', 'collection', 'SHARING'],
];

/** These are known by their names, whatever they changed. */
const NAMED = {
  IMPORT: ['POST /api/imports', 'sprigbook import'],
  RESTORE: ['restoreFromBin', 'revertAction', 'DELETE /api/imports/:id'],
} satisfies Partial<Record<ActionKind, string[]>>;

const keyOf = ([effect, table]: Headline): string => `${effect} ${table}`;

/** What `headlineOf` gives as the kind, for the row `action`. */
export const KIND_OF_ACTION: Sql = sql`CASE ${join(
  [
    ...Object.entries(NAMED).map(([kind, names]) => sql`WHEN action.name = ANY(${names}) THEN ${kind}`),
    ...HEADLINES.map((headline) => sql`WHEN action.counts ? ${keyOf(headline)} THEN ${headline[2]}`),
  ],
  ' ',
)} END`;

/** It changed something that a gardener would name. */
export const HAS_HEADLINE = sql`action.counts ?| ${HEADLINES.map(keyOf)}`;

export function headlineOf({ counts, name }: ChangeAction): {
  effect: Effect;
  table: RecordTable;
  count: number;
  kind: ActionKind;
} {
  const headline = HEADLINES.find((each) => counts[keyOf(each)]) ?? ['UPDATE', 'collection', 'SHARING'];
  const [effect, table, kind] = headline;
  const named = keysOf(NAMED).find((each) => NAMED[each].includes(name ?? ''));
  return { effect, table, count: counts[keyOf(headline)] ?? 0, kind: named ?? kind };
}
