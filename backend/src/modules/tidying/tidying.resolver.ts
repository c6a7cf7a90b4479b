import { Ctx, ID, Int, Mutation, ObjectType, Query, Resolver } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, InputArg, Shown } from '../../platform/graphql';
import { Location } from '../locations/location.entity';
import { PlantSource } from '../sources/source.entity';
import { NameCandidateType } from '../taxonomy/name-candidate';
import { answerNames, listUntidyNames } from './names.service';
import { listAlikeLocations, listAlikeSources, mergeLocations, mergeSources, type Place } from './places.service';
import { AnswerNamesInput, MergePlacesInput } from './tidying.inputs';

@ObjectType({ description: 'A name that some plants share, and the varieties that it may mean.' })
class UntidyName {
  @Shown(() => String, 'The name.') text!: string;
  @Shown(() => Int, 'How many plants have it.') plants!: number;
  @Shown(() => [NameCandidateType], 'The likeliest first.') candidates!: NameCandidateType[];
}

@ObjectType({ description: 'A source or a location that is named much like another.' })
class AlikePlace implements Place {
  @Shown(() => ID, 'Identifies the source or location.') id!: string;
  @Shown(() => String, 'Its name, or the path of a location.') name!: string;
  @Shown(() => Int, 'How many plants it has.') plants!: number;
}

@Resolver()
export class TidyingResolver {
  @Query(() => [UntidyName], { description: 'Up to 500 names of plants with no variety, or a misspelt one.' })
  untidyNames(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<UntidyName[]> {
    return listUntidyNames(inCollection(ctx, collectionId));
  }

  @Query(() => [[AlikePlace]], { description: 'Up to 500 sets of sources that seem to be one.' })
  alikeSources(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<Place[][]> {
    return listAlikeSources(inCollection(ctx, collectionId));
  }

  @Query(() => [[AlikePlace]], {
    description: 'Up to 500 sets of locations that stand side by side and seem to be one.',
  })
  alikeLocations(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<Place[][]> {
    return listAlikeLocations(inCollection(ctx, collectionId));
  }

  @Mutation(() => Int, { description: 'Remembers what doubtful names mean. Gives the number of plants mended.' })
  answerNames(
    @Ctx() ctx: Context,
    @InputArg(() => AnswerNamesInput) input: AnswerNamesInput,
    @CollectionArg() collectionId?: string,
  ): Promise<number> {
    return answerNames(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => PlantSource, { description: 'Gives the plants and codes of sources to another, and deletes them.' })
  mergeSources(@Ctx() ctx: Context, @InputArg(() => MergePlacesInput) input: MergePlacesInput): Promise<PlantSource> {
    return mergeSources(ctx, input);
  }

  @Mutation(() => Location, {
    description: 'Gives all that is in some locations to one beside them, and deletes them.',
  })
  mergeLocations(@Ctx() ctx: Context, @InputArg(() => MergePlacesInput) input: MergePlacesInput): Promise<Location> {
    return mergeLocations(ctx, input);
  }
}
