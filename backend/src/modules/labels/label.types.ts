import { ID, Int, ObjectType } from 'type-graphql';
import type { Message } from '../../contract/message';
import { enumOf, Shown, ShownIfSet, WordingScalar } from '../../platform/graphql';

const LabelWarningKindEnum = enumOf('LabelWarningKind', 'What may go wrong with labels.', [
  'LOCAL_ADDRESS',
  'SMALL_CODE',
  'MISSING_CHARACTERS',
  'SHORTENED_TEXT',
]);

@ObjectType({ description: 'Something to know before printing.' })
export class LabelWarning {
  @Shown(() => LabelWarningKindEnum, 'What it is about.')
  kind!: keyof typeof LabelWarningKindEnum;

  @Shown(() => String, 'What is wrong and how to mend it.')
  message!: string;

  @Shown(() => WordingScalar, 'The same, for an app to translate.')
  wording!: Message;
}

@ObjectType({ description: 'One page of a run of labels, laid out as it will be printed.' })
export class LabelPreview {
  @Shown(
    () => String,
    'The page as an SVG document, without the printer offset. Codes that printing will make are samples.',
  )
  svg!: string;

  @Shown(() => Int, 'Labels in the whole run.')
  labelCount!: number;

  @Shown(() => Int, 'Pages in the whole run.')
  pageCount!: number;

  @Shown(() => [LabelWarning], 'About the server, the stock and the text on this page.')
  warnings!: LabelWarning[];
}

@ObjectType({ description: 'The code on a label: blank, or leading to a plant or source.' })
export class LabelCode {
  @Shown(() => ID, 'The id in its address.')
  id!: string;

  @Shown(() => ID, 'The collection that printed it.')
  collectionId!: string;

  @ShownIfSet(() => ID, 'The plant that it leads to.')
  plantId!: string | null;

  @ShownIfSet(() => ID, 'The source that it leads to.')
  sourceId!: string | null;

  @Shown(() => Boolean, 'True until it is attached to a plant.')
  isBlank!: boolean;
}
