// The trigger `within_cap` refuses any insert of plants or photos past a cap. This puts its refusal into words.
import { type Message, msg } from '../../contract/message';
import type { Context } from '../context';
import { forbidden, propertyOf } from '../errors';
import { onlyRow, prepared, sql } from './sql';

type Counted = 'plants' | 'photo-bytes';

/** What the SQL function `cap_passed` gives. */
interface PassedCap {
  counted: Counted;
  most: number;
  owner: string;
}

function wordingOf({ counted, most, owner }: PassedCap): Message {
  return counted === 'plants'
    ? msg(
        '{owner} may keep up to {most, plural, one {# plant} other {# plants}} on this server, and this would be more. Delete some, or ask an administrator to raise the limit',
        { owner, most },
      )
    : msg(
        '{owner} may keep up to {most, number} MB of photos on this server, and this would be more. Delete some, or ask an administrator to raise the limit',
        { owner, most },
      );
}

/** Undefined if the error is not the trigger's. */
export function capRefusalIn(error: unknown): Message | undefined {
  const detail = propertyOf(error, 'constraint') === 'within_cap' && propertyOf(error, 'detail');
  return detail ? wordingOf(JSON.parse(detail) as PassedCap) : undefined;
}

/** What the trigger would say to `extra` more in this collection. Undefined if there is room. */
export async function lackOfRoom(
  ctx: Context,
  collectionId: string,
  counted: Counted,
  extra: number,
): Promise<Message | undefined> {
  const asking = prepared(sql`SELECT cap_passed(${collectionId}, ${counted}, ${extra}) AS passed`);
  const { passed } = await onlyRow<{ passed: PassedCap | null }>(ctx, asking);
  return passed ? wordingOf(passed) : undefined;
}

/** For refusing before slow work, and for growth that is not an insert. */
export async function requireRoom(...asked: Parameters<typeof lackOfRoom>): Promise<void> {
  const refusal = await lackOfRoom(...asked);
  if (refusal) throw forbidden(refusal);
}
