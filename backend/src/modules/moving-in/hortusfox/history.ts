// A plant's past, from its log. Most rows are automatic, and read `[System] <field> = <value>`.
import type { CareKind } from '../../../contract/care';
import type { Day } from '../../../contract/days';
import { msg } from '../../../contract/message';
import { shortened } from '../long-text';
import type { Reading } from '../reading';
import type { Ailment, Entry } from '../records';
import { readCareDay, type Row } from '../table';
import { GOOD_HEALTH, HEALTH_STATES } from './words';

const CLEARED = '#null';

const CARE = new Map<string, CareKind>([
  ['last_watered', 'WATER'],
  ['last_fertilised', 'FEED'],
  ['last_repotted', 'REPOT'],
]);

interface Edit {
  field: string;
  value: string;
  date: Day;
}

export interface History {
  entries: Entry[];
  ailments: Ailment[];
  /** How many automatic rows say nothing but that something was edited. */
  leftOut: number;
}

/** The plant has the latest day of each kind, and its log the earlier ones. */
function careOf({ today, report, say }: Reading, plant: Row, edits: Edit[]): Entry[] {
  return [...CARE].flatMap(([field, kind]) => {
    const logged = edits.flatMap((edit) => (edit.field === field && readCareDay(edit.value)) || []);
    const latest = plant.day(field);
    return [...new Set(latest ? [...logged, latest] : logged)].map((date): Entry => {
      if (date <= today) return { kind, date };
      report.add(
        msg('{name} has care dated {date}, which is still to come. It is kept as a note', {
          name: plant.text('name'),
          date,
        }),
      );
      return { kind: 'NOTE', date: today, note: say(msg('In HortusFox, {field} was {date}', { field, date })) };
    });
  });
}

/** The log does not say where a plant stood before its first move. */
function movesOf(edits: Edit[], locations: ReadonlyMap<string, string>): Entry[] {
  const stops = edits.filter(({ field }) => field === 'location');
  return stops.flatMap(({ value, date }, at): Entry[] => {
    const [changedFrom, changedTo] = [locations.get(stops[at - 1]?.value ?? ''), locations.get(value)];
    return changedTo && changedTo !== changedFrom ? [{ kind: 'MOVE', date, changedFrom, changedTo }] : [];
  });
}

/** Each spell in a state other than good is a problem, which lasts until the next state or until the plant is put away. */
function ailmentsOf({ say }: Reading, plant: Row, edits: Edit[], putAwayOn: Day | undefined): Ailment[] {
  const now = { value: plant.text('health_state'), date: plant.pastDay('last_edited_date', 'created_at') };
  const states = [...edits.filter(({ field }) => field === 'health_state'), now];
  const spells = states.filter(({ value }, at) => value !== states[at - 1]?.value);
  return spells.flatMap(({ value, date: openedOn }, at): Ailment[] => {
    if (['', CLEARED, GOOD_HEALTH].includes(value)) return [];
    const [kind, name] = HEALTH_STATES.get(value) ?? ['DAMAGE'];
    const end = spells[at + 1]?.date ?? putAwayOn;
    const closedOn = end ? (end < openedOn ? openedOn : end) : null;
    return [{ kind, name: name ? say(name) : shortened(value, 100), openedOn, closedOn }];
  });
}

export function historyOf(
  reading: Reading,
  plant: Row,
  log: readonly Row[],
  locations: ReadonlyMap<string, string>,
): History {
  const notes: Entry[] = [];
  const edits: Edit[] = [];
  for (const row of log) {
    const [note, date] = [row.text('content'), row.pastDay('created_at')];
    const [, field, value = ''] = /^\[System\] (\w+)(?:: .*?)? =(?: (.*))?$/s.exec(note) ?? [];
    if (field) edits.push({ field, value, date });
    else if (note) notes.push({ kind: 'NOTE', date, note });
  }
  const putAwayOn = plant.flag('history') ? plant.pastDay('history_date', 'last_edited_date') : undefined;
  const ending: Entry[] = putAwayOn
    ? [{ kind: 'STATUS', date: putAwayOn, changedFrom: 'GROWING', changedTo: 'FINISHED' }]
    : [];
  const isHistory = ({ field, value }: Edit): boolean =>
    CARE.has(field)
      ? readCareDay(value) !== undefined
      : field === 'location'
        ? locations.has(value)
        : field === 'health_state';
  return {
    entries: [...careOf(reading, plant, edits), ...movesOf(edits, locations), ...notes, ...ending],
    ailments: ailmentsOf(reading, plant, edits, putAwayOn),
    leftOut: edits.filter((edit) => !isHistory(edit)).length,
  };
}
