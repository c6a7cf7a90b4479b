import { formatName, nameOfVariety } from '../../contract/botanical-name';
import type { CollectionContext } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { paced } from '../../platform/give-way';
import { type AnsweredCatalogue, loadAnsweredCatalogue } from '../imports/name-answers';
import type { ExtraField } from '../plants/plant.entity';
import { fieldOfHeading } from '../spreadsheets/headings';
import { NAME_FIELDS, nameRow } from '../spreadsheets/names';
import type { Cells } from '../spreadsheets/values';
import { loadCatalogue } from '../taxonomy/matching/catalogue';
import { type Genera, loadGenera } from '../taxonomy/matching/genera';
import { matchName } from '../taxonomy/matching/match-name';
import type { Doubt, RowMatch } from '../taxonomy/matching/match-row';
import { loadVariety } from '../taxonomy/taxon-store';

/** Plants that have the same variety, or none, and the same doubt about it. */
export interface UntidyPlants extends RowMatch {
  doubt: Doubt;
  plantIds: string[];
  varietyId: string | null;
}

const MOST_GROUPS = 20_000;

/** An import keeps the name cells that it could not use as extra fields, and they may be readable now. */
async function withNoVariety(ctx: CollectionContext): Promise<Array<{ cells: Cells; plantIds: string[] }>> {
  const unlinked = sql`collection_id = ${ctx.collectionId} AND plant_variety_id IS NULL`;
  const headings = await rows<{ name: string }>(
    ctx,
    sql`SELECT DISTINCT field->>'name' AS name FROM plant, jsonb_array_elements(extra_fields) AS field WHERE ${unlinked}`,
  );
  const fields = new Map(
    headings.flatMap(({ name }) =>
      NAME_FIELDS.filter((field) => field === fieldOfHeading(name)?.field).map((field) => [name, field] as const),
    ),
  );
  const groups = await rows<{ displayName: string; names: ExtraField[] | null; plantIds: string[] }>(
    ctx,
    sql`SELECT display_name, names, array_agg(id::text) AS plant_ids FROM plant, LATERAL (
        SELECT jsonb_agg(field) AS names FROM jsonb_array_elements(extra_fields) AS field
        WHERE field->>'name' = ANY(${[...fields.keys()]}) AND length(field->>'value') <= 200) AS kept
      WHERE ${unlinked} GROUP BY 1, 2 ORDER BY count(*) DESC, 1 LIMIT ${MOST_GROUPS}`,
  );
  return groups.map(({ displayName, names, plantIds }) => {
    const cells: Cells = {};
    for (const { name, value } of names ?? []) cells[fields.get(name) ?? 'extra'] = value;
    return { cells: { ...cells, displayName }, plantIds };
  });
}

/** The collection's varieties that a member made, and that are a slip away from one that no member made. */
async function withMisspeltVariety(ctx: CollectionContext, genera: Genera): Promise<UntidyPlants[]> {
  const groups = await rows<{ varietyId: string; plantIds: string[] }>(
    ctx,
    sql`SELECT plant_variety_id AS variety_id, array_agg(plant.id::text) AS plant_ids
      FROM plant JOIN plant_variety ON plant_variety.id = plant_variety_id
      WHERE collection_id = ${ctx.collectionId} AND origin = 'member' GROUP BY 1 ORDER BY count(*) DESC, 1 LIMIT ${MOST_GROUPS}`,
  );
  const varieties = await Promise.all(groups.map(({ varietyId }) => loadVariety(ctx, varietyId)));
  const names = varieties.map((variety) => (variety ? formatName(nameOfVariety(variety)) : ''));
  const catalogue = await loadCatalogue(ctx, genera, names, sql`origin <> 'member'`);
  const misspelt: UntidyPlants[] = [];
  await paced(groups.entries(), ([at, group]) => {
    const text = names[at] ?? '';
    const candidates = matchName(text, { isBotanical: true }, catalogue).candidates.filter(
      (each) => formatName(each) !== text,
    );
    if (candidates.length > 0) misspelt.push({ ...group, taxon: undefined, doubt: { text, candidates } });
  });
  return misspelt;
}

/** Even a sure reading is only offered, since a plant may have been left without a variety on purpose. */
function matchUnlinked(cells: Cells, catalogue: AnsweredCatalogue): RowMatch {
  const { taxon, doubt } = nameRow(cells, catalogue);
  if (doubt) return { taxon, doubt };
  const text = [...new Set(NAME_FIELDS.flatMap((field) => cells[field] || []))].join(', ');
  return catalogue.withAnswer({ taxon: undefined, doubt: { text, candidates: taxon ? [taxon] : [] } });
}

/** The plants that could have a variety, or a better one, each with what the collection has answered. */
export async function findUntidyPlants(ctx: CollectionContext): Promise<UntidyPlants[]> {
  const genera = await loadGenera(ctx);
  const [unlinked, misspelt] = [await withNoVariety(ctx), await withMisspeltVariety(ctx, genera)];
  const catalogue = await loadAnsweredCatalogue(
    ctx,
    genera,
    unlinked.flatMap(({ cells }) => Object.values(cells)),
  );

  const untidy: UntidyPlants[] = [];
  const add = (plants: Pick<UntidyPlants, 'plantIds' | 'varietyId'>, { taxon, doubt }: RowMatch): void => {
    const isAsWanted = doubt?.isAnswered && (!taxon || taxon.id === plants.varietyId);
    if (doubt && !isAsWanted) untidy.push({ ...plants, taxon, doubt });
  };
  await paced(misspelt, (each) => add(each, catalogue.withAnswer(each)));
  await paced(unlinked, ({ cells, plantIds }) => add({ plantIds, varietyId: null }, matchUnlinked(cells, catalogue)));
  return untidy;
}
