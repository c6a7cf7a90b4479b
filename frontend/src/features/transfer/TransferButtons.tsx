import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ForEditors } from '../../ui/ForEditors';
import { usePlantListParams } from '../plants/usePlantListParams';
import { ExportButton } from './ExportButton';
import { queryOf } from './importRequests';

/** The export follows any plant filters in the address. */
export function TransferButtons(): ReactElement {
  const { filter, sort } = usePlantListParams();
  return (
    <Stack direction="row" spacing={1}>
      <ForEditors>
        <Button component={Link} to={paths.import} variant="outlined">
          {t`Import`}
        </Button>
      </ForEditors>
      <ExportButton
        query={queryOf({ ...filter, conditions: null, fields: null, sortBy: sort.by, sortOrder: sort.order })}
      />
    </Stack>
  );
}
