import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { Collection } from '../collections/collection.entity';
import { nextByPattern } from './number-pattern';

@Resolver(() => Collection)
export class NumberResolver {
  @FieldResolver(() => String, { nullable: true, description: 'What `numberPattern` would give a new plant now.' })
  async nextNumber(@Ctx() ctx: Context, @Root() { id, numberPattern }: Collection): Promise<string | undefined> {
    return numberPattern ? (await nextByPattern(ctx, id, numberPattern, 1))[0] : undefined;
  }
}
