// A plant keeps each of its own values as it was typed. The field says how to read it, so a change of kind loses nothing.
import { checks } from './checks';
import { groupBy } from './groups';
import { keysOf } from './keys';
import { msg } from './message';
import type { DateOrder, DecimalMark } from './notation';
import { readPartialDate, spanOf } from './partial-dates';
import { foldText } from './text';

export const FIELD_KIND_LABELS = {
  TEXT: msg('Text'),
  NUMBER: msg('Number'),
  MONEY: msg('Money'),
  DATE: msg('Date'),
  YES_NO: msg('Yes or no'),
  CHOICE: msg('Choice'),
  LINK: msg('Link'),
} as const;
export type FieldKind = keyof typeof FIELD_KIND_LABELS;
export const FIELD_KINDS = keysOf(FIELD_KIND_LABELS);

/** How a field's values are read. */
export interface FieldFormat {
  kind: FieldKind;
  /** Of a number, such as `cm`, or the currency of money. */
  unit?: string | null;
  choices?: readonly string[];
  /** These settle only what could be read either way, such as `1.500` and `03/04/2024`. */
  decimalMark?: DecimalMark | null;
  dateOrder?: DateOrder | null;
}

export interface NamedValue {
  name: string;
  value: string;
}

export function readYesNo(text: string): boolean | undefined {
  const word = foldText(text);
  if (/^(?:yes|y|true|1|x|✓|✔|ja|oui|si|sim|wahr|vrai)$/.test(word)) return true;
  return /^(?:no|n|false|0|nein|non|nao|nee|falsch|faux)$/.test(word) ? false : undefined;
}

const AMOUNT =
  /^([-−+]?) ?(\p{Sc}|[A-Z]{1,3}\p{Sc}?|kr\.?)? ?([-−]?)(\d[\d.,'’ ]*?|[.,]\d+)(?:[.,]-)? ?([^\d\s.,'’+?-]\D{0,19})?$/u;
const GROUPED = /^[1-9]\d{0,2}(?:([., '’])\d{3})(?:\1\d{3})*$/;
const CURRENCY = /^(?:[A-Z]{0,2}\p{Sc}|[A-Z]{3}|kr\.?|zł|Kč|[Ee]uros?)$/u;
const SIGN_OF: Record<string, string> = { eur: '€', euro: '€', euros: '€', usd: '$', us$: '$', gbp: '£' };

const isCurrency = (unit: string): boolean => CURRENCY.test(unit);
const unitKey = (unit: string): string => SIGN_OF[foldText(unit)] ?? foldText(unit).replace(/\.$/, '');

function readDigits(digits: string, mark: DecimalMark): number | undefined {
  const [, whole = digits, separator, fraction = ''] = /^(.*)([.,])(\d+)$/.exec(digits) ?? [];
  const isOnlyMark = /^\d+$/.test(whole);
  const groupsThousands = GROUPED.test(digits) && !(isOnlyMark && separator === (mark === 'comma' ? ',' : '.'));
  if (groupsThousands) return Number(digits.replace(/\D/g, ''));
  if (!/^\d*$/.test(whole) && !(GROUPED.test(whole) && !whole.includes(separator ?? '.'))) return undefined;
  return Number(`0${whole.replace(/\D/g, '')}.${fraction}`);
}

/** Reads `9,50 €`, `$1,200` or `12 cm`. */
export function readAmount(text: string, mark?: DecimalMark | null): { amount: number; unit?: string } | undefined {
  const found = text.length < 60 ? AMOUNT.exec(text.trim().replace(/\s+/g, ' ')) : null;
  const [, sign = '', before, innerSign = '', digits = '', after] = found ?? [];
  if (!found || (before && (after !== undefined || !isCurrency(before)))) return undefined;
  const amount = readDigits(digits.trim(), mark ?? 'point');
  if (amount === undefined || amount >= 1e15) return undefined;
  return { amount: /[-−]/.test(sign + innerSign) ? 0 - amount : amount, unit: before ?? after };
}

/** The currency that most of these values name, or the unit that more than half of them do. */
export function usualUnit(kind: FieldKind, texts: readonly string[]): string | undefined {
  const isMoney = kind === 'MONEY';
  const units = texts.flatMap((text) => readAmount(text)?.unit ?? []).filter((unit) => isCurrency(unit) === isMoney);
  const [commonest = []] = [...groupBy(units, unitKey).values()].sort((a, b) => b.length - a.length);
  return isMoney || commonest.length > texts.length / 2 ? commonest[0] : undefined;
}

/** An amount in another unit does not fit, since it could not be added up with the rest. */
function amountIn({ kind, unit, decimalMark }: FieldFormat, text: string): number | undefined {
  const found = readAmount(text, decimalMark);
  if (!found?.unit) return found?.amount;
  const suits = unit ? unitKey(unit) === unitKey(found.unit) : kind === 'MONEY' && isCurrency(found.unit);
  return suits ? found.amount : undefined;
}

/** The least and the most that a value stands for, if it is of a kind that is compared as numbers, and fits. */
export function spanIn(field: FieldFormat, text: string): [from: number, to: number] | undefined {
  const { kind } = field;
  if (kind === 'DATE') {
    const date = readPartialDate(text, field.dateOrder);
    return date ? spanOf(date) : undefined;
  }
  const value = kind === 'YES_NO' ? readYesNo(text) : isAmount(kind) ? amountIn(field, text) : undefined;
  return value === undefined ? undefined : [Number(value), Number(value)];
}

export const isAmount = (kind: FieldKind): boolean => kind === 'NUMBER' || kind === 'MONEY';
export const isWords = (kind: FieldKind): boolean => kind === 'TEXT' || kind === 'CHOICE' || kind === 'LINK';

/** False for a value that stays as text, and is marked. */
export function fits(field: FieldFormat, text: string): boolean {
  if (field.kind === 'TEXT' || !text.trim()) return true;
  if (field.kind === 'LINK') return !checks.website(text.trim());
  if (field.kind !== 'CHOICE') return spanIn(field, text) !== undefined;
  const wanted = foldText(text);
  return field.choices?.some((choice) => foldText(choice) === wanted) ?? false;
}

/** A plant may have two values of one name, and then the first is the field's. */
export const valueNamed = (values: readonly NamedValue[], name: string): string | undefined =>
  values.find((each) => each.name === name && each.value.trim())?.value;

/** Sets one of a plant's own values, or with no text takes it away. */
export function withFieldValue(values: readonly NamedValue[], name: string, text: string | null): NamedValue[] {
  const copy = values.map((each) => ({ name: each.name, value: each.value }));
  const at = copy.findIndex((each) => each.name === name);
  const given = text?.trim() ? [{ name, value: text }] : [];
  return at < 0 ? [...copy, ...given] : copy.toSpliced(at, 1, ...given);
}
