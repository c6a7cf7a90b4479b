import { CARE_WORDS } from '@contract/care';
import { plural, t } from '@lingui/core/macro';
import DoneIcon from '@mui/icons-material/CheckCircleOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { groupsOf } from '../../lib/groups';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';
import { useCanCare } from '../../lib/useCollection';
import { ActionMenu } from '../../ui/ActionMenu';
import { KindIcon } from '../journal/KindIcon';
import { DueWords } from './DueWords';
import { GardenTaskRow } from './GardenTaskRow';
import type { GardenTaskFaceFragment } from './gardenTasks.generated';
import type { TaskFaceFragment } from './schedules.generated';
import { TaskRow } from './TaskRow';
import { taskTitle } from './taskWords';
import type { TaskActions } from './useTaskActions';

/** Few enough that the next location's buttons are within reach on a phone. */
const SHOWN_AT_FIRST = 3;

interface TaskGroupProps {
  place: string;
  tasks: readonly TaskFaceFragment[];
  gardenTasks: readonly GardenTaskFaceFragment[];
  actions: TaskActions;
}

/** What is due in one location. */
export function TaskGroup({ place, tasks, gardenTasks, actions }: TaskGroupProps): ReactElement {
  const canCare = useCanCare();
  const [showsAll, setShowsAll] = useState(false);
  const most = showsAll ? Infinity : SHOWN_AT_FIRST;
  const more = Math.max(0, tasks.length - SHOWN_AT_FIRST) + Math.max(0, gardenTasks.length - SHOWN_AT_FIRST);
  const batches = groupsOf(tasks, (task) => task.kind).filter((batch) => batch[0].kind !== 'NOTE' && batch.length > 1);

  return (
    <Paper role="group" aria-label={place} variant="outlined" sx={{ minWidth: 0, px: 2, py: 1 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', minHeight: 44 }}>
        <Typography variant="h6" component="h3" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
          {place}
        </Typography>
        {canCare && tasks.length > 1 && (
          <ActionMenu label={t`Actions for all in ${place}`} actions={actions.deferrals(tasks)} />
        )}
      </Box>
      {canCare && batches.length > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mb: 1 }}>
          {batches.map((batch) => (
            <Button
              key={batch[0].kind}
              variant="contained"
              startIcon={<KindIcon kind={batch[0].kind} />}
              onClick={() => actions.complete(batch[0].kind, batch)}
            >
              {t`${{ care: say(CARE_WORDS[batch[0].kind].todo) }} all ${{ count: batch.length.toLocaleString(LOCALE) }}`}
            </Button>
          ))}
        </Box>
      )}
      <Box component="ul" sx={{ m: 0, p: 0 }}>
        {gardenTasks.slice(0, most).map((task) => (
          <GardenTaskRow key={task.id} task={task} remark={<DueWords dueOn={task.dueOn} />} />
        ))}
        {tasks.slice(0, most).map((task) => {
          const subject = `${taskTitle(task)}, ${task.plant.displayName}`;
          return (
            <TaskRow key={task.id} task={task} remark={<DueWords dueOn={task.dueOn} />}>
              {canCare && (
                <>
                  <IconButton
                    color="primary"
                    aria-label={t`Done: ${subject}`}
                    onClick={() => actions.complete(task.kind, [task])}
                  >
                    <DoneIcon />
                  </IconButton>
                  <ActionMenu subject={subject} actions={actions.deferrals([task])} />
                </>
              )}
            </TaskRow>
          );
        })}
      </Box>
      {more > 0 && (
        <Button fullWidth size="small" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t`Show fewer` : plural({ count: more }, { one: 'Show # more', other: 'Show # more' })}
        </Button>
      )}
    </Paper>
  );
}
