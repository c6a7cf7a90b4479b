import { CUSTOM_STOCK, isStockId, placesOn, type Sheet, sheetProblem, stockOf } from '../../contract/label-stock';
import { LABEL_LIMITS, TOO_MANY_LABELS } from '../../contract/labels';
import { msg } from '../../contract/message';
import { AppError, invalid } from '../../platform/errors';
import type { Offset } from './drawing/pdf';
import type { LabelRunInput, LabelStockInput } from './label.inputs';

/** One label of a run, before anything is looked up. A blank has no id yet. */
export interface Wanted {
  kind: 'plant' | 'source' | 'gift' | 'blank';
  id: string;
}

export function sheetOf({ stock, custom, tapeLength }: LabelStockInput): Sheet {
  if (!stock) throw invalid('stock', msg('Stock is required'));
  if (isStockId(stock)) return stockOf(stock, tapeLength);
  if (!custom) throw invalid('custom', msg('The stock "{stock}" needs its measures', { stock: CUSTOM_STOCK }));
  const problem = sheetProblem(custom);
  if (problem) throw invalid('custom', problem);
  return custom;
}

export const offsetOf = ({ offsetX, offsetY }: LabelStockInput): Offset => ({ x: offsetX ?? 0, y: offsetY ?? 0 });

export function skipOf(sheet: Sheet, { skip }: LabelRunInput): number {
  if (skip && skip >= placesOn(sheet))
    throw invalid('skip', msg('Skip must be less than {places}, the labels on one sheet', { places: placesOn(sheet) }));
  return skip ?? 0;
}

/** Every label in order, copies included. Refuses too many before any work is done. */
export function wantedLabels(input: LabelRunInput): Wanted[] {
  const records = [
    ...(input.plantIds ?? []).map((id): Wanted => ({ kind: 'plant', id: id.toLowerCase() })),
    ...(input.sourceIds ?? []).map((id): Wanted => ({ kind: 'source', id: id.toLowerCase() })),
    ...(input.giftIds ?? []).map((id): Wanted => ({ kind: 'gift', id: id.toLowerCase() })),
  ];
  const copies = input.copies ?? 1;
  const blanks = input.blanks ?? 0;
  if (records.length * copies + blanks > LABEL_LIMITS.labels) throw new AppError('TOO_LARGE', TOO_MANY_LABELS);
  return [
    ...records.flatMap((record) => Array<Wanted>(copies).fill(record)),
    ...Array<Wanted>(blanks).fill({ kind: 'blank', id: '' }),
  ];
}
