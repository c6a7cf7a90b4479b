import { ArgsType } from 'type-graphql';
import { type Message, msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { Optional } from '../../platform/input';
import { operation } from '../../platform/operation';
import { instant } from '../../platform/shapes';
import { checkAddress } from './address-checks';
import type { Finding } from './finding';
import { checkBackup, checkClock, checkDisk, checkMail, checkSignOn, checkStorage } from './service-checks';

export interface Diagnosis extends Finding {
  subject: Message;
}

@ArgsType()
export class DoctorArgs {
  @Optional(msg('Time'), instant, "The caller's own time, to hold the server's clock against.")
  time?: Date | null;
}

/** Checks no access: it is for the command line too. */
export async function examine(ctx: Context, { time }: DoctorArgs = {}): Promise<Diagnosis[]> {
  const { signOn } = ctx.config;
  const about = async (subject: Message, finding: Promise<Finding>): Promise<Diagnosis> => ({
    subject,
    ...(await finding),
  });
  const addressed = checkAddress(ctx);
  return Promise.all([
    about(
      msg('Public address'),
      addressed.then(([address]) => address),
    ),
    about(
      msg('Proxy headers'),
      addressed.then(([, proxy]) => proxy),
    ),
    about(msg('Mail'), checkMail(ctx)),
    about(msg('Storage'), checkStorage(ctx)),
    about(msg('Disk space'), checkDisk(ctx)),
    about(msg('Clock'), checkClock(ctx, time)),
    about(msg('Backup'), checkBackup(ctx)),
    ...(signOn ? [about(msg('Single sign-on'), checkSignOn(ctx, signOn))] : []),
  ]);
}

export const getDiagnoses = operation(
  { access: 'admin', input: DoctorArgs, failure: msg('Failed to check the server') },
  (ctx, args: DoctorArgs): Promise<Diagnosis[]> => examine(ctx, args),
);
