import { ArgsType, InputType } from 'type-graphql';
import type { RecordKind } from '../../contract/history';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { Optional, Required } from '../../platform/input';
import { PageArgs } from '../../platform/paging';
import { id, instant, listOf, oneOf } from '../../platform/shapes';
import { RecordKindEnum } from '../changes/records';

const ids = listOf(id, MAX_COUNT.bulkIds);

@ArgsType()
export class BinArgs extends PageArgs {
  @Optional(msg('Kind'), oneOf(RecordKindEnum), 'Only things of this kind.')
  kind?: RecordKind | null;
}

@ArgsType()
export class RestoreArgs {
  @Required(msg('Ids'), ids, 'The ids that they had.')
  ids!: string[];
}

@InputType({ description: 'What to erase. With neither field, everything in the bin.' })
export class EmptyBinInput {
  @Optional(msg('Ids'), ids, 'Only these.')
  ids?: string[] | null;

  @Optional(msg('Deleted until'), instant, 'Only what had been deleted by then, so that nothing goes unseen.')
  deletedUntil?: Date | null;
}
