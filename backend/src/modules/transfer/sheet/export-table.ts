import { IMPORT_FIELD_LABELS, IMPORT_FIELDS } from '../../../contract/imports';
import { PLANT_STATUS_LABELS, SOURCE_TYPE_LABELS, type SourceType } from '../../../contract/vocabulary';
import type { CollectionContext } from '../../../platform/context';
import { rows, sql } from '../../../platform/database/sql';
import { paced } from '../../../platform/give-way';
import { groupBy } from '../../../platform/lists';
import { loadLocationPath } from '../../locations/location.service';
import { orderBy } from '../../../platform/long-lists';
import { plantOrder, plantsMatching } from '../../plants/plant-filter';
import type { Plant } from '../../plants/plant.entity';
import type { PlantFilter, PlantSort } from '../../plants/plant.inputs';
import { joinTags } from './escaping';

export type Cell = string | number | { day: string };

type Named = Plant &
  Record<'genus' | 'species' | 'subspecies' | 'cultivar' | 'commonName' | 'source' | 'sourceWebsite', string | null> & {
    sourceType: SourceType | null;
  };

const FIELDS = IMPORT_FIELDS.filter((field) => field !== 'extra' && field !== 'botanicalName');

/** The headings, then a row for each plant. Every extra field has a column. */
export async function exportTable(
  ctx: CollectionContext,
  filter: PlantFilter | null | undefined,
  sort: PlantSort | null | undefined,
): Promise<Cell[][]> {
  const plants = await rows<Named>(
    ctx,
    sql`SELECT plant.*, genus.name AS genus, species.name AS species, subspecies, cultivar_name AS cultivar,
          primary_common_name AS common_name, source.name AS source, source.type AS source_type, website AS source_website
        FROM plant LEFT JOIN plant_variety AS variety ON variety.id = plant_variety_id
          LEFT JOIN species ON species.id = species_id LEFT JOIN genus ON genus.id = genus_id
          LEFT JOIN plant_source AS source ON source.id = source_id
        WHERE ${plantsMatching(ctx, filter)} ORDER BY ${orderBy(plantOrder(sort))}`,
  );
  const locationIds = [...new Set(plants.map((plant) => plant.locationId))];
  const paths = new Map(
    await Promise.all(locationIds.map(async (id) => [id, await loadLocationPath(ctx, id)] as const)),
  );

  const headings: string[] = FIELDS.map((field) => IMPORT_FIELD_LABELS[field]);
  const extraColumns = new Map<string, number>();
  const table: Cell[][] = [headings];
  await paced(plants, (plant) => {
    const shown = {
      ...plant,
      status: PLANT_STATUS_LABELS[plant.status],
      plantedDate: plant.plantedDate === null ? null : { day: plant.plantedDate },
      location: paths.get(plant.locationId),
      sourceType: plant.sourceType && SOURCE_TYPE_LABELS[plant.sourceType],
      tags: joinTags(plant.tags),
      isPublic: plant.isPublic ? 'Yes' : 'No',
    };
    const cells: Cell[] = FIELDS.map((field) => shown[field] ?? '');
    for (const [name, fields] of groupBy(plant.extraFields, (field) => field.name)) {
      for (const [nth, { value }] of fields.entries()) {
        const at = extraColumns.get(`${nth} ${name}`) ?? headings.push(name) - 1;
        extraColumns.set(`${nth} ${name}`, at);
        cells[at] = value;
      }
    }
    table.push(cells);
  });
  return table.map((cells) => headings.map((_, at) => cells[at] ?? ''));
}
