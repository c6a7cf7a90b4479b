// Growstuff's plantings.csv, seeds.csv and harvests.csv. `Id`, `Garden` and `Crop` hold its own record numbers.
import type { Day } from '../../contract/days';
import type { ImportField } from '../../contract/imports';
import { MAX_COUNT } from '../../contract/limits';
import type { PlantStatus } from '../../contract/vocabulary';
import type { CollectionContext } from '../../platform/context';
import type { Plan } from '../imports/plan';
import type { FileRecord } from '../imports/write';
import { type EntryDraft, insertEntries } from '../journal/journal-store';
import { readTypedDay } from './dates';

const FIELDS = new Map<string, ImportField>([
  ['Crop name', 'commonName'],
  ['Garden name', 'location'],
  ['Quantity', 'quantity'],
  ['Date planted', 'plantedDate'],
  ['Description', 'notes'],
]);

export interface KnownFormat {
  fields: ImportField[];
  /** For a row that has no status of its own. */
  statusOf: (texts: string[]) => PlantStatus | undefined;
}

const isGrowstuff = (headings: string[]): boolean => headings.includes('Growstuff url');

export function growstuffFormat(headings: string[]): KnownFormat | undefined {
  if (!isGrowstuff(headings)) return undefined;
  const [areSeeds, areHarvests] = [headings.includes('Plant before'), headings.includes('Date harvested')];
  const finished = headings.indexOf('Finished');
  return {
    // A harvest's quantity counts what was picked, not plants.
    fields: headings.map((heading) =>
      areHarvests && heading === 'Quantity' ? 'extra' : (FIELDS.get(heading) ?? 'extra'),
    ),
    statusOf(texts) {
      if (areSeeds) return 'SEED';
      return areHarvests || texts[finished]?.toLowerCase() === 'true' ? 'FINISHED' : undefined;
    },
  };
}

/** Puts each harvest in the journal of the plant that its row adds, so that it counts among the yields. */
export async function logHarvests(
  ctx: CollectionContext,
  { additions }: Plan,
  file: FileRecord,
  today: Day,
): Promise<void> {
  const { headings = [], cellsOf } = file;
  if (!isGrowstuff(headings)) return;
  const entries = additions.flatMap(({ id: plantId, incoming }): EntryDraft[] => {
    const cells = cellsOf?.(incoming.row ?? 0) ?? [];
    const cell = (heading: string): string => cells[headings.indexOf(heading)] ?? '';
    const date = readTypedDay(cell('Date harvested'), undefined);
    if (!date || date > today) return [];
    const [weight, count] = [Number(cell('Si weight')), cell('Unit') === 'individual' ? Number(cell('Quantity')) : 0];
    const [amount, unit] = weight > 0 ? [weight, 'KG' as const] : [count, 'COUNT' as const];
    const size = amount > 0 && amount <= MAX_COUNT.quantity ? { amount, unit } : {};
    return [{ collectionId: ctx.collectionId, plantId, kind: 'HARVEST', date, ...size }];
  });
  await insertEntries(ctx, entries);
}
