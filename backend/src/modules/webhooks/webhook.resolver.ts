import { Args, Ctx, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import { type Context, inCollection } from '../../platform/context';
import { CollectionArg, IdArg, InputArg, Shown } from '../../platform/graphql';
import { CallTry } from '../../platform/http/call-try';
import { type Page, PageArgs, pageType } from '../../platform/paging';
import { Delivery, Webhook } from './webhook.entity';
import { CreateWebhookInput } from './webhook.inputs';
import {
  createWebhook,
  deleteWebhook,
  type IssuedWebhook,
  lastTryOf,
  listDeliveries,
  listWebhooks,
  pingWebhook,
  resendDelivery,
} from './webhook.service';

const DeliveryPage = pageType('WebhookDeliveryPage', Delivery);

@ObjectType({ description: 'A webhook that has just been made.' })
class NewWebhook implements IssuedWebhook {
  @Shown(() => String, 'Verifies its events, as Standard Webhooks says. It is shown only this once.')
  secret!: string;

  @Shown(() => Webhook, 'Its record.')
  webhook!: Webhook;
}

@Resolver(() => Webhook)
export class WebhookResolver {
  @Query(() => [Webhook], { description: "A collection's webhooks. For its owner." })
  webhooks(@Ctx() ctx: Context, @CollectionArg() collectionId?: string): Promise<Webhook[]> {
    return listWebhooks(inCollection(ctx, collectionId));
  }

  @Query(() => DeliveryPage, { description: "A webhook's events of the last 14 days, the latest first." })
  webhookDeliveries(
    @Ctx() ctx: Context,
    @IdArg('The webhook.', 'webhookId') webhookId: string,
    @Args() args: PageArgs,
  ): Promise<Page<Delivery>> {
    return listDeliveries(ctx, webhookId, args);
  }

  @Mutation(() => NewWebhook, { description: 'Has an address told of what happens from now on. For the owner.' })
  createWebhook(
    @Ctx() ctx: Context,
    @InputArg(() => CreateWebhookInput) input: CreateWebhookInput,
    @CollectionArg() collectionId?: string,
  ): Promise<NewWebhook> {
    return createWebhook(inCollection(ctx, collectionId), input);
  }

  @Mutation(() => ID, { description: 'Ends a webhook, with whatever it has not been sent yet.' })
  deleteWebhook(@Ctx() ctx: Context, @IdArg('The webhook.') id: string): Promise<string> {
    return deleteWebhook(ctx, id);
  }

  @Mutation(() => Webhook, { description: 'Sends a webhook an event of the type `ping`.' })
  pingWebhook(@Ctx() ctx: Context, @IdArg('The webhook.') id: string): Promise<Webhook> {
    return pingWebhook(ctx, id);
  }

  @Mutation(() => Delivery, { description: 'Sends an event again, under the same id.' })
  resendWebhookDelivery(@Ctx() ctx: Context, @IdArg('The delivery.') id: string): Promise<Delivery> {
    return resendDelivery(ctx, id);
  }

  @FieldResolver(() => CallTry, { nullable: true, description: 'How it went with the latest event that was tried.' })
  lastTry(@Ctx() ctx: Context, @Root() webhook: Webhook): Promise<CallTry | null> {
    return lastTryOf(ctx, webhook);
  }

  @FieldResolver(() => String, { description: 'The origin of its address. The rest may be a secret.' })
  origin(@Root() { url }: Webhook): string {
    return new URL(url).origin;
  }
}
