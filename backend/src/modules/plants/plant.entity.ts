import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index } from 'typeorm';
import type { Day } from '../../contract/days';
import { keysOf } from '../../contract/keys';
import type { PartialDate } from '../../contract/partial-dates';
import type { Stock } from '../../contract/seeds';
import { PLANT_STATUS_LABELS, type PlantStatus } from '../../contract/vocabulary';
import {
  IdColumn,
  InstantColumn,
  NameColumn,
  ReferenceColumn,
  SqlIndexes,
  TextColumn,
  TextListColumn,
} from '../../platform/database/columns';
import { DayScalar, enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsToIfSet } from '../../platform/links';
import { Location } from '../locations/location.entity';
import { PlantSource } from '../sources/source.entity';
import { PlantVariety } from '../taxonomy/variety.entity';

export const PlantStatusEnum = enumOf('PlantStatus', 'Where a plant is in its life.', keysOf(PLANT_STATUS_LABELS));

@ObjectType({ description: 'Anything else that a gardener records about a plant.' })
export class ExtraField {
  @Shown(() => String, 'Its heading.')
  name!: string;

  @Shown(() => String, 'What it says.')
  value!: string;
}

@Entity('plant')
@SqlIndexes('plant_by', [
  'loss',
  'number',
  'name',
  'added',
  'changed',
  'planted_first',
  'planted_last',
  'text',
  'packet',
])
@ObjectType({ description: 'A plant, a tray or a seed packet in a collection.' })
export class Plant {
  @IdColumn()
  @Shown(() => ID, 'Identifies the plant.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Shown(() => ID, 'The collection that it belongs to.')
  collectionId!: string;

  @NameColumn()
  @Shown(() => String, "1, 2, 3… in its collection, or the garden's own accession number.")
  number!: string;

  @NameColumn()
  @Shown(() => String, 'What the gardener calls it.')
  displayName!: string;

  @Column('uuid', { nullable: true })
  @ForeignKey('plant_variety', { onDelete: 'NO ACTION' })
  @Index()
  @ShownIfSet(() => ID, 'The id of its variety.')
  @LeadsToIfSet('variety', () => PlantVariety, 'What kind of plant it is.')
  plantVarietyId!: string | null;

  @ReferenceColumn('plant_source', 'SET NULL')
  @Index()
  @ShownIfSet(() => ID, 'The id of its source.')
  @LeadsToIfSet('source', () => PlantSource, 'Where it came from.')
  sourceId!: string | null;

  @ReferenceColumn('location', 'SET NULL')
  @Index()
  @ShownIfSet(() => ID, 'The id of its location.')
  @LeadsToIfSet('location', () => Location, 'Where it stands.')
  locationId!: string | null;

  @ReferenceColumn('plant', 'SET NULL')
  @Index()
  @ShownIfSet(() => ID, 'The id of the plant that it was raised from.')
  @LeadsToIfSet('parent', () => Plant, 'The plant that it was raised from.')
  parentId!: string | null;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day it was planted. Null if that is known only in part.')
  plantedDate!: Day | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'When it was planted, if the day is not known: `2019`, `2021-03` or, in doubt, `2025?`.')
  plantedAbout!: PartialDate | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'When it was acquired: a day, or a partial date like `plantedAbout`.')
  acquiredDate!: PartialDate | null;

  @Column('integer', { nullable: true })
  @ShownIfSet(() => Int, 'Of a packet: the year its seed was packed or saved.')
  packetYear!: number | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Of a packet: its sow-by date, which is a day or a partial date like `plantedAbout`.')
  sowBy!: PartialDate | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(
    () => String,
    'Of a packet: the seeds left, such as `40`, or their weight, such as `2.5 g`. Null is "some".',
  )
  seedStock!: Stock | null;

  @TextListColumn()
  @Shown(() => [String], 'What it was taken for before it was identified again. Search still finds it by these.')
  formerNames!: string[];

  @Column('integer')
  @Shown(() => Int, 'How many there are.')
  quantity!: number;

  @TextColumn()
  @Shown(() => PlantStatusEnum, 'Where it is in its life.')
  status!: PlantStatus;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Private notes. Never on the public page.')
  notes!: string | null;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'A note for visitors, on the public page.')
  publicNote!: string | null;

  @Column('boolean')
  @Shown(() => Boolean, 'Whether its QR code opens a public page.')
  isPublic!: boolean;

  @TextListColumn()
  @Shown(() => [String], "The gardener's own tags.")
  tags!: string[];

  @Column('jsonb', { default: [] })
  @Shown(() => [ExtraField], 'The values of the collection’s own `fields`, as they were typed.')
  extraFields!: ExtraField[];

  /** Four folded lines: its name and its own other words, from `searchTextOf`; its variety's and source's, from a trigger. */
  @TextColumn({ select: false })
  searchText?: string;

  @Column('integer', { default: 1 })
  @Shown(() => Int, 'Goes up with each change. See `UpdatePlantInput.expectedVersion`.')
  version!: number;

  @InstantColumn()
  @Shown(() => Date, 'When it was added.')
  createdAt!: Date;

  @InstantColumn()
  @Shown(() => Date, 'When it was last changed.')
  updatedAt!: Date;
}
