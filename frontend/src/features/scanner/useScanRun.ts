import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { forgetCare } from '../journal/careCache';
import { useLogCare } from '../journal/useLogCare';
import { evictPlantLists } from '../plants/plantCache';
import { type Found, ScanProblem } from './findScanned';
import { type ScannedPlantFragment, useMoveScannedPlantMutation } from './scanner.generated';

export type ScanAction =
  { mode: 'open' } | { mode: 'water' } | { mode: 'move'; to: { id: string; name: string } | null };

export interface Step {
  /** The action and the plant: a pot that is scanned twice is dealt with once. */
  key: string;
  plant: ScannedPlantFragment;
  outcome: string;
  undo?: () => Promise<void>;
}

interface ScanRun {
  /** Newest first. */
  steps: Step[];
  /** The plants that share a number that was typed. */
  choices: ScannedPlantFragment[];
  problem: string | undefined;
  take: (finding: Promise<Found>) => void;
  undo: (step: Step) => void;
}

/** Does the chosen thing to each plant that is scanned. */
export function useScanRun(action: ScanAction): ScanRun {
  const navigate = useNavigate();
  const { cache } = useApolloClient();
  const logCare = useLogCare();
  const [move] = useMoveScannedPlantMutation();
  const [steps, setSteps] = useState<Step[]>([]);
  const [choices, setChoices] = useState<ScannedPlantFragment[]>([]);
  const [problem, setProblem] = useState<string>();
  const [begun] = useState(() => new Set<string>());

  async function actOn(plant: ScannedPlantFragment): Promise<Pick<Step, 'outcome' | 'undo'>> {
    if (action.mode !== 'move') {
      const { waiting, undo } = await logCare({ plantIds: [plant.id], kind: 'WATER' }, `Watered ${plant.displayName}`);
      return { outcome: waiting ? 'Watered, waiting to be sent' : 'Watered', undo };
    }
    if (!action.to) throw new ScanProblem('Choose where to move them first.');
    await move({ variables: { id: plant.id, locationId: action.to.id } });
    evictPlantLists(cache);
    forgetCare(cache);
    return { outcome: `Moved to ${action.to.name}` };
  }

  async function follow(found: Found): Promise<void> {
    if ('path' in found) {
      if (action.mode !== 'open') throw new ScanProblem('That label is not on one of your plants.');
      return navigate(found.path);
    }
    const [plant, another] = found.plants;
    setChoices(another ? found.plants : []);
    if (!plant || another) return;
    if (action.mode === 'open') return navigate(paths.plant(plant.id));

    const key = `${action.mode === 'move' ? action.to?.id : action.mode} ${plant.id}`;
    if (begun.has(key)) return;
    begun.add(key);
    const done = await actOn(plant).catch((error: unknown) => {
      begun.delete(key);
      throw error;
    });
    setSteps((earlier) => [{ key, plant, ...done }, ...earlier]);
    if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(60);
  }

  function attempt(work: Promise<void>): void {
    setProblem(undefined);
    work.catch((error: unknown) =>
      setProblem(error instanceof ScanProblem ? error.message : errorMessage(error, 'Failed to look up the label')),
    );
  }

  async function undo(step: Step): Promise<void> {
    await step.undo?.();
    begun.delete(step.key);
    setSteps((all) => all.filter((each) => each !== step));
  }

  return {
    steps,
    choices,
    problem,
    take: (finding) => attempt(finding.then(follow)),
    undo: (step) => attempt(undo(step)),
  };
}
