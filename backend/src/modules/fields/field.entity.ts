import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, PrimaryColumn, Unique } from 'typeorm';
import { FIELD_KINDS, type FieldKind } from '../../contract/fields';
import { DATE_ORDERS, type DateOrder, DECIMAL_MARKS, type DecimalMark } from '../../contract/notation';
import {
  IdColumn,
  NameColumn,
  ReferenceColumn,
  SqlIndexes,
  TextColumn,
  TextListColumn,
} from '../../platform/database/columns';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';

export const FieldKindEnum = enumOf('FieldKind', "How a field's values are read.", FIELD_KINDS);
export const DecimalMarkEnum = enumOf('DecimalMark', 'What stands before the fraction of a number.', DECIMAL_MARKS);
export const DateOrderEnum = enumOf('DateOrder', 'Whether the day or the month comes first.', DATE_ORDERS);

@Entity('field')
@Unique(['collectionId', 'name'])
@ObjectType({
  description: 'Something that a collection records of its plants. The values are in `Plant.extraFields`.',
})
export class Field {
  @IdColumn()
  @Shown(() => ID, 'Identifies the field.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  @TextColumn()
  @Shown(() => String, 'Its heading.')
  name!: string;

  @TextColumn({ default: 'TEXT' })
  @Shown(() => FieldKindEnum, 'How its values are read. One that does not fit stays as text.')
  kind!: FieldKind;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'The unit of a number, or the currency of money.')
  unit!: string | null;

  @TextListColumn()
  @Shown(() => [String], 'What a choice can be.')
  choices!: string[];

  @TextColumn({ nullable: true })
  @ShownIfSet(() => DecimalMarkEnum, 'Settles a number such as `1.500`. A point unless set.')
  decimalMark!: DecimalMark | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => DateOrderEnum, 'Settles a date such as `03/04/2024`, which otherwise does not fit.')
  dateOrder!: DateOrder | null;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, "It is shown on a plant's public page.")
  isPublic!: boolean;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, "It is shown at the top of a plant's page.")
  isPinned!: boolean;

  @Column('boolean', { default: false })
  @Shown(() => Boolean, 'Cuttings and splits get the value of their parent.')
  isInherited!: boolean;

  @Column('integer')
  position!: number;
}

/** A copy of one of a plant's values, by which plants are sorted and found. See `indexValues`. */
@Entity('field_value')
@SqlIndexes('field_value', ['of_field', 'by_number', 'by_text'])
export class FieldValue {
  @PrimaryColumn('uuid')
  @ForeignKey('plant', { onDelete: 'CASCADE' })
  plantId!: string;

  @PrimaryColumn('uuid')
  @ForeignKey('field', { onDelete: 'CASCADE' })
  fieldId!: string;

  /** Breaks ties, as in every order of plants. */
  @NameColumn()
  plantNumber!: string;

  @NameColumn()
  text!: string;

  /** An amount, a day such as 20210301, or 1 for yes. Null for words, and for a value that does not fit. */
  @Column('double precision', { nullable: true })
  number!: number | null;
}
