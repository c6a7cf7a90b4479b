import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import { msg } from '../../contract/message';
import type { SourceType } from '../../contract/vocabulary';
import { enumOf } from '../../platform/graphql';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { PageArgs, type SortOrder, SortOrderEnum } from '../../platform/paging';
import { oneOf, text } from '../../platform/shapes';
import { SourceTypeEnum } from './source.entity';

@InputType({ description: 'A new source.' })
export class CreateSourceInput {
  @Required(msg('Name'), text(checks.sourceName), 'Up to 255 characters.')
  name!: string;

  @Optional(msg('Type'), oneOf(SourceTypeEnum), '`NURSERY` unless given.')
  type?: SourceType | null;

  @Optional(msg('Website'), text(checks.website), 'An http or https address.')
  website?: string | null;
}

@InputType({ description: 'Changes to a source. An absent field is kept; null clears it.' })
export class UpdateSourceInput {
  @Kept(msg('Name'), text(checks.sourceName), 'Up to 255 characters.')
  name?: string;

  @Kept(msg('Type'), oneOf(SourceTypeEnum), 'What kind of place it is.')
  type?: SourceType;

  @Optional(msg('Website'), text(checks.website), 'An http or https address.')
  website?: string | null;
}

@InputType({ description: 'Which sources to list.' })
class SourceFilter {
  @Optional(msg('Search'), text(checks.search), 'Words in the name, in any case and accents.')
  search?: string | null;

  @Optional(msg('Type'), oneOf(SourceTypeEnum), 'Only this kind.')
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
  @Optional(msg('Sort field'), oneOf(SourceSortFieldEnum), '`NAME` unless given.')
  by?: SourceSortField | null;

  @Optional(msg('Sort order'), oneOf(SortOrderEnum), '`ASC` unless given.')
  order?: SortOrder | null;
}

@ArgsType()
export class SourceListArgs extends PageArgs {
  @Optional(msg('Filter'), nested(SourceFilter), 'Which sources to list.')
  filter?: SourceFilter | null;

  @Optional(msg('Sort'), nested(SourceSort), 'By name unless given.')
  sort?: SourceSort | null;
}
