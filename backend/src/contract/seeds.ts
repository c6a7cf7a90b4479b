// What a packet holds, and whether its seed can still be trusted.
import { type Day, daysBetween } from './days';
import { readAmount } from './fields';
import { MAX_COUNT } from './limits';
import { msg } from './message';
import type { DateOrder, DecimalMark } from './notation';
import { type PartialDate, readPartialDate, spanOf } from './partial-dates';
import { foldText } from './text';
import { UNITS } from './units';

/** A count of seeds such as `40`, or a weight such as `2.5 g`. A packet with none holds just "some". */
export type Stock = string;

export const PACKET_YEARS = { min: 1900, max: 2199 } as const;
export const NOT_A_STOCK = msg('Enter a number of seeds, such as 40, or a weight, such as 2.5 g');
export const NOT_A_YEAR = msg('Enter a year, such as 2025');

const ROUGHLY = /^(?:~|(?:ca?|circa|about|approx)\b\.?) ?/;
const SOME = /^(?:|some|yes|etwas|un peu|algunas|algumas|wat)$/;
const NONE = /^(?:none|empty|used up|leer|vide|vacio|vazio|leeg)$/;
const SEEDS = /^(?:|seeds?|pcs|korn|samen|stk|graines?|semillas?|sementes?|zaden|semi)$/;
const GRAMS_IN: Array<[RegExp, number]> = [
  [/^(?:gr?|gram(?:me?)?s?|gramas?|gramos?)$/, 1],
  [/^kg$/, UNITS.KG.size],
  [/^oz$/, UNITS.OZ.size],
  [/^lbs?$/, UNITS.LB.size],
];

export const isWeighed = (stock: Stock): boolean => stock.endsWith('g');
export const amountOf = (stock: Stock): number => parseFloat(stock);
export const isUsedUp = (stock: Stock | null): boolean => stock !== null && amountOf(stock) === 0;

/** Two decimals at most, since three could be taken for thousands. */
export function stockOf(amount: number, inGrams: boolean): Stock {
  const kept = Math.min(amount, MAX_COUNT.quantity);
  return inGrams ? `${Math.round(kept * 100) / 100} g` : String(kept);
}

/** Reads "40", "ca. 200 seeds" or "2,5 g". Null for "some", and undefined for what is no stock. */
export function readStock(text: string, mark?: DecimalMark): Stock | null | undefined {
  const typed = foldText(text.slice(0, 100)).replace(ROUGHLY, '');
  if (SOME.test(typed)) return null;
  if (NONE.test(typed)) return '0';
  const found = readAmount(typed, mark);
  if (!found || found.amount < 0) return undefined;
  const unit = found.unit?.replace(/\.$/, '') ?? '';
  const grams = GRAMS_IN.find(([words]) => words.test(unit))?.[1];
  const amount = found.amount * (grams ?? 1);
  const fits = amount <= MAX_COUNT.quantity && (grams !== undefined || (SEEDS.test(unit) && Number.isInteger(amount)));
  return fits ? stockOf(amount, grams !== undefined) : undefined;
}

/** A stock is an estimate, so sowing more than it says empties it and is no fault. */
export function takeFrom(stock: Stock, sown: { seeds: number; grams: number }): { left: Stock; taken: Stock } {
  const inGrams = isWeighed(stock);
  const taken = stockOf(Math.min(amountOf(stock), inGrams ? sown.grams : sown.seeds), inGrams);
  return { left: stockOf(amountOf(stock) - amountOf(taken), inGrams), taken };
}

/** A stock that has since been given in another way stays as it is. */
export function giveBack(stock: Stock, taken: Stock): Stock {
  const inGrams = isWeighed(stock);
  return inGrams === isWeighed(taken) ? stockOf(amountOf(stock) + amountOf(taken), inGrams) : stock;
}

/** As `readPartialDate`, and also the `12/27` that packets are stamped with. */
export const readSowBy = (text: string, order?: DateOrder | null): PartialDate | undefined =>
  readPartialDate(text.replace(/^\s*(\d\d?)\/(\d\d)\s*$/, '$1/20$2'), order);

export function readPacketYear(text: string): number | undefined {
  const year = /^\s*\d{4}\s*$/.test(text) ? Number(text) : 0;
  return year >= PACKET_YEARS.min && year <= PACKET_YEARS.max ? year : undefined;
}

/** What is raised from a packet is not called "packet". */
export const cropNameOf = (packetName: string): string =>
  packetName.replace(/(?: (?:seeds?|packet)){1,2}$/i, '') || packetName;

export const PACKET_CHOICES = ['THIS_WEEK', 'OLD', 'USED_UP'] as const;
export type PacketChoice = (typeof PACKET_CHOICES)[number];

export const SHORTAGES = ['NO_PACKET', 'USED_UP', 'OLD', 'TOO_FEW'] as const;
export type Shortage = (typeof SHORTAGES)[number];

export const FRESHNESS = ['FRESH', 'OLD', 'PASSED_TEST', 'FAILED_TEST', 'UNKNOWN'] as const;
export type Freshness = (typeof FRESHNESS)[number];
export const isOld = (freshness: Freshness): boolean => freshness === 'OLD' || freshness === 'FAILED_TEST';

const PASS_RATE = 0.5;
const DAYS_A_PASS_HOLDS = 365;

interface Aging {
  sowBy: PartialDate | null;
  packetYear: number | null;
  acquiredDate: PartialDate | null;
  /** The crop's usual seed life, in years. */
  seedLife: number | null | undefined;
  /** The latest germination test that has been counted. */
  test: { sownOn: Day; rate: number } | null | undefined;
}

export function freshnessOf({ sowBy, packetYear, acquiredDate, seedLife, test }: Aging, today: Day): Freshness {
  if (test && test.rate < PASS_RATE) return 'FAILED_TEST';
  if (test && daysBetween(test.sownOn, today) <= DAYS_A_PASS_HOLDS) return 'PASSED_TEST';
  if (sowBy) return spanOf(sowBy)[1] < spanOf(today)[0] ? 'OLD' : 'FRESH';
  const year = packetYear ?? (acquiredDate && parseInt(acquiredDate));
  if (!year || seedLife == null) return 'UNKNOWN';
  return year + seedLife < parseInt(today) ? 'OLD' : 'FRESH';
}
