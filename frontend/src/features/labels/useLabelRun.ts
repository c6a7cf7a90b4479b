import { CUSTOM_STOCK, placesOn, type Sheet, sheetProblem } from '@contract/label-stock';
import { LABEL_LIMITS, TOO_MANY_LABELS } from '@contract/labels';
import { useState } from 'react';
import type { LabelRunInput } from '../../lib/schema.generated';
import { useUrlParams } from '../../lib/useUrlParams';
import { type Selection, useSelection } from '../../ui/useSelection';
import { useHandedPlantIds } from './handOver';
import { type LabelSettings, offsetOf, sheetOf } from './useLabelSettings';

interface Counts {
  blanks: number;
  copies: number;
  skip: number;
}

export interface LabelRun extends Counts {
  plants: Selection;
  sources: Selection;
  gifts: Selection;
  change: (counts: Partial<Counts>) => void;
  sheet: Sheet;
  labelCount: number;
  pageCount: number;
  /** Why it cannot be printed as it stands. */
  problem: string | undefined;
  input: LabelRunInput;
}

const idsIn = (list: string): string[] => list.split(',').filter(Boolean);

/** What is about to be printed. It starts from the plants handed over, `?plants=`, `?sources=` and `?gifts=`. */
export function useLabelRun(settings: LabelSettings): LabelRun {
  const params = useUrlParams();
  const plants = useSelection([...useHandedPlantIds(), ...idsIn(params.text('plants'))]);
  const sources = useSelection(idsIn(params.text('sources')));
  const gifts = useSelection(idsIn(params.text('gifts')));
  const [counts, setCounts] = useState<Counts>({ blanks: 0, copies: 1, skip: 0 });

  const { stock, custom, tapeLength, fields } = settings;
  const { blanks, copies } = counts;
  const sheet = sheetOf(settings);
  const skip = counts.skip < placesOn(sheet) ? counts.skip : 0;
  const labelCount = (plants.ids.size + sources.ids.size + gifts.ids.size) * copies + blanks;
  const offset = offsetOf(settings);

  return {
    plants,
    sources,
    gifts,
    blanks,
    copies,
    skip,
    change: (changes) => setCounts((current) => ({ ...current, ...changes })),
    sheet,
    labelCount,
    pageCount: Math.max(1, Math.ceil((skip + labelCount) / placesOn(sheet))),
    problem: labelCount > LABEL_LIMITS.labels ? TOO_MANY_LABELS : sheetProblem(sheet),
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
    },
  };
}
