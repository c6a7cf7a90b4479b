import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { paths } from '../../lib/paths';
import { ForEditors } from '../../ui/ForEditors';
import { usePlantListParams } from '../plants/usePlantListParams';
import { ExportButton } from './ExportButton';

/** The export follows any plant filters in the address. */
export function TransferButtons(): ReactElement {
  const { viewQuery, view, columns } = usePlantListParams();
  const chosen = view === 'table' && columns ? [...new Set(['name', ...columns.map(({ key }) => key)])] : undefined;
  return (
    <Stack direction="row" spacing={1}>
      <ForEditors>
        <Button component={Link} to={paths.import} variant="outlined">
          {t`Import`}
        </Button>
      </ForEditors>
      <ExportButton view={viewQuery} columns={chosen} />
    </Stack>
  );
}
