import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index, PrimaryColumn, Unique } from 'typeorm';
import type { Day } from '../../contract/days';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import { DayScalar, Shown, ShownIfSet } from '../../platform/graphql';
import type { PlantSource } from '../sources/source.entity';

@ObjectType({ description: "A plant in someone else's garden that this one descends from, as it was when handed on." })
export class Forebear {
  @Shown(() => String, 'What its gardener called it.')
  displayName!: string;

  @ShownIfSet(() => String, 'Its botanical name.')
  botanicalName!: string | null;

  @ShownIfSet(() => DayScalar, 'When it was planted.')
  plantedDate!: Day | null;

  @ShownIfSet(() => DayScalar, 'When a piece of it went to another garden.')
  handedOnDate!: Day | null;
}

export type SourceCopy = Pick<PlantSource, 'name' | 'type' | 'website'>;

/** It holds a copy of everything that it passes on, so it says the same however the giver's plant is edited. */
@Entity('gift')
@Unique(['qrCodeId'])
@ObjectType({ description: 'A label for a cutting or division, which whoever scans it can claim once.' })
export class Gift {
  @IdColumn()
  @Shown(() => ID, 'Identifies the gift.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('plant', 'SET NULL')
  @Index()
  plantId!: string | null;

  @TextColumn()
  @ForeignKey('qr_code')
  @Shown(() => String, "The id on its label, which becomes the receiver's.")
  qrCodeId!: string;

  @TextColumn()
  @Shown(() => String, 'The name that the receiver gets.')
  displayName!: string;

  @ReferenceColumn('plant_variety', 'SET NULL')
  @Index()
  plantVarietyId!: string | null;

  @Column('jsonb', { nullable: true })
  source!: SourceCopy | null;

  @Column('jsonb')
  @Shown(() => [Forebear], 'The line of descent that it passes on, nearest first.')
  descent!: Forebear[];

  /** Null where release 0.1 made it. */
  @ReferenceColumn('account', 'SET NULL')
  createdById!: string | null;

  @InstantColumn()
  @Shown(() => Date, 'When it was made.')
  createdAt!: Date;

  @InstantColumn({ nullable: true })
  @ShownIfSet(() => Date, 'When someone claimed it.')
  claimedAt!: Date | null;
}

/** Where a plant that came as a gift descends from. */
@Entity('plant_descent')
export class PlantDescent {
  @PrimaryColumn('uuid')
  @ForeignKey('plant', { onDelete: 'CASCADE' })
  plantId!: string;

  @Column('jsonb')
  forebears!: Forebear[];
}
