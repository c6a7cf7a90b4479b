import { formatName } from '../../contract/botanical-name';
import type { PreviewRow } from '../../contract/imports';
import type { Verdict } from '../../contract/names';
import { PATH_SEPARATOR } from '../locations/location-tree';
import type { Incoming } from './plan';

const PREVIEW_ROWS = 20;

export type Previewed = Incoming & { row: number; verdict: Verdict };

export const previewOf = (plants: readonly Previewed[]): PreviewRow[] =>
  plants.slice(0, PREVIEW_ROWS).map(({ row, values, taxon, verdict, source, location }) => ({
    row,
    displayName: values().displayName,
    botanicalName: taxon ? formatName(taxon) : null,
    verdict,
    plantedDate: values().plantedDate ?? null,
    plantedAbout: values().plantedAbout ?? null,
    location: location?.join(PATH_SEPARATOR) ?? null,
    source: source?.name ?? null,
  }));
