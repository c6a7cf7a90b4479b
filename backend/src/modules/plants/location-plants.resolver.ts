import { Ctx, FieldResolver, ID, Int, Mutation, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { rows, sql } from '../../platform/database/sql';
import { IdArg } from '../../platform/graphql';
import { type Loader, loader } from '../../platform/loaders';
import { stepTo } from '../locations/location-tree';
import { Location } from '../locations/location.entity';
import { type Facet, tallied } from '../totals/counts';
import { deleteLocation } from './location-plants.service';

const countsOfLocations = (facet: Facet): Loader<number> =>
  loader(async (ctx, locationIds) => {
    const counts = await rows<{ id: string; total: number }>(
      ctx,
      sql`WITH RECURSIVE inside (outer_id, id, collection_id) AS (
          SELECT id, id, collection_id FROM location WHERE id = ANY(${locationIds})
          UNION SELECT outer_id, location.id, location.collection_id FROM inside, ${stepTo(sql`parent_id = inside.id`)}
        ) SELECT outer_id AS id, sum(count)::int AS total
        FROM inside, LATERAL ${tallied(sql`inside.collection_id`, facet, sql`label = inside.id::text`)} AS counts GROUP BY 1`,
    );
    return new Map(counts.map(({ id, total }) => [id, total]));
  });

const loadPlantCount = countsOfLocations('location');
const loadLivingCount = countsOfLocations('living location');

@Resolver(() => Location)
export class LocationPlantsResolver {
  @Mutation(() => ID, {
    description: 'Deletes a location. Its plants stay, without a location; locations inside it move up a level.',
  })
  deleteLocation(@Ctx() ctx: Context, @IdArg('The location.') id: string): Promise<string> {
    return deleteLocation(ctx, id);
  }

  @FieldResolver(() => Int, { description: 'How many plants are in it, or in a location inside it.' })
  async plantCount(@Ctx() ctx: Context, @Root('id') id: string): Promise<number> {
    return (await loadPlantCount(ctx, id)) ?? 0;
  }

  @FieldResolver(() => Int, { description: 'How many of its plants are seeds, growing or dormant.' })
  async livingCount(@Ctx() ctx: Context, @Root('id') id: string): Promise<number> {
    return (await loadLivingCount(ctx, id)) ?? 0;
  }
}
