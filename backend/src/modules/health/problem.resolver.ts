import { Args, Ctx, FieldResolver, ID, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg } from '../../platform/graphql';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import type { Photo } from '../photos/photo.entity';
import { PhotoPage } from '../photos/photo.resolver';
import { AffectedPlant, Problem } from '../problems/problem.entity';
import { loadPlantCount, pageOfAffected } from './affected';
import {
  AffectedPlantsInput,
  CloseProblemInput,
  OpenProblemInput,
  ProblemListArgs,
  ProblemPlantsInput,
  QuarantineInput,
  TreatProblemInput,
  UpdateProblemInput,
} from './health.inputs';
import {
  addProblemPlants,
  closeProblem,
  deleteProblem,
  getProblem,
  listProblems,
  openProblem,
  pageOfPhotos,
  quarantinePlants,
  removeProblemPlants,
  reopenProblem,
  returnFromQuarantine,
  updateProblem,
} from './problem.service';
import { loadQuarantineCount } from './quarantine';
import { loadRounds, treatProblem } from './treatment.service';
import { TreatmentRound } from './treatment.types';

const ProblemPage = pageType('ProblemPage', Problem);
const AffectedPlantPage = pageType('AffectedPlantPage', AffectedPlant);

@Resolver(() => Problem)
export class ProblemResolver {
  @Query(() => ProblemPage, { description: "A collection's problems: the open ones, and then the latest closed." })
  problems(
    @Ctx() ctx: Context,
    @Args() args: ProblemListArgs,
    @CollectionArg() collectionId?: string,
  ): Promise<Page<Problem>> {
    return listProblems(inCollection(ctx, collectionId), args);
  }

  @Query(() => Problem, { nullable: true, description: 'One problem, whichever of your collections it is in.' })
  problem(@Ctx() ctx: Context, @IdArg('The problem.') id: string): Promise<Problem> {
    return getProblem(ctx, id);
  }

  @Mutation(() => Problem, { description: 'Opens a problem on one plant or many.' })
  openProblem(@Ctx() ctx: Context, @InputArg(() => OpenProblemInput) input: OpenProblemInput): Promise<Problem> {
    return openProblem(ctx, input);
  }

  @Mutation(() => Problem, { description: 'Changes a problem.' })
  updateProblem(
    @Ctx() ctx: Context,
    @IdArg('The problem.') id: string,
    @InputArg(() => UpdateProblemInput) input: UpdateProblemInput,
  ): Promise<Problem> {
    return updateProblem(ctx, id, input);
  }

  @Mutation(() => Problem, { description: 'Adds plants to an open problem.' })
  addProblemPlants(
    @Ctx() ctx: Context,
    @IdArg('The problem.') id: string,
    @InputArg(() => AffectedPlantsInput) input: AffectedPlantsInput,
  ): Promise<Problem> {
    return addProblemPlants(ctx, id, input);
  }

  @Mutation(() => Problem, {
    description: 'Takes plants off a problem, with their tasks, and returns them from its quarantine.',
  })
  removeProblemPlants(
    @Ctx() ctx: Context,
    @IdArg('The problem.') id: string,
    @InputArg(() => ProblemPlantsInput) input: ProblemPlantsInput,
  ): Promise<Problem> {
    return removeProblemPlants(ctx, id, input);
  }

  @Mutation(() => Problem, {
    description: 'Logs a treatment of its living plants, and makes a task of each round that is to come.',
  })
  treatProblem(
    @Ctx() ctx: Context,
    @IdArg('The problem.') id: string,
    @InputArg(() => TreatProblemInput) input: TreatProblemInput,
  ): Promise<Problem> {
    return treatProblem(ctx, id, input);
  }

  @Mutation(() => Problem, { description: 'Moves its living plants to one location. Each remembers where it stood.' })
  quarantinePlants(
    @Ctx() ctx: Context,
    @IdArg('The problem.') id: string,
    @InputArg(() => QuarantineInput) input: QuarantineInput,
  ): Promise<Problem> {
    return quarantinePlants(ctx, id, input);
  }

  @Mutation(() => Problem, {
    description: 'Moves each plant back to its own place, unless another problem keeps it in quarantine.',
  })
  returnFromQuarantine(
    @Ctx() ctx: Context,
    @IdArg('The problem.') id: string,
    @InputArg(() => ProblemPlantsInput) input: ProblemPlantsInput,
  ): Promise<Problem> {
    return returnFromQuarantine(ctx, id, input);
  }

  @Mutation(() => Problem, { description: 'Ends a problem and its tasks, and returns its plants from quarantine.' })
  closeProblem(
    @Ctx() ctx: Context,
    @IdArg('The problem.') id: string,
    @InputArg(() => CloseProblemInput) input: CloseProblemInput,
  ): Promise<Problem> {
    return closeProblem(ctx, id, input);
  }

  @Mutation(() => Problem, { description: 'Opens a closed problem again. The rounds that were not done come back.' })
  reopenProblem(@Ctx() ctx: Context, @IdArg('The problem.') id: string): Promise<Problem> {
    return reopenProblem(ctx, id);
  }

  @Mutation(() => ID, { description: 'Moves a problem and its tasks to the bin. Its plants and their journals stay.' })
  deleteProblem(@Ctx() ctx: Context, @IdArg('The problem.') id: string): Promise<string> {
    return deleteProblem(ctx, id);
  }

  @FieldResolver(() => AffectedPlantPage, { description: 'Its plants, by name.' })
  affected(@Ctx() ctx: Context, @Root() problem: Problem, @Args() args: PageArgs): Promise<Page<AffectedPlant>> {
    return pageOfAffected(ctx, problem.id, args);
  }

  @FieldResolver(() => Int, { description: 'How many plants it has.' })
  async plantCount(@Ctx() ctx: Context, @Root() problem: Problem): Promise<number> {
    return (await loadPlantCount(ctx, problem.id)) ?? 0;
  }

  @FieldResolver(() => Int, { description: 'How many of them wait in its quarantine.' })
  async quarantineCount(@Ctx() ctx: Context, @Root() problem: Problem): Promise<number> {
    return (await loadQuarantineCount(ctx, problem.id)) ?? 0;
  }

  @FieldResolver(() => [TreatmentRound], { description: 'The rounds still to be done. `journal` has those that were.' })
  async rounds(@Ctx() ctx: Context, @Root() problem: Problem): Promise<TreatmentRound[]> {
    return (await loadRounds(ctx, problem.id)) ?? [];
  }

  @FieldResolver(() => PhotoPage, { description: 'The photos taken of its plants while it lasted, newest first.' })
  photos(@Ctx() ctx: Context, @Root() problem: Problem, @Args() args: PageArgs): Promise<Page<Photo>> {
    return pageOfPhotos(ctx, problem.id, args);
  }
}
