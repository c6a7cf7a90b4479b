import { CUSTOM_STOCK, placesOn, type Sheet, sheetProblem } from '@contract/label-stock';
import { LABEL_LIMITS, TOO_MANY_LABELS } from '@contract/labels';
import { say } from '../../lib/language';
import type { LabelRunInput } from '../../lib/schema.generated';
import type { Selection } from '../../ui/useSelection';
import { type GonePlants, useGonePlants } from './useGonePlants';
import { type Counts, useLabelDraft } from './useLabelDraft';
import { type LabelSettings, offsetOf, sheetOf } from './useLabelSettings';

export interface LabelRun extends Counts {
  plants: Selection;
  sources: Selection;
  gifts: Selection;
  change: (counts: Partial<Counts>) => void;
  gone: GonePlants;
  sheet: Sheet;
  labelCount: number;
  pageCount: number;
  /** Why it cannot be printed as it stands. */
  problem: string | undefined;
  input: LabelRunInput;
}

/** What is about to be printed. */
export function useLabelRun(settings: LabelSettings): LabelRun {
  const draft = useLabelDraft();
  const { plants, sources, gifts, counts, change } = draft;
  const gone = useGonePlants(draft);

  const { stock, custom, tapeLength, fields, ownFields } = settings;
  const { blanks, copies } = counts;
  const sheet = sheetOf(settings);
  const skip = counts.skip < placesOn(sheet) ? counts.skip : 0;
  const labelCount = (plants.ids.size + sources.ids.size + gifts.ids.size) * copies + blanks;
  const offset = offsetOf(settings);
  const misfit = sheetProblem(sheet);

  return {
    plants,
    sources,
    gifts,
    blanks,
    copies,
    skip,
    change,
    gone,
    sheet,
    labelCount,
    pageCount: Math.max(1, Math.ceil((skip + labelCount) / placesOn(sheet))),
    problem: labelCount > LABEL_LIMITS.labels ? say(TOO_MANY_LABELS) : (gone.message ?? (misfit && say(misfit))),
    input: {
      stock,
      custom: stock === CUSTOM_STOCK ? custom : null,
      tapeLength,
      offsetX: offset.x,
      offsetY: offset.y,
      plantIds: [...plants.ids],
      sourceIds: [...sources.ids],
      giftIds: [...gifts.ids],
      blanks,
      copies,
      skip,
      fields,
      ownFields,
    },
  };
}
