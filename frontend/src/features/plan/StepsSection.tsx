import { required } from '@contract/checks';
import { SOWING_STEP_LABELS } from '@contract/crops';
import { FAILED } from '@contract/messages';
import { isSowing, type PlanStep, stepTitle } from '@contract/plan';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { object } from 'yup';
import { formatDay } from '../../lib/dates';
import { say } from '../../lib/language';
import { useCanEdit } from '../../lib/useCollection';
import { useToday } from '../../lib/useViewer';
import { checked } from '../../lib/validation';
import { announce } from '../../ui/announce';
import { FormDayField } from '../../ui/FormDayField';
import { FormDialog } from '../../ui/FormDialog';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { sowRequests } from '../plants/sowRequests';
import { PlanStepButtons } from '../schedules/PlanStepButtons';
import { usePlanSteps } from '../schedules/usePlanSteps';
import type { PlannedDetailsFragment } from './plan.generated';
import { againstPlan } from './planWords';

const SCHEMA = object({ date: checked(required(msg`Date is required`)) });

interface StepProps {
  sowing: PlannedDetailsFragment;
  step: PlanStep;
}

function NextStep({ sowing: { id, name, packet, snoozedUntil }, step: { step, dueOn } }: StepProps): ReactElement {
  const [asksDay, setAsksDay] = useState(false);
  const { complete } = usePlanSteps();
  const today = useToday();
  const canEdit = useCanEdit();
  const title = say(stepTitle(step, name));
  const actions = [{ label: t`Done on another day`, onClick: () => setAsksDay(true) }];
  if (canEdit && packet && isSowing(step))
    actions.push({
      label: t`Sow in several pots or trays`,
      onClick: () => sowRequests.set([{ packetId: packet.id, plannedId: id }]),
    });
  return (
    <>
      <PlanStepButtons
        sowingId={id}
        step={step}
        title={title}
        dueOn={dueOn}
        snoozedUntil={snoozedUntil}
        actions={actions}
      />
      {asksDay && (
        <FormDialog
          title={title}
          initialValues={{ date: today }}
          schema={SCHEMA}
          fallback={FAILED.changeTask}
          onSave={({ date }) => complete(id, { step, date })}
          onClose={() => setAsksDay(false)}
        >
          <FormDayField name="date" label={t`Done on`} ifFuture={msg`Date cannot be in the future`} />
        </FormDialog>
      )}
    </>
  );
}

function UndoButton({ sowing: { id, name }, step: { step } }: StepProps): ReactElement | null {
  const { undo } = usePlanSteps();
  if (!useCanEdit()) return null;
  const done = isSowing(step) ? t`The seed is back in its packet, and the plants are in the bin` : t`Undone`;
  return (
    <Button
      size="small"
      aria-label={t`Undo: ${{ label: say(stepTitle(step, name)) }}`}
      onClick={() => announce(undo(id, step), done, msg`Failed to undo`)}
    >
      {t`Undo`}
    </Button>
  );
}

/** Each step as it was planned, beside what has become of it. */
export function StepsSection({ sowing }: { sowing: PlannedDetailsFragment }): ReactElement {
  const { steps, outcome } = sowing;
  const next = steps.find(({ isOpen }) => isOpen);
  // Once there are harvests in the journal, it is they that say what was done.
  const lastDone = outcome.harvests === 0 && steps.findLast(({ doneOn }) => doneOn);
  return (
    <Section title={t`Steps`}>
      <RowList>
        {steps.map((step) => (
          <ListRow
            key={step.step}
            title={say(SOWING_STEP_LABELS[step.step])}
            detail={[t`Planned for ${{ date: formatDay(step.plannedOn) }}`, againstPlan(step)]
              .filter(Boolean)
              .join(' · ')}
          >
            {step === next && <NextStep sowing={sowing} step={step} />}
            {step === lastDone && <UndoButton sowing={sowing} step={step} />}
          </ListRow>
        ))}
      </RowList>
    </Section>
  );
}
