import { Ctx, ObjectType, Query, Resolver } from 'type-graphql';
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
}

@Resolver()
export class ServerInfoResolver {
  @Query(() => ServerInfo, { description: 'How this server is set up. Needs no token.' })
  server(@Ctx() { config }: Context): ServerInfo {
    return { version: VERSION, publicUrl: config.publicUrl, sendsMail: config.smtpUrl !== undefined };
  }
}
