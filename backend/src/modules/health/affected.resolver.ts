import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { Plant } from '../plants/plant.entity';
import { loadProblemsOfPlant } from '../problems/problem-store';
import { AffectedPlant, Problem } from '../problems/problem.entity';
import { loadHold } from './quarantine';

@Resolver(() => AffectedPlant)
export class AffectedPlantResolver {
  @FieldResolver(() => Boolean, {
    description: "It is alive, and still stands where this problem's quarantine put it.",
  })
  async isInQuarantine(@Ctx() ctx: Context, @Root() affected: AffectedPlant): Promise<boolean> {
    return (await loadHold(ctx, affected.id)) !== undefined;
  }
}

@Resolver(() => Plant)
export class PlantProblemsResolver {
  @FieldResolver(() => [Problem], { description: 'The problems that it has or has had, the open ones first.' })
  async problems(@Ctx() ctx: Context, @Root('id') id: string): Promise<Problem[]> {
    return (await loadProblemsOfPlant(ctx, id)) ?? [];
  }

  @FieldResolver(() => [Problem], { description: 'The problems that it has now.' })
  async openProblems(@Ctx() ctx: Context, @Root('id') id: string): Promise<Problem[]> {
    return (await loadProblemsOfPlant(ctx, id))?.filter(({ closedOn }) => !closedOn) ?? [];
  }
}
