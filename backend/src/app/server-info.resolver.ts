import { Ctx, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { ownersMayInvite } from '../modules/accounts/server-settings.service';
import type { Context } from '../platform/context';
import { Shown, ShownIfSet } from '../platform/graphql';
import { VERSION } from '../platform/package-info';

@ObjectType({ description: 'The tile server that the operator has named.' })
class MapTiles {
  @Shown(() => String, 'An address with `{z}`, `{x}` and `{y}`.')
  url!: string;

  @Shown(() => String, 'Who is to be credited, as plain text.')
  credit!: string;
}

@ObjectType({ description: 'How this server is set up.' })
class ServerInfo {
  @Shown(() => String, 'The release of Sprigbook.')
  version!: string;

  @Shown(() => String, 'The address in QR codes and mail.')
  publicUrl!: string;

  @Shown(() => Boolean, 'False when mail only goes to the outbox folder.')
  sendsMail!: boolean;

  @Shown(() => Boolean, "An owner's link to join a collection can also make an account.")
  ownersMayInvite!: boolean;

  @Shown(() => Int, 'How many days deleted things wait in the bin.')
  binDays!: number;

  @ShownIfSet(() => MapTiles, 'Only for those who are signed in, since its address may hold a key.')
  mapTiles?: MapTiles;
}

@Resolver()
export class ServerInfoResolver {
  @Query(() => ServerInfo, { description: 'How this server is set up. Needs no token.' })
  async server(@Ctx() ctx: Context): Promise<ServerInfo> {
    const { publicUrl, smtpUrl, binDays } = ctx.config;
    return {
      version: VERSION,
      publicUrl,
      binDays,
      mapTiles: ctx.viewer ? ctx.config.mapTiles : undefined,
      sendsMail: smtpUrl !== undefined,
      ownersMayInvite: await ownersMayInvite(ctx),
    };
  }
}
