import { ID, Int, ObjectType } from 'type-graphql';
import { Column, Entity, ForeignKey, Generated, Index, PrimaryColumn } from 'typeorm';
import type { WebhookEvent } from '../../contract/calling-out';
import {
  IdColumn,
  InstantColumn,
  ReferenceColumn,
  SqlIndexes,
  TextColumn,
  TextListColumn,
} from '../../platform/database/columns';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { CallTry } from '../../platform/http/call-try';

@Entity('webhook')
@ObjectType({
  description: "An address that is told of a collection's changes. It ends if its maker stops being the owner.",
})
export class Webhook {
  @IdColumn()
  @Shown(() => ID, 'Identifies the webhook.')
  id!: string;

  @ReferenceColumn('collection', 'CASCADE')
  @Index()
  collectionId!: string;

  @ReferenceColumn('account', 'CASCADE')
  @Index()
  createdById!: string;

  @TextColumn()
  url!: string;

  /** Not hashed, since the server signs with it. */
  @TextColumn()
  secret!: string;

  @TextListColumn()
  @Shown(() => [String], 'The types of event that it is told of. Empty for all.')
  events!: WebhookEvent[];

  /** The due tasks that it has been told of, each with its due day. */
  @TextListColumn()
  announcedTasks!: string[];

  @InstantColumn()
  @Shown(() => Date, 'When it was made.')
  createdAt!: Date;
}

@Entity('webhook_delivery')
@Index(['webhookId', 'position'])
@SqlIndexes('webhook_delivery', ['waiting'])
@ObjectType('WebhookDelivery', { description: 'One event, on its way to a webhook or delivered.' })
export class Delivery {
  @IdColumn()
  @Shown(() => ID, 'Its `webhook-id`, the same in every try.')
  id!: string;

  @ReferenceColumn('webhook', 'CASCADE')
  webhookId!: string;

  @Column('bigint')
  @Generated('increment')
  position!: string;

  @TextColumn()
  @Shown(() => String, 'The type of the event.')
  type!: string;

  @TextColumn()
  body!: string;

  @Column('integer', { default: 0 })
  @Shown(() => Int, 'How often it has been tried.')
  tries!: number;

  @InstantColumn({ nullable: true })
  @ShownIfSet(() => Date, 'Null once it has been delivered, or given up.')
  nextTryAt!: Date | null;

  @Column('jsonb', { nullable: true })
  @ShownIfSet(() => CallTry, 'How the latest try went.')
  lastTry!: CallTry | null;

  @InstantColumn()
  @Shown(() => Date, 'When the event happened.')
  createdAt!: Date;
}

/** An action that has yet to be made into a webhook's deliveries. A trigger writes these. */
@Entity('webhook_action')
export class WebhookAction {
  @PrimaryColumn('uuid')
  @ForeignKey('webhook', { onDelete: 'CASCADE' })
  webhookId!: string;

  @PrimaryColumn('uuid')
  actionId!: string;
}
