import { Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { getBackupStatus, startBackup } from './backup.service';
import { BackupStatus } from './backup.types';

@Resolver()
export class BackupResolver {
  @Query(() => BackupStatus, { nullable: true, description: 'Null if none are scheduled. For administrators.' })
  backupStatus(@Ctx() ctx: Context): Promise<BackupStatus | null> {
    return getBackupStatus(ctx);
  }

  @Mutation(() => BackupStatus, {
    description: 'Starts a scheduled backup now, unless one is running, and does not wait for it. For administrators.',
  })
  startBackup(@Ctx() ctx: Context): Promise<BackupStatus> {
    return startBackup(ctx);
  }
}
