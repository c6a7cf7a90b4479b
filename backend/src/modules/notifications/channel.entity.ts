import { ID, ObjectType } from 'type-graphql';
import { Column, Entity, Index } from 'typeorm';
import { type ChannelKind, NOTIFIERS } from '../../contract/calling-out';
import type { Day } from '../../contract/days';
import { IdColumn, InstantColumn, ReferenceColumn, TextColumn } from '../../platform/database/columns';
import { enumOf, Shown, ShownIfSet } from '../../platform/graphql';
import { CallTry } from '../../platform/http/call-try';

export const ChannelKindEnum = enumOf<ChannelKind>('ChannelKind', 'Web Push, or a notifier.', ['PUSH', ...NOTIFIERS]);

@Entity('channel')
@ObjectType({ description: 'A place where you get the daily digest of what is due.' })
export class Channel {
  @IdColumn()
  @Shown(() => ID, 'Identifies the channel.')
  id!: string;

  @ReferenceColumn('account', 'CASCADE')
  @Index()
  userId!: string;

  @TextColumn()
  @Shown(() => ChannelKindEnum, 'How it is reached.')
  kind!: ChannelKind;

  @TextColumn()
  @Shown(() => String, "A notifier's host, or what the browser called itself. The rest of its address is a secret.")
  name!: string;

  @TextColumn()
  address!: string;

  @TextColumn({ nullable: true })
  token!: string | null;

  @Column('jsonb', { nullable: true })
  pushKeys!: { p256dh: string; auth: string } | null;

  /** The last of the gardener's days that the digest was seen to. */
  @Column('date', { nullable: true })
  digestOn!: Day | null;

  @InstantColumn({ nullable: true })
  retryAt!: Date | null;

  @Column('jsonb', { nullable: true })
  @ShownIfSet(() => CallTry, 'How the latest digest or test went.')
  lastTry!: CallTry | null;

  @InstantColumn({ nullable: true })
  @ShownIfSet(() => Date, 'When something was last delivered.')
  deliveredAt!: Date | null;

  /** In a row. */
  @Column('integer', { default: 0 })
  failures!: number;

  @InstantColumn()
  createdAt!: Date;
}
