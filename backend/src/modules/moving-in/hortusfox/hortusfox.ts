import { msg } from '../../../contract/message';
import type { Program, Reading } from '../reading';
import type { Table } from '../table';
import { countNoteEdits, readInventory, readLocations } from './ground';
import { readPlants } from './plants';
import { entryOf, FOLDERS, readTables, type Tables } from './tables';
import { readCalendar, readTasks } from './tasks';
import { kindOf } from './values';

const countStrays = (table: Table, column: string, owners: Table): number =>
  table.rows.filter((row) => !owners.get(row.text(column))).length;

function reportLeftOut({ report, zip }: Reading, tables: Tables, edits: number): void {
  const { plants, locations, plantlog, plantattrs, gallery, platts, locationlog, bulkcmds } = tables;
  const homeless = countStrays(plants, 'location', locations);
  const strays = [plantlog, plantattrs, gallery, platts].reduce(
    (sum, table) => sum + countStrays(table, 'plant', plants),
    countStrays(locationlog, 'location', locations),
  );
  const buttons = bulkcmds.rows.map((row) => row.text('label')).join(', ');
  const known = new Set(FOLDERS.map(entryOf));
  const unknown = [...zip.sizes.keys()].filter((entry) => entry.endsWith('/data.json') && !known.has(entry)).join(', ');
  const messages = [
    homeless &&
      msg(
        '{homeless, plural, one {The location of # plant is} other {The locations of # plants are}} not in the backup',
        { homeless },
      ),
    strays &&
      msg(
        '{strays, plural, one {# row is left out, since its plant or location is} other {# rows are left out, since their plants or locations are}} not in the backup',
        { strays },
      ),
    edits &&
      msg(
        '{edits, plural, one {# automatic log row only records an edit, and is} other {# automatic log rows only record an edit, and are}} left out. The latest values have arrived',
        { edits },
      ),
    buttons && msg('The buttons for bulk commands are left out: {buttons}', { buttons }),
    unknown && msg('These files of the backup are not read: {files}', { files: unknown }),
  ];
  for (const message of messages) if (message) report.add(message);
}

export const hortusFox: Program = {
  name: 'HortusFox',
  // One for each switch of its export.
  landmarks: ['plants', 'locations', 'gallery', 'tasks', 'inventory', 'calendar'].map(entryOf),
  async read(reading) {
    // Its JSON has only one.
    reading.encoding = null;
    const tables = await readTables(reading);
    const locations = await readLocations(reading, tables);
    const edits = await readPlants(reading, tables, locations);
    for (const offered of tables.attrschemata.rows.filter((row) => row.flag('active') !== false))
      reading.garden.addField({ name: offered.text('label'), kind: kindOf(offered) });
    await readTasks(reading, tables);
    await readCalendar(reading, tables);
    await readInventory(reading, tables);
    reportLeftOut(reading, tables, edits + countNoteEdits(tables));
  },
};
