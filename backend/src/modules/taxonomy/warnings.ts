// How a toxicity warning passes from a species to its cultivars and lower ranks. It is stored with each of them, so that
// badges, filters and merges read one column, and so that it outlives the variety that it came from.
import type { Context } from '../../platform/context';
import { empty, raw, rows, sql } from '../../platform/database/sql';
import type { PlantVariety } from './variety.entity';

const COLUMNS = { toxicToPets: raw('toxic_to_pets'), toxicToPeople: raw('toxic_to_people') };

export const WARNING_FIELDS = ['toxicToPets', 'toxicToPeople'] as const;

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
    // `TOXIC` sorts before `TOXIC_PARTS`.
    await rows(
      ctx,
      sql`UPDATE plant_variety SET ${column} = due.warning FROM (
            SELECT heir.id, min(kind.${column}) AS warning
            FROM plant_variety AS kind JOIN plant_variety AS heir USING (species_id)
            WHERE kind.${column} <> 'NON_TOXIC' AND heir.${column} IS NULL AND kind.cultivar_name IS NULL
              AND (kind.subspecies IS NULL OR kind.subspecies = heir.subspecies)
              ${speciesIds ? sql`AND species_id = ANY(${speciesIds}::uuid[])` : empty}
            GROUP BY heir.id
          ) AS due WHERE plant_variety.id = due.id`,
    );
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
