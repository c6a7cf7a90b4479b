import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Index, Unique } from 'typeorm';
import type { Day } from '../../contract/days';
import { PROBLEM_KIND_LABELS, type ProblemKind } from '../../contract/health';
import { keysOf } from '../../contract/keys';
import {
  ArchiveKeyColumn,
  IdColumn,
  InstantColumn,
  ReferenceColumn,
  TextColumn,
} from '../../platform/database/columns';
import { DayScalar, enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { LeadsTo, LeadsToIfSet } from '../../platform/links';
import { Location } from '../locations/location.entity';
import { Plant } from '../plants/plant.entity';

export const ProblemKindEnum = enumOf('ProblemKind', 'What sort of problem it is.', keysOf(PROBLEM_KIND_LABELS));

@Entity('problem')
@ObjectType({ description: 'A pest, a disease or damage, on one plant or many.' })
export class Problem {
  @IdColumn()
  @Shown(() => ID, 'Identifies the problem.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  @Shown(() => ID, 'The collection that it belongs to.')
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @TextColumn()
  @Shown(() => ProblemKindEnum, 'What sort of problem it is.')
  kind!: ProblemKind;

  @TextColumn()
  @Shown(() => String, 'What the gardener calls it, such as `Spider mites`.')
  name!: string;

  @TextColumn({ nullable: true })
  @ShownIfSet(() => String, 'Private notes.')
  note!: string | null;

  @Column('date')
  @Shown(() => DayScalar, 'The day it was noticed.')
  openedOn!: Day;

  @Column('date', { nullable: true })
  @ShownIfSet(() => DayScalar, 'The day it was over. Null while it is open.')
  closedOn!: Day | null;

  @InstantColumn()
  createdAt!: Date;
}

@Entity('affected_plant')
@Unique(['problemId', 'plantId'])
@ObjectType({ description: "A plant's part in a problem." })
export class AffectedPlant {
  @IdColumn()
  @Shown(() => ID, 'Identifies this part, which is neither the plant nor the problem.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('problem', 'CASCADE')
  problemId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  @Index()
  @LeadsTo('plant', () => Plant, 'The plant.')
  plantId!: string;

  /** It was put into quarantine and has not been returned. It may have been moved on by hand: see `IN_QUARANTINE`. */
  @Column('boolean', { default: false })
  isQuarantined!: boolean;

  @ReferenceColumn('location', 'SET NULL')
  @Index()
  quarantineId!: string | null;

  /** Where it stood before the quarantine. */
  @ReferenceColumn('location', 'SET NULL')
  @Index()
  @LeadsToIfSet('home', () => Location, 'Where it goes back to after the quarantine.')
  homeId!: string | null;
}
