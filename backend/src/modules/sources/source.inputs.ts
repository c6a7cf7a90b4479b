import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { SourceType } from '../../contract/vocabulary';
import { enumOf } from '../../platform/graphql';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { PageArgs, type SortOrder, SortOrderEnum } from '../../platform/paging';
import { labelled, oneOf, text } from '../../platform/shapes';
import { SourceTypeEnum } from './source.entity';

@InputType({ description: 'A new source.' })
export class CreateSourceInput {
  @Required(text(checks.sourceName), 'Up to 255 characters.')
  name!: string;

  @Optional(oneOf(SourceTypeEnum), '`NURSERY` unless given.')
  type?: SourceType | null;

  @Optional(text(checks.website), 'An http or https address.')
  website?: string | null;
}

@InputType({ description: 'Changes to a source. An absent field is kept; null clears it.' })
export class UpdateSourceInput {
  @Kept(text(checks.sourceName), 'Up to 255 characters.')
  name?: string;

  @Kept(oneOf(SourceTypeEnum), 'What kind of place it is.')
  type?: SourceType;

  @Optional(text(checks.website), 'An http or https address.')
  website?: string | null;
}

@InputType({ description: 'Which sources to list.' })
class SourceFilter {
  @Optional(text(checks.search), 'Words in the name, in any case and accents.')
  search?: string | null;

  @Optional(oneOf(SourceTypeEnum), 'Only this kind.')
  type?: SourceType | null;
}

const SourceSortFieldEnum = enumOf('SourceSortField', 'What to sort sources by.', [
  'NAME',
  'TYPE',
  'CREATED_AT',
  'UPDATED_AT',
]);
export type SourceSortField = keyof typeof SourceSortFieldEnum;

@InputType({ description: 'The order of sources.' })
class SourceSort {
  @Optional(labelled('Sort field', oneOf(SourceSortFieldEnum)), '`NAME` unless given.')
  by?: SourceSortField | null;

  @Optional(labelled('Sort order', oneOf(SortOrderEnum)), '`ASC` unless given.')
  order?: SortOrder | null;
}

@ArgsType()
export class SourceListArgs extends PageArgs {
  @Optional(nested(SourceFilter), 'Which sources to list.')
  filter?: SourceFilter | null;

  @Optional(nested(SourceSort), 'By name unless given.')
  sort?: SourceSort | null;
}
