import { t } from '@lingui/core/macro';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ForEditors } from '../../ui/ForEditors';

/** An import leaves a name such as Basil without a variety until someone says which basil it is. */
export function NoVarietyNote(): ReactElement {
  return (
    <ForEditors>
      <Typography variant="body2" color="textSecondary" sx={{ my: 1 }}>
        {t`Some of these packets have no variety, so their sowing times are not known.`}{' '}
        <Link component={RouterLink} to={paths.tidy} underline="always">{t`Tidy names`}</Link>
      </Typography>
    </ForEditors>
  );
}
