import { Args, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { formatName, nameOfVariety } from '../../contract/botanical-name';
import { ENGLISH } from '../../contract/languages';
import type { Context } from '../../platform/context';
import { IdArg, InputArg, OptionalArg } from '../../platform/graphql';
import { type Page, pageType, SearchArgs } from '../../platform/paging';
import { Genus } from './genus.entity';
import { calledOf, commonNameIn } from './local-names';
import { NameCandidateType } from './name-candidate';
import { Species } from './species.entity';
import {
  CreateGenusInput,
  CreateSpeciesInput,
  CreateVarietyInput,
  ReadNameArgs,
  SpeciesListArgs,
  VarietyListArgs,
} from './taxonomy.inputs';
import {
  createGenus,
  createSpecies,
  createVariety,
  getVariety,
  listGenera,
  listSpecies,
  readName,
} from './taxonomy.service';
import { searchVarieties } from './variety-search';
import { PlantVariety } from './variety.entity';

const GenusPage = pageType('GenusPage', Genus);
const SpeciesPage = pageType('SpeciesPage', Species);
const PlantVarietyPage = pageType('PlantVarietyPage', PlantVariety);

@Resolver(() => PlantVariety)
export class TaxonomyResolver {
  @Query(() => GenusPage, { description: 'Genera by name; those that begin with the search come first.' })
  genera(@Ctx() ctx: Context, @Args() args: SearchArgs): Promise<Page<Genus>> {
    return listGenera(ctx, args);
  }

  @Query(() => SpeciesPage, { name: 'species', description: 'Species by name.' })
  speciesPage(@Ctx() ctx: Context, @Args() args: SpeciesListArgs): Promise<Page<Species>> {
    return listSpecies(ctx, args);
  }

  @Query(() => PlantVarietyPage, {
    description: 'Varieties by any of their names, likeliest first. One typo a word is forgiven.',
  })
  varieties(@Ctx() ctx: Context, @Args() args: VarietyListArgs): Promise<Page<PlantVariety>> {
    return searchVarieties(ctx, args);
  }

  @Query(() => [NameCandidateType], { description: 'What a whole name may mean, the likeliest first.' })
  readName(@Ctx() ctx: Context, @Args() args: ReadNameArgs): Promise<NameCandidateType[]> {
    return readName(ctx, args);
  }

  @Query(() => PlantVariety, { nullable: true, description: 'One variety, or null with a `NOT_FOUND` error.' })
  variety(@Ctx() ctx: Context, @IdArg('The variety.') id: string): Promise<PlantVariety> {
    return getVariety(ctx, id);
  }

  @Mutation(() => Genus, { description: 'Adds a genus, or gives the one of that name.' })
  async createGenus(@Ctx() ctx: Context, @InputArg(() => CreateGenusInput) input: CreateGenusInput): Promise<Genus> {
    return (await createGenus(ctx, input)).taxon;
  }

  @Mutation(() => Species, { description: 'Adds a species, or gives the one of that name.' })
  async createSpecies(
    @Ctx() ctx: Context,
    @InputArg(() => CreateSpeciesInput) input: CreateSpeciesInput,
  ): Promise<Species> {
    return (await createSpecies(ctx, input)).taxon;
  }

  @Mutation(() => PlantVariety, { description: 'Adds a variety, or gives the one of that name.' })
  async createVariety(
    @Ctx() ctx: Context,
    @InputArg(() => CreateVarietyInput) input: CreateVarietyInput,
    @OptionalArg('refuseExisting', () => Boolean, 'Answer `CONFLICT` instead of giving the variety of that name.')
    refuseExisting?: boolean | null,
  ): Promise<PlantVariety> {
    return (await createVariety(ctx, { refuseExisting: refuseExisting === true }, input)).taxon;
  }

  @FieldResolver(() => String, { description: "The whole name as plain text: `Acer palmatum 'Bloodgood'`." })
  botanicalName(
    @Root('species') species: Species,
    @Root('subspecies') subspecies: string | null,
    @Root('cultivarName') cultivarName: string | null,
  ): string {
    return formatName(nameOfVariety({ species, subspecies, cultivarName }));
  }

  @FieldResolver(() => String, {
    description: 'Its common name in the language of the `Sprigbook-Language` header, or else `primaryCommonName`.',
  })
  localName(
    @Ctx() ctx: Context,
    @Root('species') species: Species,
    @Root('primaryCommonName') primaryCommonName: string,
    @Root('cultivarName') cultivarName: string | null,
  ): string {
    return commonNameIn(ctx.appLanguage ?? ENGLISH, calledOf({ species, primaryCommonName, cultivarName }));
  }
}
