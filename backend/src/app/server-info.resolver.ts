import { Ctx, Int, ObjectType, Query, Resolver } from 'type-graphql';
import { ownersMayInvite } from '../modules/accounts/server-settings.service';
import type { Context } from '../platform/context';
import { Shown } from '../platform/graphql';
import { VERSION } from '../platform/package-info';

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
      sendsMail: smtpUrl !== undefined,
      ownersMayInvite: await ownersMayInvite(ctx),
    };
  }
}
