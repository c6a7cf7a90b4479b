import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { PlantPicture } from '../plants/PlantPicture';
import { memberName } from '../sharing/useAssignees';
import type { TaskFaceFragment } from './schedules.generated';
import { taskTitle } from './taskWords';

interface TaskRowProps {
  task: TaskFaceFragment;
  /** Said after what there is to do. */
  remark?: ReactNode;
  children?: ReactNode;
}

export function TaskRow({ task, remark, children }: TaskRowProps): ReactElement {
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', py: 0.5 }}>
      <Box
        component={Link}
        to={paths.plant(task.plant.id)}
        sx={{
          display: 'flex',
          alignItems: 'center',
          gap: 1.25,
          flex: 1,
          minWidth: 0,
          color: 'inherit',
          textDecoration: 'none',
        }}
      >
        <Box sx={{ flex: 'none', width: 44, height: 44, borderRadius: '10px', overflow: 'hidden' }}>
          <PlantPicture plant={task.plant} />
        </Box>
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="subtitle2" component="p" noWrap>
            {task.plant.displayName}
          </Typography>
          <Typography variant="body2" color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
            {taskTitle(task)}
            {remark && <> · {remark}</>}
            {task.assignee && <> · {memberName(task.assignee)}</>}
          </Typography>
        </Box>
      </Box>
      {children}
    </Box>
  );
}
