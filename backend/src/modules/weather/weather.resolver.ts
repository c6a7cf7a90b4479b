import { Args, Ctx, FieldResolver, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection, todayOf } from '../../platform/context';
import { count, sql } from '../../platform/database/sql';
import { CollectionArg, InputArg } from '../../platform/graphql';
import { loadPage, type Page, PageArgs, sliceOf } from '../../platform/paging';
import type { Plant } from '../plants/plant.entity';
import { PlantPage } from '../plants/plant.resolver';
import { loadPlant } from '../plants/plant-store';
import { comingFrost, isCurrent, realRain } from './outlook';
import { locationsOutside, plantsAtRisk, wateringDueOutside } from './outside';
import { WeatherSite } from './weather-site.entity';
import { getWeather, getWeatherAvailable, turnWeatherOff, turnWeatherOn } from './weather.service';
import { FrostWarning, RecentRain, WeatherSiteInput } from './weather.types';

@Resolver(() => WeatherSite)
export class WeatherResolver {
  @Query(() => WeatherSite, { nullable: true, description: 'Null unless the owner has turned it on.' })
  weather(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<WeatherSite | null> {
    return getWeather(inCollection(ctx, collectionId));
  }

  @Query(() => Boolean, { description: 'The server has the address of a weather service, so owners can turn it on.' })
  isWeatherAvailable(@Ctx() ctx: Context): Promise<boolean> {
    return getWeatherAvailable(ctx);
  }

  @Mutation(() => WeatherSite, { description: 'Has the server send these coordinates to Open-Meteo every two hours.' })
  turnWeatherOn(
    @Ctx() ctx: Context,
    @InputArg(() => WeatherSiteInput) input: WeatherSiteInput,
    @CollectionArg() collectionId?: string,
  ): Promise<WeatherSite> {
    return turnWeatherOn(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => Boolean, { description: 'Stops that, and forgets the coordinates.' })
  turnWeatherOff(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<boolean> {
    return turnWeatherOff(inCollection(ctx, collectionId));
  }

  @FieldResolver(() => Boolean, { description: 'The forecast is under 12 hours old. An older one warns of nothing.' })
  isCurrent(@Ctx() ctx: Context, @Root() site: WeatherSite): boolean {
    return isCurrent(site, ctx.now());
  }

  @FieldResolver(() => Int, { description: 'How many locations are outside.' })
  locationsOutside(@Ctx() ctx: Context, @Root() site: WeatherSite): Promise<number> {
    return count(ctx, sql`FROM (${locationsOutside(site.collectionId)}) AS outside`);
  }

  @FieldResolver(() => FrostWarning, {
    nullable: true,
    description: 'Set if frost is likely tonight or tomorrow night.',
  })
  async frost(@Ctx() ctx: Context, @Root() site: WeatherSite): Promise<FrostWarning | undefined> {
    const frost = comingFrost(site, ctx.now(), ctx.viewer?.timeZone ?? 'UTC');
    return frost && { ...frost, ...(await plantsAtRisk(ctx, site.collectionId)) };
  }

  @FieldResolver(() => RecentRain, { nullable: true, description: 'Set after real rain.' })
  async rain(@Ctx() ctx: Context, @Root() site: WeatherSite): Promise<RecentRain | undefined> {
    const millimetres = realRain(site, ctx.now());
    if (millimetres === undefined) return undefined;
    return { millimetres, taskIds: await wateringDueOutside(ctx, site.collectionId, todayOf(ctx)) };
  }
}

@Resolver(() => FrostWarning)
export class FrostWarningResolver {
  @FieldResolver(() => PlantPage, { description: 'The tender plants outside, by name.' })
  tenderPlants(@Ctx() ctx: Context, @Root() frost: FrostWarning, @Args() args: PageArgs): Promise<Page<Plant>> {
    return loadPage(ctx, sliceOf(frost.tender, args), loadPlant);
  }
}
