import { type FieldFormat, readAmount, readYesNo, spanIn } from '@contract/fields';
import { formatPartialDate, readPartialDate } from '@contract/partial-dates';
import { t } from '@lingui/core/macro';

/** Where the reader's language puts a currency's sign, with this one in its place. */
export function formatMoney(amount: number, currency: string | null | undefined): string {
  const parts = new Intl.NumberFormat(undefined, { style: 'currency', currency: 'EUR' }).formatToParts(amount);
  const sign = currency && currency.length > 1 ? `${currency}\u00a0` : (currency ?? '');
  return parts
    .map(({ type, value }) => (type === 'currency' ? sign : value))
    .join('')
    .trim();
}

export function formatAmount({ kind, unit }: FieldFormat, amount: number): string {
  if (kind === 'MONEY') return formatMoney(amount, unit);
  return [amount.toLocaleString(undefined, { maximumFractionDigits: 6, useGrouping: amount >= 10_000 }), unit]
    .filter(Boolean)
    .join('\u00a0');
}

/** A value as the reader would write it. One that does not fit is shown as it was typed. */
export function formatValue(field: FieldFormat, text: string): string {
  const [number] = spanIn(field, text) ?? [];
  if (number === undefined) return text;
  if (field.kind === 'YES_NO') return readYesNo(text) ? t`Yes` : t`No`;
  if (field.kind === 'DATE') return formatPartialDate(readPartialDate(text, field.dateOrder) ?? '');
  return formatAmount({ ...field, unit: field.unit ?? readAmount(text)?.unit }, number);
}

export const misfitWords = ({ kind, unit }: FieldFormat): string =>
  ({
    TEXT: '',
    NUMBER: unit ? t`Not a number in ${unit}, so it stays as text` : t`Not a number, so it stays as text`,
    MONEY: unit ? t`Not an amount in ${unit}, so it stays as text` : t`Not an amount, so it stays as text`,
    DATE: t`Not a date, so it stays as text`,
    YES_NO: t`Neither yes nor no, so it stays as text`,
    CHOICE: t`Not one of the choices, so it stays as text`,
    LINK: t`Not a web address, so it stays as text`,
  })[kind];
