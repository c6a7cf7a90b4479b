import Box from '@mui/material/Box';
import MuiLink from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDay } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { partDetail } from './changeWords';
import { FieldChanges } from './FieldChanges';
import type { ActionFaceFragment, ChangeFaceFragment } from './history.generated';

interface HistoryLineProps {
  title: string;
  /** Leads to this plant. */
  plantId?: string | null | false;
  byline?: string | false;
  button?: ReactNode;
  children: ReactNode;
}

export function HistoryLine({ title, plantId, byline, button, children }: HistoryLineProps): ReactElement {
  return (
    <Box
      component="li"
      sx={{ listStyle: 'none', overflowWrap: 'anywhere', '& + &': { pt: 1.5, borderTop: 1, borderColor: 'divider' } }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="subtitle2" component="p">
            {plantId ? (
              <MuiLink component={Link} to={paths.plant(plantId)} color="inherit">
                {title}
              </MuiLink>
            ) : (
              title
            )}
          </Typography>
          {byline && (
            <Typography variant="body2" color="textSecondary">
              {byline}
            </Typography>
          )}
        </Box>
        {button}
      </Box>
      {children}
    </Box>
  );
}

export function ChangeDetails({
  change,
  action,
}: {
  change: ChangeFaceFragment;
  action: ActionFaceFragment;
}): ReactElement {
  const { recordKind, effect, record, fields } = change;
  // The title of a new entry has its kind already.
  const detail =
    recordKind === 'ENTRY' && effect === 'INSERT' && action.kind !== 'RESTORE'
      ? [record?.day && formatDay(record.day), record?.note].filter(Boolean).join(' · ')
      : partDetail(recordKind, record);
  return (
    <>
      {detail && <Typography variant="body2">{detail}</Typography>}
      <FieldChanges fields={fields} />
    </>
  );
}
