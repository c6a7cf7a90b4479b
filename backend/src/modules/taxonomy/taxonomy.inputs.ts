import { ArgsType, InputType } from 'type-graphql';
import { CARE_LIMITS } from '../../contract/care';
import { checks } from '../../contract/checks';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { type GrowthPattern, VARIETY_TAGS } from '../../contract/vocabulary';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { SearchArgs } from '../../platform/paging';
import { choice, id, oneOf, setOf, text, whole } from '../../platform/shapes';
import { tidyTaxonName } from './parse-name';
import { GrowthPatternEnum, type Light, LightEnum, type Toxicity, ToxicityEnum } from './variety.entity';

const genusName = text(checks.genusName, tidyTaxonName);
const speciesName = text(checks.speciesName, tidyTaxonName);
const otherNames = setOf(text(checks.otherName), MAX_COUNT.names);
const tags = setOf(choice(VARIETY_TAGS), MAX_COUNT.tags);

/** The formatter adds the quotes, so typed ones would print twice. */
const unquoted = (name: string): string => name.trim().replace(/^['‘"“](.+)['’"”]$/, '$1');

@InputType({ description: 'A genus to find or make.' })
export class CreateGenusInput {
  @Required(msg('Name'), genusName, 'Up to 100 characters.')
  name!: string;

  @Optional(msg('Family'), text(checks.family), 'Its family.')
  family?: string | null;
}

@InputType({ description: 'Changes to a genus. An absent field is kept; null clears it.' })
export class UpdateGenusInput {
  @Kept(msg('Name'), genusName, 'Up to 100 characters.')
  name?: string;

  @Optional(msg('Family'), text(checks.family), 'Its family.')
  family?: string | null;
}

@InputType({ description: 'A species to find or make.' })
export class CreateSpeciesInput {
  @Required(msg('Name'), speciesName, 'The epithet alone, or `sp.`.')
  name!: string;

  @Required(msg('Genus id'), id, 'Its genus.')
  genusId!: string;
}

@InputType({ description: 'Changes to a species. An absent field is kept.' })
export class UpdateSpeciesInput {
  @Kept(msg('Name'), speciesName, 'The epithet alone.')
  name?: string;

  @Kept(msg('Genus id'), id, 'The genus to move it to.')
  genusId?: string;
}

/** The fields that may be left empty, in a new variety and a changed one alike. */
@InputType()
class VarietyDetailsInput {
  @Optional(msg('Subspecies'), text(checks.subspecies), 'Any rank below the species, such as `var. capitata`.')
  subspecies?: string | null;

  @Optional(msg('Cultivar name'), text(checks.cultivarName, unquoted), 'The cultivar, without its quotes.')
  cultivarName?: string | null;

  @Optional(msg('Alternative names'), otherNames, 'Its other common names.')
  alternativeNames?: string[] | null;

  @Optional(msg('Synonyms'), otherNames, 'Its old botanical names.')
  synonyms?: string[] | null;

  @Optional(msg('Plant type'), text(checks.plantType), 'Such as `vegetable`. Up to 50 characters.')
  plantType?: string | null;

  @Optional(msg('Category'), text(checks.category), 'Free text of up to 100 characters.')
  category?: string | null;

  @Optional(msg('Growth pattern'), oneOf(GrowthPatternEnum), 'How long it lives.')
  growthPattern?: GrowthPattern | null;

  @Optional(msg('Tags'), tags, `Any of: ${VARIETY_TAGS.join(', ')}.`)
  tags?: string[] | null;
}

@InputType({ description: 'A variety to find or make. Give `speciesId`, or else `genusName` and `speciesName`.' })
export class CreateVarietyInput extends VarietyDetailsInput {
  @Required(msg('Primary common name'), text(checks.commonName), 'What most people call it.')
  primaryCommonName!: string;

  @Optional(msg('Species id'), id, 'Its species.')
  speciesId?: string | null;

  @Optional(msg('Genus name'), genusName, 'Its genus, which is made if need be.')
  genusName?: string | null;

  @Optional(msg('Species name'), speciesName, 'Its species, which is made if need be.')
  speciesName?: string | null;
}

export class SpeciesNameInput {
  @Required(msg('Genus name'), genusName, 'The genus.')
  genusName!: string;

  @Required(msg('Species name'), speciesName, 'The epithet.')
  speciesName!: string;
}

@InputType({ description: 'Changes to a variety. An absent field is kept; null clears it.' })
export class UpdateVarietyInput extends VarietyDetailsInput {
  @Kept(msg('Primary common name'), text(checks.commonName), 'What most people call it.')
  primaryCommonName?: string;

  @Optional(msg('Light'), oneOf(LightEnum), 'The light that it likes. For administrators.')
  light?: Light | null;

  @Optional(msg('Days between waterings'), whole(1, CARE_LIMITS.everyDays), 'To start from. For administrators.')
  waterEveryDays?: number | null;

  @Optional(msg('For pets'), oneOf(ToxicityEnum), "For administrators. With null, its species' warning applies.")
  toxicToPets?: Toxicity | null;

  @Optional(msg('For people'), oneOf(ToxicityEnum), "For administrators. With null, its species' warning applies.")
  toxicToPeople?: Toxicity | null;
}

@InputType({ description: 'Which varieties to list. Every given field must match.' })
class VarietyFilter {
  @Optional(msg('Growth pattern'), oneOf(GrowthPatternEnum), 'With this growth pattern.')
  growthPattern?: GrowthPattern | null;

  @Optional(msg('Tags'), tags, 'With all of these tags.')
  tags?: string[] | null;

  @Optional(msg('Species id'), id, 'Of this species.')
  speciesId?: string | null;
}

@ArgsType()
export class VarietyListArgs extends SearchArgs {
  @Optional(msg('Filter'), nested(VarietyFilter), 'Applied before the limit.')
  filter?: VarietyFilter | null;
}

@ArgsType()
export class SpeciesListArgs extends SearchArgs {
  @Optional(msg('Genus id'), id, 'Only of this genus.')
  genusId?: string | null;
}

@ArgsType()
export class ReadNameArgs {
  @Required(msg('Name'), text(checks.search), 'A name as it stands on a label or a packet.')
  text!: string;
}
