import { MAX_COUNT } from '../../contract/limits';
import type { DecimalMark } from '../../contract/notation';

/** `1.500` or `1,500`. */
export const EITHER_WAY = /^[1-9]\d{0,2}(?:[.,]\d{3}){1,2}$/;
/** `4,50` or `£4.50`. */
const FRACTION = /^\p{Sc}? ?\d+([.,])\d\d? ?[\p{Sc}%]?$/u;
const GROUPED = /^[1-9]\d{0,2}(?:[., '’\u00a0\u202f]\d{3})+$/;

export function readQuantity(text: string, mark: DecimalMark): number | undefined {
  // With one or two digits after it, either mark is a decimal one.
  const whole = text.replace(/[.,]00?$/, '');
  const [units = '', fraction = '0', more] = whole.split(mark === 'point' ? '.' : ',');
  if (more !== undefined || !/^0+$/.test(fraction) || !(/^\d+$/.test(units) || GROUPED.test(units))) return undefined;
  const count = Number(units.replace(/\D/g, ''));
  return count <= MAX_COUNT.quantity ? count : undefined;
}

/** Plants are counted whole, so a mark that repeats or leaves a remainder groups thousands. Failing that, the file's fractions tell. */
export function guessDecimalMark(quantities: string[], others: string[]): DecimalMark {
  const unclear = quantities.filter((cell) => EITHER_WAY.test(cell));
  const fractions = others.flatMap((cell) => FRACTION.exec(cell)?.[1] ?? []);
  const grouped =
    unclear.find((cell) => !/^\d+[.,]000$/.test(cell)) ?? (fractions.length === 0 ? unclear[0] : undefined);
  if (grouped) return grouped.includes('.') ? 'comma' : 'point';
  return fractions.filter((mark) => mark === ',').length > fractions.length / 2 ? 'comma' : 'point';
}
