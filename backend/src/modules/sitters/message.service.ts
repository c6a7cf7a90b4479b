import { msg } from '../../contract/message';
import { ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { allOf, firstRow, rows, sql } from '../../platform/database/sql';
import { onOneInstance } from '../../platform/database/transaction';
import { sayIn } from '../../platform/language';
import { fetchLongPage, type Ordering } from '../../platform/long-lists';
import { type Claim, type Mail, sendOrGiveUp } from '../../platform/mail';
import { operation } from '../../platform/operation';
import type { Page } from '../../platform/paging';
import { languageOfUser, type User } from '../accounts/user.entity';
import { oneLine } from '../reminders/reminded-tasks';
import { SitterMessage } from './sitter.entity';
import { SitterMessageArgs } from './sitter.inputs';

const ownedMessages = ownedRecords(SitterMessage, msg('Message not found'));

const NEWEST_FIRST: Ordering = [
  ['sent_at', 'DESC'],
  ['id', 'ASC'],
];

export const listSitterMessages = operation(
  { access: 'EDITOR', input: SitterMessageArgs },
  (ctx, args: SitterMessageArgs): Promise<Page<SitterMessage>> => {
    const where = allOf([sql`collection_id = ${ctx.collectionId}`, args.unread && sql`NOT is_read`]);
    return fetchLongPage(ctx, SitterMessage, { where, ordering: NEWEST_FIRST }, args);
  },
);

export const markSitterMessageRead = operation(
  { access: 'account', writes: true },
  async (ctx, id: string): Promise<SitterMessage> => {
    const message = await ownedMessages.one(ctx, id, 'EDITOR');
    await ctx.db.update(SitterMessage, message.id, { isRead: true });
    return Object.assign(message, { isRead: true });
  },
);

interface Unmailed extends SitterMessage, Pick<User, 'language' | 'appLanguage'> {
  name: string;
  /** Of the link's maker. Null once the link is revoked, since they may have lost the right to read it. */
  email: string | null;
}

function mailOf({ config }: Context, to: string, { name, text, collectionId, ...reader }: Unmailed): Mail {
  const say = sayIn(languageOfUser(reader));
  const url = `${config.publicUrl}/sharing?collection=${collectionId}`;
  return {
    to,
    subject: oneLine(say(msg('Sprigbook: a message from {name}', { name }))),
    text: `${text}\n\n${say(msg('{name} sent this from your sitter’s link, and will not see a reply to this email: {url}', { name, url }))}\n`,
  };
}

/** Someone who is away does not open the app, so each message also goes by mail to whoever made the link. */
export function mailSitterMessages(ctx: Context): Promise<void> {
  return onOneInstance(ctx, "sitters' messages", async () => {
    const waiting = await rows<Unmailed>(
      ctx,
      sql`SELECT message.*, link.name, email, language, app_language FROM sitter_message AS message
          JOIN sitter_link AS link ON link.id = link_id
          LEFT JOIN account ON account.id = link.created_by_id AND revoked_at IS NULL
          WHERE NOT is_mailed ORDER BY sent_at`,
    );
    for (const message of waiting) {
      if (ctx.background.isStopping) return;
      const { id, email } = message;
      const taking = sql`UPDATE sitter_message SET is_mailed = true WHERE id = ${id} AND NOT is_mailed RETURNING id`;
      const claim: Claim = {
        take: async () => (await firstRow(ctx, taking)) !== undefined,
        giveBack: () => ctx.db.update(SitterMessage, id, { isMailed: false }),
      };
      await (email ? sendOrGiveUp(ctx, mailOf(ctx, email, message), claim) : claim.take());
    }
  });
}
