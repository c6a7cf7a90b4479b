import type { FieldKind, NamedValue } from '../../../contract/fields';
import { msg } from '../../../contract/message';
import { fieldValuesFor } from '../field-values';
import type { Reading } from '../reading';
import type { Row } from '../table';
import type { Tables } from './tables';
import { LIFESPANS, LIGHT_LEVELS, MONTHS } from './words';

const KINDS = new Map<string, FieldKind>([
  ['bool', 'YES_NO'],
  ['int', 'NUMBER'],
  ['double', 'NUMBER'],
  ['datetime', 'DATE'],
]);

export const kindOf = (attribute: Row): FieldKind => KINDS.get(attribute.text('datatype')) ?? 'TEXT';

/** Before 5.3 it was two flags. */
const lifespanOf = (plant: Row): string =>
  plant.text('lifespan') ||
  (plant.flag('annual') ? 'lifespan_annual' : plant.flag('perennial') ? 'lifespan_perennial' : '');

/** What HortusFox has built in and Sprigbook has not, and then the gardener's own attributes. */
export function valuesOf(reading: Reading, { plantattrs }: Tables, plant: Row): NamedValue[] {
  const { typed, yesNo, choice } = fieldValuesFor(reading);
  return [
    ...choice(msg('Light level'), LIGHT_LEVELS, plant.text('light_level')),
    ...typed(msg('Humidity'), 'NUMBER', plant.text('humidity'), '%'),
    ...choice(msg('Lifespan'), LIFESPANS, lifespanOf(plant)),
    ...yesNo(msg('Hardy'), plant.flag('hardy')),
    ...choice(msg('Cutting month'), MONTHS, plant.text('cutting_month')),
    ...typed(msg('Read more'), 'LINK', plant.text('knowledge_link')),
    ...plantattrs.where('plant', plant.id).flatMap((attribute) => {
      const [label, kind] = [attribute.text('label'), kindOf(attribute)];
      return kind === 'YES_NO'
        ? yesNo(label, attribute.flag('content'))
        : typed(label, kind, attribute.text('content'));
    }),
  ];
}
