import type { SourceType } from '../../contract/vocabulary';
import type { Context } from '../../platform/context';
import { selectFrom } from '../../platform/database/records';
import { sql, type Sql } from '../../platform/database/sql';
import { Plant } from '../plants/plant.entity';

type Names = 'genus' | 'species' | 'subspecies' | 'cultivar' | 'commonName' | 'source' | 'sourceWebsite';

/** A plant with the names of its variety and source, as a row of a file has them. */
export type NamedPlant = Plant & Record<Names, string | null> & { sourceType: SourceType | null };

/** `which` is what follows `FROM plant`. */
export const selectNamed = (ctx: Context, which: Sql): Sql =>
  sql`SELECT own.*, genus.name AS genus, species.name AS species, subspecies, cultivar_name AS cultivar,
      primary_common_name AS common_name, source.name AS source, source.type AS source_type, website AS source_website
    FROM (${selectFrom(ctx, Plant)} ${which}) AS own
      LEFT JOIN plant_variety AS variety ON variety.id = plant_variety_id
      LEFT JOIN species ON species.id = species_id LEFT JOIN genus ON genus.id = genus_id
      LEFT JOIN plant_source AS source ON source.id = source_id`;
