import { Type } from '@sinclair/typebox';
import { BotanicalName, checked, Day, Id } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { Nullable } from '../../platform/http/route';
import { MOST_GENERATIONS } from './descent';
import { PlantDescent } from './gift.entity';

export const descentPart = archivePart({
  name: 'descent',
  entity: PlantDescent,
  record: Type.Object({
    plantId: Id,
    forebears: Type.Array(
      Type.Object({
        displayName: checked('displayName'),
        botanicalName: Nullable(BotanicalName),
        plantedDate: Nullable(Day),
        handedOnDate: Nullable(Day),
      }),
      { maxItems: MOST_GENERATIONS },
    ),
  }),
  others: {},
});
