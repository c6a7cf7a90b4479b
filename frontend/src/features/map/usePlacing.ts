import type { MapPoint } from '@contract/map';
import { msg } from '@lingui/core/macro';
import { useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { useUnsavedWork } from '../../lib/unsavedWork';
import { useDrawLocationMutation, usePlacePlantMutation } from './map.generated';
import type { Thing } from './mapThings';

export interface Placing {
  /** Set while something is being placed. */
  draft: MapPoint[] | undefined;
  setDraft: (points: MapPoint[] | undefined) => void;
  /** With no points, it takes the thing off the map. The draft stays if that fails. */
  save: (thing: Thing, points: MapPoint[]) => Promise<void>;
  isSaving: boolean;
  failure: string | undefined;
}

export function usePlacing(): Placing {
  const [draft, setDraft] = useState<MapPoint[]>();
  const [failure, setFailure] = useState<string>();
  const [place, placing] = usePlacePlantMutation();
  const [draw, drawing] = useDrawLocationMutation();
  useUnsavedWork(draft !== undefined);

  async function save({ kind, id }: Thing, points: MapPoint[]): Promise<void> {
    setFailure(undefined);
    try {
      await (kind === 'plant'
        ? place({ variables: { id, input: { pin: points[0] ?? null } } })
        : draw({ variables: { id, corners: points } }));
      setDraft(undefined);
    } catch (error) {
      setFailure(errorMessage(error, msg`Failed to save the map`));
    }
  }
  return { draft, setDraft, save, failure, isSaving: placing.loading || drawing.loading };
}
