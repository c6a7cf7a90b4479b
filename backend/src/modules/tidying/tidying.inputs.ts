import { InputType } from 'type-graphql';
import { checks, firstOf } from '../../contract/checks';
import { msg } from '../../contract/message';
import { MOST_DOUBTS } from '../../contract/names';
import { nested, Optional, Required } from '../../platform/input';
import { flag, id, listOf, text } from '../../platform/shapes';

@InputType({ description: 'A variety by its names. The catalogue need not have it.' })
class VarietyNameInput {
  @Required(msg('Genus'), text(checks.genusName), 'Its genus.')
  genus!: string;

  @Required(msg('Species'), text(checks.speciesName), 'Its epithet, or `sp.`')
  species!: string;

  @Optional(msg('Subspecies'), text(checks.subspecies), 'Any lower rank.')
  subspecies?: string | null;

  @Optional(msg('Cultivar name'), text(checks.cultivarName), 'The cultivar, without its quotes.')
  cultivar?: string | null;

  @Required(msg('Common name'), text(checks.commonName), 'Its common name.')
  commonName!: string;
}

@InputType({ description: 'What one doubtful text means.' })
class NameAnswerInput {
  @Required(msg('Name'), text(firstOf()), 'The text, as the review gives it.')
  text!: string;

  @Optional(msg('Variety'), nested(VarietyNameInput), 'Without one, the text is left as it is.')
  name?: VarietyNameInput | null;
}

@InputType({ description: 'Answers to a review of names.' })
export class AnswerNamesInput {
  @Required(msg('Answers'), listOf(nested(NameAnswerInput), MOST_DOUBTS), 'Each replaces any earlier one for its text.')
  answers!: NameAnswerInput[];

  @Optional(msg('Mend plants'), flag, 'Also give the varieties to the plants that `untidyNames` lists.')
  mendsPlants?: boolean | null;
}

@InputType({ description: 'Records of one collection that are one thing.' })
export class MergePlacesInput {
  @Required(msg('Records to merge'), listOf(id, MOST_DOUBTS), 'Those that go.')
  ids!: string[];

  @Required(msg('Merge into'), id, 'The one that stays.')
  intoId!: string;
}
