import { PAGE_SIZE } from '@contract/limits';
import { FAILED } from '@contract/messages';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/errors';
import { usePlantNamesQuery } from './plants.generated';

/** The half line shows that the list scrolls. */
const MOST_LINES = 4.5;

/** Names the plants that an action is about. Some may have been ticked on another page, or under an earlier search. */
export function PlantNames({ plantIds }: { plantIds: string[] }): ReactElement {
  const { data, error } = usePlantNamesQuery({ variables: { ids: plantIds, limit: PAGE_SIZE.max } });
  const { items = [], total = 0 } = data?.plants ?? {};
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
