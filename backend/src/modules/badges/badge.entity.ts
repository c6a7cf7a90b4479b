import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Index, PrimaryColumn } from 'typeorm';
import {
  BADGE_CATEGORIES,
  BADGE_ICONS,
  BADGE_VARIANTS,
  type BadgeCategory,
  type BadgeIcon,
  type BadgeVariant,
} from '../../contract/vocabulary';
import { InstantColumn, TextColumn } from '../../platform/database/columns';
import { enumOf, Shown } from '../../platform/graphql';
import { BadgeRule } from './badge-rule';

export const BadgeCategoryEnum = enumOf(
  'BadgeCategory',
  'Plant badges belong to a plant, the others to a gardener.',
  BADGE_CATEGORIES,
);

@Entity('badge')
@ObjectType({ description: 'The definition of a badge.' })
export class Badge {
  @PrimaryColumn('text')
  @Shown(() => ID, 'Such as `garden-starter`.')
  id!: string;

  @TextColumn()
  @Shown(() => String, 'What it is called.')
  name!: string;

  @TextColumn()
  @Shown(() => String, 'What it is for.')
  description!: string;

  @TextColumn()
  @Shown(() => String, `One of: ${BADGE_ICONS.join(', ')}.`)
  icon!: BadgeIcon;

  @TextColumn()
  @Shown(() => String, `One of: ${BADGE_VARIANTS.join(', ')}.`)
  variant!: BadgeVariant;

  @TextColumn()
  @Shown(() => BadgeCategoryEnum, 'What kind of badge it is.')
  category!: BadgeCategory;

  @Column('jsonb')
  @Shown(() => BadgeRule, 'What earns it.')
  rule!: BadgeRule;

  @Column('integer')
  position!: number;
}

/** An achievement or milestone, which is never taken back. */
@Entity('award')
export class Award {
  @PrimaryColumn('uuid')
  @ForeignKey('account', { onDelete: 'CASCADE' })
  userId!: string;

  @PrimaryColumn('text')
  @ForeignKey('badge', { onDelete: 'CASCADE' })
  @Index()
  badgeId!: string;

  @InstantColumn()
  earnedAt!: Date;

  @TextColumn({ nullable: true })
  context!: string | null;
}
