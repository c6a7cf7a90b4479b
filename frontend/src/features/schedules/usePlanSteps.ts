import type { SowingStep } from '@contract/crops';
import { isSowing, stepTitle } from '@contract/plan';
import { t } from '@lingui/core/macro';
import { say } from '../../lib/language';
import type { DoPlanStepInput } from '../../lib/schema.generated';
import { announceLogged } from '../journal/announceLogged';
import { useAnnounceSown } from '../journal/useAnnounceSown';
import { useDoPlanStepMutation, useUndoPlanStepMutation } from './planSteps.generated';

interface PlanSteps {
  /** Says what was done, and offers Undo and, after a sowing, the labels. */
  complete: (id: string, input: DoPlanStepInput) => Promise<void>;
  undo: (id: string, step: SowingStep) => Promise<unknown>;
}

export function usePlanSteps(): PlanSteps {
  const [doStep] = useDoPlanStepMutation();
  const [undoStep] = useUndoPlanStepMutation();
  const announceSown = useAnnounceSown();
  const undo: PlanSteps['undo'] = (id, step) => undoStep({ variables: { id, step } });

  async function complete(id: string, input: DoPlanStepInput): Promise<void> {
    const done = (await doStep({ variables: { id, input } })).data?.doPlanStep;
    if (!done) return;
    const takeBack = (): Promise<unknown> => undo(id, input.step);
    const title = say(stepTitle(input.step, done.name));
    if (isSowing(input.step)) announceSown(done.name, done.outcome.plantIds, takeBack);
    else announceLogged(t`Done: ${title}`, { undo: takeBack });
  }
  return { complete, undo };
}
