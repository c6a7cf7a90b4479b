import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { announce } from '../../ui/announce';
import { Notice } from '../../ui/Notice';
import { useFollowFrostDatesMutation, useSowingsBehindFrostsQuery } from './plan.generated';
import { SAVE_FAILED } from './planWords';

/** Shows while sowings that are not in the ground were planned for other frost dates. */
export function FrostOffer(): ReactElement | null {
  const { data, previousData } = useSowingsBehindFrostsQuery();
  const [follow] = useFollowFrostDatesMutation();
  const count = (data ?? previousData)?.sowingsBehindFrosts;
  if (!count) return null;
  const settle = (move: boolean, done: string): void => announce(follow({ variables: { move } }), done, SAVE_FAILED);
  return (
    <Box sx={{ mb: 2, displayPrint: 'none' }}>
      <Notice severity="info">
        {plural(count, {
          one: '# sowing that is not in the ground yet was planned for other frost dates.',
          other: '# sowings that are not in the ground yet were planned for other frost dates.',
        })}
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, mt: 1 }}>
          <Button size="small" variant="contained" onClick={() => settle(true, t`The plan has moved with the frosts`)}>
            {t`Move with the frosts`}
          </Button>
          <Button size="small" color="inherit" onClick={() => settle(false, t`The plan keeps its days`)}>
            {t`Keep the days`}
          </Button>
        </Box>
      </Notice>
    </Box>
  );
}
