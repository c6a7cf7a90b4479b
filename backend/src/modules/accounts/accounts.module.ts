import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { endLapsedGrants } from '../collections/lapsed-grants';
import { AccountResolver } from './account.resolver';
import { accountRoutes } from './account.routes';
import { ApiToken } from './api-token.entity';
import { ApiTokenResolver } from './api-token.resolver';
import { Invite } from './invite.entity';
import { forgetOldInvites } from './invite.service';
import { MemberInviteResolver } from './member-invite.resolver';
import { PasswordReset } from './password-reset.entity';
import { forgetOldResets, sendResetMail } from './password-reset.service';
import { Session } from './session.entity';
import { forgetExpiredSessions } from './session.service';
import { UserAdminResolver } from './user-admin.resolver';
import { User } from './user.entity';

export const accountsModule: Module = {
  entities: [User, Session, Invite, PasswordReset, ApiToken],
  notArchived: wholeTables([User, Session, Invite, PasswordReset, ApiToken], 'Accounts stay on their server'),
  resolvers: [AccountResolver, UserAdminResolver, ApiTokenResolver, MemberInviteResolver],
  routes: accountRoutes,
  prepare: endLapsedGrants,
  jobs: [
    { name: 'sending reset mail', everyMinutes: 0.25, run: sendResetMail },
    { name: 'forgetting old reset requests', everyMinutes: 60, run: forgetOldResets },
    { name: 'forgetting expired sessions', everyMinutes: 60, run: forgetExpiredSessions },
    { name: 'forgetting old invites', everyMinutes: 60, run: forgetOldInvites },
  ],
};
