import { Column, Entity, Index, Unique } from 'typeorm';
import type { MapPoint } from '../../contract/map';
import { ArchiveKeyColumn, IdColumn, InstantColumn, ReferenceColumn } from '../../platform/database/columns';

/** What a collection's pins and shapes lie on: a photo, or else a grid of this size. */
@Entity('garden_map')
@Unique(['collectionId'])
export class MapSheet {
  @IdColumn()
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  collectionId!: string;

  @ArchiveKeyColumn()
  archiveKey!: string;

  @ReferenceColumn('photo', 'SET NULL')
  @Index()
  pictureId!: string | null;

  @Column('float8')
  widthMetres!: number;

  @Column('float8')
  lengthMetres!: number;
}

@Entity('map_shape')
@Unique(['locationId'])
export class Shape {
  @IdColumn()
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('location', 'CASCADE')
  locationId!: string;

  /** Empty once it has been taken off the map. */
  @Column('jsonb')
  corners!: MapPoint[];
}

export interface Coordinates {
  latitude: number;
  longitude: number;
  accuracyMetres?: number | null;
}

/** Apart from the plant's own row, so that no page or export that shows a plant can give it away by accident. */
@Entity('plant_position')
@Unique(['plantId'])
export class Position {
  @IdColumn()
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('plant', 'CASCADE')
  plantId!: string;

  @Column('jsonb', { nullable: true })
  pin!: MapPoint | null;

  @Column('jsonb', { nullable: true })
  coordinates!: Coordinates | null;

  @Column('boolean', { default: false })
  isPrivate!: boolean;

  @InstantColumn()
  placedAt!: Date;
}
