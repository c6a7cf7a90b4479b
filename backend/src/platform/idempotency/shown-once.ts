// A secret that is shown once is left out of a stored answer. A repeat of the write gets a new one in its place.
import type { Context } from '../context';
import { type EntityOf, tableOf } from '../database/records';
import { firstRow, raw, sql } from '../database/sql';
import { digestOf, randomToken } from '../secrets';
import type { SecretStub } from './answered-write.entity';

export interface Secret<Ref> {
  text: string;
  /** What leads to the secret's record. It is stored as JSON. */
  ref: Ref;
}

/** Ends the lost secret and makes another, unless it has been revoked. */
type Renewal<Ref> = (ctx: Context, lost: Ref) => Promise<Secret<Ref> | undefined>;

const renewals = new Map<string, Renewal<unknown>>();

export async function renewSecret(ctx: Context, { kind, ref }: SecretStub): Promise<Secret<unknown> | undefined> {
  return renewals.get(kind)?.(ctx, ref);
}

/** Declares a kind of secret. Pass each one through the function that this gives, on its way into an answer. */
export function shownOnce<Ref>(kind: string, renew: Renewal<Ref>): (ctx: Context, secret: Secret<Ref>) => string {
  renewals.set(kind, (ctx, lost) => renew(ctx, lost as Ref));
  return (ctx, secret) => {
    ctx.keyedWrite?.secrets.push({ kind, ...secret });
    return secret.text;
  };
}

/** Makes the random tokens whose digests a column holds. The caller stores the digest. */
export function tokenMaker<T extends object>(
  entity: EntityOf<T>,
  property: keyof T & string,
  prefix = '',
): (ctx: Context) => { token: string; digest: string } {
  function fresh(): Secret<string> {
    const text = prefix + randomToken();
    return { text, ref: digestOf(text) };
  }
  const show = shownOnce<string>(`${entity.name}.${property}`, async (ctx, lost) => {
    const secret = fresh();
    const column = raw(`"${ctx.db.dataSource.getMetadata(entity).findColumnWithPropertyName(property)?.databaseName}"`);
    const replacing = sql`UPDATE ${tableOf(ctx, entity)} SET ${column} = ${secret.ref} WHERE ${column} = ${lost} RETURNING 1`;
    return (await firstRow(ctx, replacing)) ? secret : undefined;
  });
  return (ctx) => {
    const secret = fresh();
    return { token: show(ctx, secret), digest: secret.ref };
  };
}
