// What belongs to a location or the whole garden.
import { msg } from '../../../contract/message';
import { paced } from '../../../platform/give-way';
import { linesOf } from '../long-text';
import type { Reading } from '../reading';
import type { Row } from '../table';
import { firstPacked, isAddress, isPicture, reportAddress } from './files';
import { keyOf, type Tables } from './tables';

/** It repeats the notes, which the location has too. */
const isAboutNotes = (row: Row): boolean => row.text('content').startsWith('[System] save_notes');

function takePicture(
  reading: Reading,
  folder: 'locations' | 'inventory',
  row: Row,
  file: string,
  location?: string,
): void {
  const [key, date, name] = [`${keyOf(folder, row)} picture`, row.pastDay('created_at'), row.text('name')];
  if (isAddress(file)) {
    reading.garden.addNote({ key, location, date, note: linesOf(name, file) });
    return reportAddress(reading, row);
  }
  const entry = isPicture(file) && firstPacked(reading, row, [`${folder}/img/${file}`]);
  if (entry) reading.garden.addPicture({ key, location, entry, takenOn: date, caption: location ? '' : name });
}

/** Gives their names here, by their ids. */
export async function readLocations(
  reading: Reading,
  { locations, locationlog }: Tables,
): Promise<Map<string, string>> {
  const { garden, report } = reading;
  const names = new Map<string, string>();
  await paced(locations.rows, (row) => {
    const key = keyOf('locations', row);
    const location = garden.addLocation(key, row.text('name'), row.id);
    names.set(row.id, location);
    if (row.flag('active') === false)
      report.add(msg('The location {location} was hidden, and is shown here', { location }));
    const log = locationlog.where('location', row.id);
    garden.addNote({
      key,
      location,
      date: (log.findLast(isAboutNotes) ?? row).pastDay('created_at'),
      note: row.text('notes'),
    });
    for (const each of log.filter((one) => !isAboutNotes(one)))
      garden.addNote({
        key: keyOf('locationlog', each),
        location,
        date: each.pastDay('created_at'),
        note: each.text('content'),
      });
    // Before 5.2 it was the class of an icon, which has no full stop.
    if (row.text('icon').includes('.')) takePicture(reading, 'locations', row, row.text('icon'), location);
  });
  return names;
}

export const countNoteEdits = ({ locationlog }: Tables): number => locationlog.rows.filter(isAboutNotes).length;

export async function readInventory(reading: Reading, { inventory, invgroups }: Tables): Promise<void> {
  const { garden, report, say } = reading;
  await paced(inventory.rows, (row) => {
    const [ident, place, tags] = [row.text('group_ident'), row.text('location'), row.text('tags')];
    const group = invgroups.where('token', ident)[0]?.text('label') ?? ident;
    const note = linesOf(
      say(msg('Inventory: {name}', { name: row.text('name') })),
      row.text('amount') && say(msg('Amount: {amount}', { amount: row.text('amount') })),
      group && say(msg('Group: {group}', { group })),
      place && say(msg('Kept in: {place}', { place })),
      tags && say(msg('Tags: {tags}', { tags })),
      row.text('description'),
    );
    garden.addNote({ key: keyOf('inventory', row), date: row.pastDay('last_edited_date', 'created_at'), note });
    takePicture(reading, 'inventory', row, row.text('photo'));
  });
  const count = inventory.rows.length;
  if (count > 0)
    report.add(
      msg(
        "{count, plural, one {# item of the inventory is} other {# items of the inventory are}} kept in the garden's notes",
        { count },
      ),
    );
}
