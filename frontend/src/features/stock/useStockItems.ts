import type { StockOutcome } from '@contract/stock-takes';
import { useEffect, useState } from 'react';
import { isOfKind, type Unsent, useUnsent } from '../../lib/offline/outbox';
import { arrivals } from '../../lib/offline/sending';
import type { StockItemFaceFragment, StockReportFaceFragment } from './stock.generated';

export type Item = StockItemFaceFragment;
type Places = StockReportFaceFragment['places'];

/** Gives the test of whether a location is another, or inside it. */
export function insideOf(places: Places): (id: string | null, outerId: string) => boolean {
  const parentOf = new Map(places.map(({ locationId, parentId }) => [locationId, parentId]));
  const isInside = (id: string | null, outerId: string): boolean =>
    id !== null && (id === outerId || isInside(parentOf.get(id) ?? null, outerId));
  return isInside;
}

/** The report's plants, with what this phone has seen and the report does not have yet. */
export function useStockItems(stockTakeId: string, report: StockReportFaceFragment): Item[] {
  // What has arrived is out of the outbox, but in the report only once that has been renewed.
  const [since, setSince] = useState({ report, arrived: [] as Array<Unsent<'sighting'>> });
  if (since.report !== report) setSince({ report, arrived: [] });
  useEffect(() => {
    const watching = arrivals.subscribe(({ unsent }) => {
      if (isOfKind('sighting')(unsent)) setSince((was) => ({ ...was, arrived: [...was.arrived, unsent] }));
    });
    return (): void => watching.unsubscribe();
  }, []);

  const isInside = insideOf(report.places);
  const items = new Map(report.items.map((item) => [item.plantId, item]));
  for (const { work, refusal } of [...since.arrived, ...useUnsent('sighting')]) {
    if (work.stockTakeId !== stockTakeId || refusal || !Array.isArray(work.plants)) continue;
    for (const item of work.plants.flatMap((id) => items.get(id) ?? [])) {
      if (work.isFound === false && item.outcome !== 'UNCHECKED') continue;
      const isInPlace = !work.locationId || isInside(item.locationId, work.locationId);
      let outcome: StockOutcome = isInPlace ? 'FOUND' : 'ELSEWHERE';
      if (!work.isFound) outcome = work.isFound === null ? 'UNCHECKED' : 'MISSING';
      items.set(item.plantId, { ...item, outcome, foundInId: work.isFound ? work.locationId : null });
    }
  }
  return [...items.values()];
}
