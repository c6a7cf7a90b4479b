import { MAX_COUNT } from '../../../contract/limits';
import { msg } from '../../../contract/message';
import { giveWay, paced } from '../../../platform/give-way';
import { fieldValuesFor } from '../field-values';
import { linesOf } from '../long-text';
import type { Reading } from '../reading';
import type { Row } from '../table';
import { readAccession, type Shared } from './accessions';
import { readChanges } from './changes';
import { readNotes } from './notes';
import { keyOf, type Tables } from './tables';

/** It is no plant, so it is a note, which has all that its plants would have had. */
function keepWithoutPlants({ garden, report, say }: Reading, accession: Row, shared: Shared): void {
  const { botanicalName: name, source, acquiredDate: date, values, entries } = shared;
  const code = accession.text('code');
  garden.addNote({
    key: keyOf('accession', accession),
    date: accession.pastDay('date_accd', '_created'),
    note: linesOf(
      say(msg('{code} {name} has no plants', { code, name })),
      date && say(msg('Received on {date}', { date })),
      source && say(msg('Source: {source}', { source })),
      values.map((each) => `${each.name}: ${each.value}`).join('\n'),
      entries.map((each) => `${each.date} ${each.note}`).join('\n'),
    ),
  });
  report.add(msg("The accession {code} ({name}) has no plants, and is kept in the garden's notes", { code, name }));
}

export async function readPlants(
  reading: Reading,
  tables: Tables,
  locations: ReadonlyMap<string, string>,
): Promise<void> {
  const { garden, report } = reading;
  const { typed, yesNo } = fieldValuesFor(reading);
  const delimiter = tables.bauble.where('name', 'plant_delimiter')[0]?.text('value') || '.';

  function readPlant(plant: Row, accession: Row, shared: Shared): void {
    const number = accession.text('code') + delimiter + plant.text('code');
    const text = plant.text('quantity');
    const isCount = /^\d+$/.test(text) && Number(text) <= MAX_COUNT.quantity;
    if (!isCount) report.add(msg('The quantity of {number} is "{text}", and is taken as 1', { number, text }));
    const quantity = isCount ? Number(text) : 1;
    const location = locations.get(plant.text('location_id'));
    if (!location) report.add(msg('The location of {number} is not in the backup', { number }));
    if (!shared.botanicalName) report.add(msg('The species of {number} is not in the backup', { number }));

    const material = plant.text('acc_type');
    const changes = tables.plant_change.where('plant_id', plant.id);
    const parent = changes.map((row) => tables.plant.get(row.text('parent_plant_id'))).find(Boolean);
    const living = material === 'Seed' ? 'SEED' : 'GROWING';
    const { entries, status } = readChanges(reading, changes, locations, { living, isGone: quantity === 0 });
    const noted = readNotes(reading, tables.plant_note.where('plant_id', plant.id));
    garden.addPlant({
      ...shared,
      key: keyOf('plant', plant),
      parentKey: parent && keyOf('plant', parent),
      number,
      displayName: shared.botanicalName || number,
      quantity,
      status,
      location,
      addedOn: plant.pastDay('_created'),
      notes: '',
      tags: [],
      values: [
        ...shared.values,
        ...typed(msg('Material'), 'TEXT', material),
        ...yesNo(msg('Memorial'), plant.flag('memorial') || undefined),
        ...noted.values,
      ],
      entries: [...shared.entries, ...entries, ...noted.entries],
      pictures: [...shared.pictures, ...noted.pictures],
      ailments: [],
      documents: [],
    });
  }

  for (const accession of tables.accession.rows) {
    await giveWay();
    const shared = readAccession(reading, tables, accession, locations);
    const plants = tables.plant.where('accession_id', accession.id);
    if (plants.length === 0) keepWithoutPlants(reading, accession, shared);
    await paced(plants, (plant) => readPlant(plant, accession, shared));
  }
}
