import { t } from '@lingui/core/macro';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { Notice } from '../../ui/Notice';
import { useFailingChannelsQuery } from './failing.generated';

/** Someone whose reminders have stopped would otherwise think that nothing is due. */
export function FailingChannels(): ReactElement | null {
  if (!useFailingChannelsQuery().data?.channels.some(({ isFailing }) => isFailing)) return null;
  return (
    <Notice severity="warning">
      <Link component={RouterLink} to={paths.profile} color="inherit">
        {t`Some of your notifications are not getting through. See why on your profile.`}
      </Link>
    </Notice>
  );
}
