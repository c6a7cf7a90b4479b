// How a toxicity warning passes from a species to its cultivars and lower ranks. It is stored with each of them, so that
// badges, filters and merges read one column, and so that it outlives the variety that it came from.
import type { Context } from '../../platform/context';
import { empty, raw, rows, sql, type Sql } from '../../platform/database/sql';
import type { PlantVariety } from './variety.entity';

const COLUMNS = { toxicToPets: raw('toxic_to_pets'), toxicToPeople: raw('toxic_to_people') };

export const WARNING_FIELDS = ['toxicToPets', 'toxicToPeople'] as const;

/** `TOXIC` sorts before `TOXIC_PARTS`. */
const dueTo = (heirs: Sql, column: Sql, speciesIds?: string[]): Sql => sql`
  SELECT heir.id, min(kind.${column}) AS warning
  FROM plant_variety AS kind JOIN ${heirs} AS heir USING (species_id)
  WHERE kind.${column} <> 'NON_TOXIC' AND heir.${column} IS NULL AND kind.cultivar_name IS NULL
    AND (kind.subspecies IS NULL OR kind.subspecies = heir.subspecies)
    ${speciesIds ? sql`AND species_id = ANY(${speciesIds}::uuid[])` : empty}
  GROUP BY heir.id`;

/**
 * Gives each variety with no value the strongest warning of its species or its own lower rank, and never "non-toxic".
 * Without `among`, it goes through the whole catalogue.
 */
export async function inheritWarnings(
  ctx: Context,
  among?: ReadonlyArray<Pick<PlantVariety, 'species'>>,
): Promise<void> {
  const speciesIds = among && [...new Set(among.map((variety) => variety.species.id))];
  for (const column of Object.values(COLUMNS)) {
    const due = dueTo(sql`plant_variety`, column, speciesIds);
    await rows(
      ctx,
      sql`UPDATE plant_variety SET ${column} = due.warning FROM (${due}) AS due WHERE plant_variety.id = due.id`,
    );
  }
}

/** Gives varieties that are yet to be stored what the stored ones pass on, which costs far less than updating them. */
export async function inheritBeforeStoring(ctx: Context, varieties: readonly PlantVariety[]): Promise<void> {
  if (varieties.length === 0) return;
  const byId = new Map(varieties.map((variety) => [variety.id, variety]));
  const speciesIds = varieties.map((variety) => variety.speciesId);
  for (const field of WARNING_FIELDS) {
    const heirs = sql`(SELECT * FROM unnest(${varieties.map((each) => each.id)}::uuid[], ${speciesIds}::uuid[],
        ${varieties.map((each) => each.subspecies)}::text[], ${varieties.map((each) => each[field])}::text[])
      AS given (id, species_id, subspecies, ${COLUMNS[field]}))`;
    const due = await rows<{ id: string; warning: PlantVariety[typeof field] }>(ctx, dueTo(heirs, COLUMNS[field]));
    for (const { id, warning } of due) Object.assign(byId.get(id) ?? {}, { [field]: warning });
  }
}

/** Before an edit is saved, those below the variety give up the value that they shared with it, and so inherit anew. */
export async function releaseHeirs(ctx: Context, old: PlantVariety, edited: PlantVariety): Promise<void> {
  if (old.cultivarName) return;
  const below = old.subspecies
    ? sql`subspecies = ${old.subspecies} AND cultivar_name IS NOT NULL`
    : sql`coalesce(subspecies, cultivar_name) IS NOT NULL`;
  for (const field of WARNING_FIELDS.filter((each) => old[each] !== edited[each])) {
    await rows(
      ctx,
      sql`UPDATE plant_variety SET ${COLUMNS[field]} = NULL, edited_at = ${ctx.now()}
          WHERE species_id = ${old.speciesId} AND ${below} AND ${COLUMNS[field]} = ${old[field]}`,
    );
  }
}
