// Values as their reader would write them, on screen and on a published list.
import { type FieldFormat, readAmount, spanIn } from './fields';
import { keysOf } from './keys';
import { msg, type Say } from './message';
import { formatPartialDate, readPartialDate } from './partial-dates';
import { PLANT_STATUS_LABELS } from './vocabulary';

/** Making one costs far more than using it, and a table has hundreds of amounts. */
const moneyFormats = new Map<string, Intl.NumberFormat>();
const MOST_FORMATS = 100;

/** Where the reader's language puts a currency's sign, with this one in its place. */
function formatMoney(amount: number, currency: string | null | undefined, locale: string): string {
  const format = moneyFormats.get(locale) ?? new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' });
  if (moneyFormats.size < MOST_FORMATS) moneyFormats.set(locale, format);
  const sign = currency && currency.length > 1 ? `${currency}\u00a0` : (currency ?? '');
  return format
    .formatToParts(amount)
    .map(({ type, value }) => (type === 'currency' ? sign : value))
    .join('')
    .trim();
}

export function formatAmount({ kind, unit }: FieldFormat, amount: number, locale: string): string {
  if (kind === 'MONEY') return formatMoney(amount, unit, locale);
  return [amount.toLocaleString(locale, { maximumFractionDigits: 6, useGrouping: amount >= 10_000 }), unit]
    .filter(Boolean)
    .join('\u00a0');
}

/** A value that does not fit is shown as it was typed. `key` is that of a built-in column. */
export function formatCell(
  say: Say,
  { key, format }: { key?: string; format: FieldFormat },
  text: string,
  locale: string,
): string {
  const status = key === 'status' && keysOf(PLANT_STATUS_LABELS).find((each) => each === text);
  if (status) return say(PLANT_STATUS_LABELS[status]);
  const [number] = spanIn(format, text) ?? [];
  if (number === undefined) return text;
  if (format.kind === 'YES_NO') return say(number ? msg('Yes') : msg('No'));
  if (format.kind === 'DATE') return formatPartialDate(readPartialDate(text, format.dateOrder) ?? '', locale);
  return formatAmount({ ...format, unit: format.unit ?? readAmount(text)?.unit }, number, locale);
}
