import { msg } from '../../contract/message';
import { requireShared } from '../../platform/access';
import { sql } from '../../platform/database/sql';
import { operation } from '../../platform/operation';
import { containsWords, fetchPage, type Page, SearchArgs } from '../../platform/paging';
import { endLapsedGrants } from '../collections/lapsed-grants';
import { rowsIn } from '../totals/counts';
import { UpdateUserInput } from './account.inputs';
import { requireAnotherAdmin } from './administrators';
import { issueResetLink, type IssuedLink } from './password-reset.service';
import { Session } from './session.entity';
import { User } from './user.entity';

export const listUsers = operation(
  { access: 'admin', input: SearchArgs },
  (ctx, args: SearchArgs): Promise<Page<User>> => {
    const { search } = args;
    const from = sql`FROM account WHERE ${containsWords(sql`search_text`, search)}`;
    const countAll = search ? undefined : (): Promise<number> => rowsIn(ctx, 'account');
    return fetchPage(ctx, { select: sql`*`, from, orderBy: sql`username COLLATE human, id`, countAll }, args);
  },
);

export const updateUser = operation(
  { access: 'admin', writes: true, input: UpdateUserInput },
  async (ctx, id: string, changes: UpdateUserInput): Promise<User> => {
    const user = await requireShared(ctx, User, id, msg('User not found'));
    if (changes.isAdmin === false || changes.isDisabled) await requireAnotherAdmin(ctx, user.id);
    await ctx.db.save(User, { id: user.id, ...changes });
    if (changes.isDisabled) await ctx.db.delete(Session, { userId: user.id });
    await endLapsedGrants(ctx, user.id);
    return Object.assign(user, changes);
  },
);

export const createResetLink = operation(
  { access: 'admin', writes: true },
  async (ctx, userId: string): Promise<IssuedLink> =>
    issueResetLink(ctx, await requireShared(ctx, User, userId, msg('User not found'))),
);
