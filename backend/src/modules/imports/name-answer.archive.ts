import { Type } from '@sinclair/typebox';
import { firstOf } from '../../contract/checks';
import { checked, Id, passing } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { Nullable } from '../../platform/http/route';
import { NameAnswer } from './name-answer.entity';

export const answersPart = archivePart({
  name: 'answers',
  entity: NameAnswer,
  record: Type.Object({
    id: Id,
    text: passing('answered text', firstOf()),
    name: Nullable(
      Type.Object({
        genus: checked('genusName'),
        species: checked('speciesName'),
        subspecies: Nullable(checked('subspecies')),
        cultivar: Nullable(checked('cultivarName')),
        commonName: checked('commonName'),
      }),
    ),
  }),
  others: {},
  isLeaf: true,
  skipExisting: true,
});
