import { msg } from '../../../contract/message';
import { paced } from '../../../platform/give-way';
import { linesOf } from '../long-text';
import type { Program, Reading } from '../reading';
import { countPictures, dayOf, textOf } from './notes';
import { readPlants } from './plants';
import { keyOf, readTables, type TableName, type Tables } from './tables';
import { familyName, genusName, speciesName, taxaOf } from './taxa';

/** Gives their names here, by their ids. One that has no name goes by its code. */
async function readLocations(reading: Reading, tables: Tables): Promise<Map<string, string>> {
  const { garden, say } = reading;
  const names = new Map<string, string>();
  await paced(tables.location.rows, (row) => {
    const [key, code] = [keyOf('location', row), row.text('code')];
    const location = garden.addLocation(key, row.text('name'), code);
    names.set(row.id, location);
    const note = linesOf(location !== code && say(msg('Code: {code}', { code })), row.text('description'));
    garden.addNote({ key, location, date: row.pastDay('_created'), note });
    for (const each of tables.location_note.where('location_id', row.id))
      garden.addNote({ key: keyOf('location_note', each), location, date: dayOf(each), note: textOf(reading, each) });
  });
  return names;
}

/** Ghini comes with long lists of families and genera, so only those that an accession reaches count. */
async function readTaxonNotes(reading: Reading, tables: Tables): Promise<void> {
  const seen = new Set<object>();
  let count = 0;
  await paced(tables.accession.rows, (accession) => {
    const taxa = taxaOf(tables, accession.text('species_id'));
    const names = { species: speciesName(taxa), genus: genusName(taxa.genus), family: familyName(taxa.family) };
    for (const rank of ['species', 'genus', 'family'] as const) {
      const taxon = taxa[rank];
      if (!taxon || seen.has(taxon)) continue;
      seen.add(taxon);
      for (const row of tables[`${rank}_note`].where(`${rank}_id`, taxon.id)) {
        const note = linesOf(names[rank], textOf(reading, row));
        reading.garden.addNote({ key: keyOf(`${rank}_note`, row), date: dayOf(row), note });
        count += 1;
      }
    }
  });
  if (count > 0) {
    reading.report.add(
      msg(
        "{count, plural, one {# note on a species, genus or family is} other {# notes on species, genera and families are}} kept in the garden's notes",
        { count },
      ),
    );
  }
}

const OWNERS: Array<[table: TableName, owner: TableName]> = [
  ['plant', 'accession'],
  ['plant_change', 'plant'],
  ['plant_note', 'plant'],
  ['accession_note', 'accession'],
  ['location_note', 'location'],
];

function reportLeftOut({ report }: Reading, tables: Tables): void {
  for (const [table, owner] of OWNERS) {
    const count = tables[table].rows.filter((row) => !tables[owner].get(row.text(`${owner}_id`))).length;
    const values = { count, table: `${table}.txt`, owner: `${owner}.txt` };
    if (count > 0)
      report.add(
        msg(
          '{count, plural, one {# row of {table} is left out, since it belongs} other {# rows of {table} are left out, since they belong}} to nothing in {owner}',
          values,
        ),
      );
  }
  const unused = tables.species.rows.filter(({ id }) => tables.accession.where('species_id', id).length === 0).length;
  if (unused > 0)
    report.add(
      msg(
        '{unused, plural, one {# species has no accession, and is} other {# species have no accession, and are}} left out',
        { unused },
      ),
    );
  const pictures = countPictures([...tables.plant_note.rows, ...tables.accession_note.rows]);
  if (pictures > 0) {
    report.add(
      msg(
        "Ghini's backup has no photo files. {pictures, plural, one {The name of # photo is} other {The names of # photos are}} kept in the journal, and any thumbnail as a photo",
        { pictures },
      ),
    );
  }
}

export const ghini: Program = {
  name: 'Ghini',
  landmarks: ['accession.txt'],
  async read(reading) {
    const tables = await readTables(reading);
    await readPlants(reading, tables, await readLocations(reading, tables));
    await readTaxonNotes(reading, tables);
    reportLeftOut(reading, tables);
  },
};
