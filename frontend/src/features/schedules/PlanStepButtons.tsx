import type { SowingStep } from '@contract/crops';
import { addDays, type Day } from '@contract/days';
import { latest } from '@contract/due-days';
import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import DoneIcon from '@mui/icons-material/CheckCircleOutlined';
import IconButton from '@mui/material/IconButton';
import type { ReactElement } from 'react';
import { say } from '../../lib/language';
import { useCanCare } from '../../lib/useCollection';
import { useToday } from '../../lib/useViewer';
import { type Action, ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { announceLogged } from '../journal/announceLogged';
import { useSnoozePlannedSowingMutation } from './planSteps.generated';
import { usePlanSteps } from './usePlanSteps';
import { SNOOZES } from './useTaskActions';

interface PlanStepButtonsProps {
  sowingId: string;
  step: SowingStep;
  title: string;
  dueOn: Day;
  /** The snooze that Undo puts back. */
  snoozedUntil: Day | null;
  /** More for its menu. */
  actions?: Action[];
}

/** Done, and the ways to put it off. */
export function PlanStepButtons(props: PlanStepButtonsProps): ReactElement | null {
  const { sowingId: id, step, title, dueOn, snoozedUntil, actions = [] } = props;
  const today = useToday();
  const { complete } = usePlanSteps();
  const [snooze] = useSnoozePlannedSowingMutation();
  if (!useCanCare()) return null;

  const undo = (): Promise<unknown> => snooze({ variables: { id, until: snoozedUntil } });
  const snoozes = SNOOZES.map(({ label, days }) => ({
    label: say(label),
    onClick: () =>
      announce(
        snooze({ variables: { id, until: addDays(latest(dueOn, today), days) } }),
        () => announceLogged(t`Snoozed ${title}`, { undo }),
        FAILED.changeTask,
      ),
  }));
  return (
    <>
      <IconButton
        color="primary"
        aria-label={t`Done: ${title}`}
        onClick={() => announce(complete(id, { step }), () => undefined, FAILED.changeTask)}
      >
        <DoneIcon />
      </IconButton>
      <ActionMenu subject={title} actions={[...actions, ...snoozes]} />
    </>
  );
}
