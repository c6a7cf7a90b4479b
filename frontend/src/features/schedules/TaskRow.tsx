import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { PlantPicture } from '../plants/PlantPicture';
import type { MemberNameFragment } from '../sharing/sharing.generated';
import { memberName } from '../sharing/useAssignees';
import type { TaskFaceFragment } from './schedules.generated';
import { taskTitle } from './taskWords';

interface TaskLineProps {
  to: string;
  picture: ReactNode;
  title: string;
  /** The title is shown whole. */
  wraps?: boolean;
  details: ReactNode[];
  assignee: MemberNameFragment | null;
  children?: ReactNode;
}

/** The row of any task, whether a plant's or the garden's. */
export function TaskLine({ to, picture, title, wraps, details, assignee, children }: TaskLineProps): ReactElement {
  const said = [...details, assignee && memberName(assignee)].filter(Boolean);
  return (
    <Box component="li" sx={{ display: 'flex', alignItems: 'center', py: 0.5 }}>
      <Box
        component={Link}
        to={to}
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
        <Box sx={{ flex: 'none', width: 44, height: 44, borderRadius: '10px', overflow: 'hidden' }}>{picture}</Box>
        <Box sx={{ minWidth: 0, overflowWrap: 'anywhere' }}>
          <Typography variant="subtitle2" component="p" noWrap={!wraps}>
            {title}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {said.map((each, index) => (
              <Fragment key={index}>
                {index > 0 && ' · '}
                {each}
              </Fragment>
            ))}
          </Typography>
        </Box>
      </Box>
      {children}
    </Box>
  );
}

interface TaskRowProps {
  task: TaskFaceFragment;
  /** Said after what there is to do. */
  remark?: ReactNode;
  children?: ReactNode;
}

export function TaskRow({ task, remark, children }: TaskRowProps): ReactElement {
  const { plant, assignee } = task;
  return (
    <TaskLine
      to={paths.plant(plant.id)}
      picture={<PlantPicture plant={plant} />}
      title={plant.displayName}
      details={[taskTitle(task), remark]}
      assignee={assignee}
    >
      {children}
    </TaskLine>
  );
}
