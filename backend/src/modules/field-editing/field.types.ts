import { Int, ObjectType } from 'type-graphql';
import { keysOf } from '../../contract/keys';
import { STARTER_SETS } from '../../contract/starter-fields';
import { enumOf, Shown } from '../../platform/graphql';

export const StarterSetEnum = enumOf('StarterSet', 'Fields that go together.', keysOf(STARTER_SETS));
export const FieldTargetEnum = enumOf('FieldTarget', 'What a field may really be.', ['LOCATIONS', 'SOURCES', 'TAGS']);
export type FieldTarget = keyof typeof FieldTargetEnum;

@ObjectType({ description: "How a field's values would be read after a change." })
export class FieldPreview {
  @Shown(() => Int, 'How many fit.')
  fitting!: number;

  @Shown(() => Int, 'How many would stay as text.')
  misfits!: number;

  @Shown(() => [String], 'Up to 20 of those.')
  examples!: string[];
}

@ObjectType({ description: 'What became of the values of a field.' })
export class TurnedField {
  @Shown(() => Int, 'Plants whose value became a location, a source or tags.')
  turned!: number;

  @Shown(() => Int, 'Plants that keep their value, since they have one of those already or it is too long.')
  kept!: number;
}
