import { msg } from './message';

export const LABEL_LIMITS = { labels: 5000, copies: 100, offset: 10 } as const;

export const TOO_MANY_LABELS = msg('At most {most, number} labels can be printed at once', {
  most: LABEL_LIMITS.labels,
});

/** What can stand beside the code, in the order of printing. */
export const LABEL_FIELDS = [
  'NAME',
  'BOTANICAL_NAME',
  'COMMON_NAME',
  'FAMILY',
  'NUMBER',
  'PLANTED_DATE',
  'LOCATION',
  'SOURCE',
  'PUBLIC_NOTE',
] as const;
export type LabelField = (typeof LABEL_FIELDS)[number];

export const DEFAULT_LABEL_FIELDS: readonly LabelField[] = ['NAME', 'BOTANICAL_NAME', 'NUMBER'];

/** Says how many pages a label PDF will have, before they arrive. */
export const PAGE_COUNT_HEADER = 'X-Page-Count';

/** True of an address that means "this device", which on a phone is the phone. */
export function isLocalAddress(url: string): boolean {
  return /^(?:(?:.+\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(url).hostname);
}
