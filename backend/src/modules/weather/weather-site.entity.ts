import { Float, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, PrimaryColumn } from 'typeorm';
import { InstantColumn } from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';
import type { Hour } from './open-meteo';

@Entity('weather_site')
@ObjectType('Weather', {
  description: "What the weather means for a collection's plants outside. It comes from Open-Meteo.",
})
export class WeatherSite {
  @PrimaryColumn('uuid')
  @ForeignKey('collection', { onDelete: 'CASCADE' })
  collectionId!: string;

  @Column('double precision')
  @Shown(() => Float, 'As it is sent, to two decimals.')
  latitude!: number;

  @Column('double precision')
  @Shown(() => Float, 'As it is sent, to two decimals.')
  longitude!: number;

  @Column('jsonb', { default: [] })
  hours!: Hour[];

  @InstantColumn({ nullable: true })
  @ShownIfSet(() => Date, 'When a forecast last arrived.')
  fetchedAt!: Date | null;

  @InstantColumn()
  triedAt!: Date;
}
