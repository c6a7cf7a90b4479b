// Growstuff's plantings.csv, seeds.csv and harvests.csv. `Id`, `Garden` and `Crop` hold its own record numbers.
import type { ImportField } from '../../contract/imports';
import type { PlantStatus } from '../../contract/vocabulary';

const FIELDS = new Map<string, ImportField>([
  ['Crop name', 'commonName'],
  ['Garden name', 'location'],
  ['Quantity', 'quantity'],
  ['Date planted', 'plantedDate'],
  ['Plant before', 'sowBy'],
  ['Description', 'notes'],
]);

export interface KnownFormat {
  fields: ImportField[];
  /** For a row that has no status of its own. */
  statusOf: (texts: string[]) => PlantStatus | undefined;
}

export const isGrowstuff = (headings: string[]): boolean => headings.includes('Growstuff url');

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
