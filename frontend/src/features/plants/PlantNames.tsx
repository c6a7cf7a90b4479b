import { PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { createContext, type ReactElement, useContext, useEffect } from 'react';
import { errorMessage } from '../../lib/errors';
import { usePlantNamesQuery } from './plants.generated';

/** The half line shows that the list scrolls. */
const MOST_LINES = 4.5;

/** Takes plants that have been deleted meanwhile out of the selection, since an action on them all would be refused. */
export const LeaveOut = createContext<((ids: string[]) => void) | undefined>(undefined);

/** Names the plants that an action is about. Some may have been ticked on another page, or under an earlier search. */
export function PlantNames({ plantIds }: { plantIds: string[] }): ReactElement {
  const { data, error } = usePlantNamesQuery({ variables: { ids: plantIds, limit: PAGE_SIZE.max } });
  const { items = [], total = 0 } = data?.plants ?? {};
  const leaveOut = useContext(LeaveOut);
  const left = data?.plantIds;
  useEffect(() => {
    if (!left?.length || left.length === plantIds.length) return;
    const present = new Set(left);
    leaveOut?.(plantIds.filter((id) => !present.has(id)));
  }, [left, plantIds, leaveOut]);
  return (
    <Box
      component="ul"
      aria-label={t`Chosen plants`}
      tabIndex={0}
      sx={{
        // Known before the names are, so that no button moves when they come.
        height: `${Math.min(plantIds.length, MOST_LINES)}lh`,
        boxSizing: 'content-box',
        overflowY: 'auto',
        m: 0,
        px: 1.5,
        py: 1,
        listStyle: 'none',
        borderRadius: '10px',
        bgcolor: 'background.sunken',
        typography: 'body2',
      }}
    >
      {!data && <li>{error ? errorMessage(error, FAILED.listPlants) : t`Loading...`}</li>}
      {data && total < plantIds.length && (
        <li>
          {plural({ count: plantIds.length - total }, { one: '# deleted meanwhile', other: '# deleted meanwhile' })}
        </li>
      )}
      {items.map(({ id, number, displayName }) => (
        <Typography key={id} component="li" variant="inherit" noWrap>
          {t`${displayName} (No. ${number})`}
        </Typography>
      ))}
      {total > items.length && (
        <li>{plural({ count: total - items.length }, { one: 'and # more', other: 'and # more' })}</li>
      )}
    </Box>
  );
}
