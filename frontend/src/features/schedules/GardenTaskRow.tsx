import { planTaskId } from '@contract/plan';
import { useLingui } from '@lingui/react';
import type { SvgIconComponent } from '@mui/icons-material';
import Frost from '@mui/icons-material/AcUnitOutlined';
import Fence from '@mui/icons-material/FenceOutlined';
import Sprout from '@mui/icons-material/GrassOutlined';
import Box from '@mui/material/Box';
import type { ReactElement, ReactNode } from 'react';
import { translated } from '../../lib/language';
import { ChoreButtons } from './ChoreButtons';
import type { GardenTaskFaceFragment } from './gardenTasks.generated';
import { PlanStepButtons } from './PlanStepButtons';
import { TaskLine } from './TaskRow';

interface SourceStyle {
  Icon: SvgIconComponent;
  tint: string;
  /** What can be done to such a task without opening its page. */
  buttons?: (task: GardenTaskFaceFragment) => ReactNode;
}

export const GARDEN_STYLE: SourceStyle = { Icon: Fence, tint: 'tint.sun' };

/** Only a sowing's next step can be ticked off. */
function planButtons({ id, plannedSowing: sowing, dueOn, wording, title }: GardenTaskFaceFragment): ReactNode {
  const step = sowing?.steps.find(({ isOpen }) => isOpen)?.step;
  if (!sowing || !step || planTaskId(sowing.id, step) !== id) return null;
  return (
    <PlanStepButtons
      sowingId={sowing.id}
      step={step}
      title={translated(wording, title)}
      dueOn={dueOn}
      snoozedUntil={sowing.snoozedUntil}
    />
  );
}

/** By `GardenTask.source`. */
const SOURCES: Record<string, SourceStyle> = {
  CHORE: { ...GARDEN_STYLE, buttons: (task) => <ChoreButtons chore={task} /> },
  PLAN: { Icon: Sprout, tint: 'tint.leaf', buttons: planButtons },
  WEATHER: { Icon: Frost, tint: 'tint.indigo' },
};

export function GardenTaskRow({ task, remark }: { task: GardenTaskFaceFragment; remark?: ReactNode }): ReactElement {
  // The words of a title may arrive after it.
  useLingui();
  const { Icon, tint, buttons } = SOURCES[task.source] ?? GARDEN_STYLE;
  const picture = (
    <Box sx={{ display: 'grid', placeItems: 'center', height: '100%', bgcolor: `${tint}.bg`, color: `${tint}.fg` }}>
      <Icon />
    </Box>
  );
  const title = translated(task.wording, task.title);
  return (
    <TaskLine to={task.path} picture={picture} title={title} wraps details={[remark]} assignee={task.assignee}>
      {buttons?.(task)}
    </TaskLine>
  );
}
