import { msg } from '../../../contract/message';
import { paced } from '../../../platform/give-way';
import type { Reading } from '../reading';
import type { Row } from '../table';
import { documentsOf, findPlaceholders, picturesOf } from './files';
import { historyOf } from './history';
import { keyOf, type Tables } from './tables';
import { valuesOf } from './values';

/** Tags are separated by spaces. Cloning adds the plant's name to them, which is one tag however many words it has. */
function tagsOf(plant: Row, origin: Row | undefined): string[] {
  const names = plant.text('clone_num')
    ? [plant, origin].flatMap((each) => each?.text('name').toLowerCase() || [])
    : [];
  let text = ` ${plant.text('tags')} `;
  const added = names.filter((name) => text.includes(` ${name} `));
  for (const name of added) text = text.split(` ${name} `).join('  ');
  const taken = new Set(added.flatMap((name) => name.split(' ')));
  return [...text.split(/\s+/).filter((tag) => tag && !taken.has(tag)), ...added];
}

/** Gives how many automatic log rows were left out. */
export async function readPlants(
  reading: Reading,
  tables: Tables,
  locations: ReadonlyMap<string, string>,
): Promise<number> {
  const { zip, garden, report, say } = reading;
  const placeholders = await findPlaceholders(zip);
  let leftOut = 0;
  await paced(tables.plants.rows, (plant) => {
    const name = plant.text('name', 'scientific_name') || say(msg('Plant {id}', { id: plant.id }));
    const origin = tables.plants.get(plant.text('clone_origin'));
    if (!origin && Number(plant.text('clone_num')) > 0)
      report.add(msg('{name} is a clone, but the backup does not say of which plant', { name }));
    const isPutAway = plant.flag('history');
    if (isPutAway)
      report.add(
        msg("{name} was in HortusFox's history, which gives no reason, so it is marked as finished", { name }),
      );

    const history = historyOf(reading, plant, tables.plantlog.where('plant', plant.id), locations);
    const { pictures, links } = picturesOf(reading, tables, plant, placeholders);
    leftOut += history.leftOut;
    garden.addPlant({
      key: keyOf('plants', plant),
      parentKey: origin && keyOf('plants', origin),
      displayName: name,
      botanicalName: plant.text('scientific_name'),
      status: isPutAway ? 'FINISHED' : 'GROWING',
      location: locations.get(plant.text('location')),
      addedOn: plant.pastDay('created_at'),
      acquiredDate: plant.day('date_of_purchase'),
      notes: plant.text('notes'),
      tags: tagsOf(plant, origin),
      values: valuesOf(reading, tables, plant),
      entries: [...links, ...history.entries],
      ailments: history.ailments,
      pictures,
      documents: documentsOf(reading, tables, plant),
    });
  });
  return leftOut;
}
