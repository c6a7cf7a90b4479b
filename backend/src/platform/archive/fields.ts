// What the fields of an archive's records may hold.
import { FormatRegistry, type TSchema, type TString, Type } from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { CARE_LIMITS } from '../../contract/care';
import { atMost, type Check, checks, firstOf } from '../../contract/checks';
import { readDay } from '../../contract/days';
import { MAX_COUNT } from '../../contract/limits';
import { type Message, msg } from '../../contract/message';
import { isUuid } from '../access';
import { Nullable } from '../http/route';

export function formatted(format: string, holds: (text: string) => boolean): TString {
  FormatRegistry.Set(format, holds);
  return Type.String({ format });
}
const checksByFormat = new Map<unknown, Check>();

export function passing(format: string, check: Check): TString {
  checksByFormat.set(format, check);
  return formatted(format, (text) => !check(text));
}
export const checked = (name: keyof typeof checks): TString => passing(name, checks[name]);
export const among = <T extends string>(values: readonly T[]): ReturnType<typeof Type.Enum<T, Record<string, T>>> =>
  Type.Enum(Object.fromEntries(values.map((value) => [value, value])));

export const Id = formatted('id', (text) => isUuid(text) && text === text.toLowerCase());
/** Made of several ranks, each with a limit of its own. */
export const BotanicalName = passing('botanical name', firstOf(atMost(1000, msg('Name too long'))));
export const Day = formatted('day', (text) => readDay(text) === text);
/** Leaves room for counting onwards and for time zones, within years of four digits. */
const isInRange = (text: string): boolean => text >= '1800' && text < '9000';
export const CareDay = formatted('care day', (text) => readDay(text) === text && isInRange(text));
export const Instant = formatted(
  'instant',
  (text) => readDay(text) !== undefined && isInRange(text) && !Number.isNaN(Date.parse(text)),
);
export const Count = Type.Integer({ minimum: 0, maximum: MAX_COUNT.quantity });
export const Interval = Nullable(Type.Integer({ minimum: 1, maximum: CARE_LIMITS.everyDays }));
export const Tags = Type.Array(checked('tag'), { maxItems: MAX_COUNT.tags });

/** Names the first field of a record that breaks its rules, and says why in a form's words where there are some. */
export function complaintAbout(schema: TSchema, record: unknown): Message {
  const outer = Value.Errors(schema, record).First();
  // A field that may be null has its own fault inside.
  const fault = outer?.errors[0]?.First() ?? outer;
  const reason = typeof fault?.value === 'string' && checksByFormat.get(fault.schema['format'])?.(fault.value);
  const field = outer?.path.slice(1) ?? '';
  return reason ? msg('{field} is not valid ({reason})', { field, reason }) : msg('{field} is not valid', { field });
}
