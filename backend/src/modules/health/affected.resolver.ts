import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { Location } from '../locations/location.entity';
import { loadLocation } from '../locations/location.service';
import { loadPlant } from '../plants/plant-store';
import { Plant } from '../plants/plant.entity';
import { loadProblemsOfPlant } from '../problems/problem-store';
import { AffectedPlant, Problem } from '../problems/problem.entity';
import { loadHold } from './quarantine';

@Resolver(() => AffectedPlant)
export class AffectedPlantResolver {
  @FieldResolver(() => Plant, { description: 'The plant.' })
  plant(@Ctx() ctx: Context, @Root() affected: AffectedPlant): Promise<Plant | undefined> {
    return loadPlant(ctx, affected.plantId);
  }

  @FieldResolver(() => Boolean, {
    description: "It is alive, and still stands where this problem's quarantine put it.",
  })
  async isInQuarantine(@Ctx() ctx: Context, @Root() affected: AffectedPlant): Promise<boolean> {
    return (await loadHold(ctx, affected.id)) !== undefined;
  }

  @FieldResolver(() => Location, { nullable: true, description: 'Where it goes back to after the quarantine.' })
  home(@Ctx() ctx: Context, @Root() affected: AffectedPlant): Promise<Location | undefined> {
    return loadLocation(ctx, affected.homeId);
  }
}

@Resolver(() => Plant)
export class PlantProblemsResolver {
  @FieldResolver(() => [Problem], { description: 'The problems that it has or has had, the open ones first.' })
  async problems(@Ctx() ctx: Context, @Root() plant: Plant): Promise<Problem[]> {
    return (await loadProblemsOfPlant(ctx, plant.id)) ?? [];
  }

  @FieldResolver(() => [Problem], { description: 'The problems that it has now.' })
  async openProblems(@Ctx() ctx: Context, @Root() plant: Plant): Promise<Problem[]> {
    return (await loadProblemsOfPlant(ctx, plant.id))?.filter(({ closedOn }) => !closedOn) ?? [];
  }
}
