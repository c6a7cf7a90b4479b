import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { formatDay } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { type Column, DataTable, type TableSort } from '../../ui/DataTable';
import { lineClamp } from '../../ui/lineClamp';
import type { Selection } from '../../ui/useSelection';
import { BotanicalName } from '../varieties/BotanicalName';
import { PlantPicture } from './PlantPicture';
import type { PlantSummaryFragment } from './plants.generated';
import { StatusChip } from './StatusChip';

function NameCell({ plant }: { plant: PlantSummaryFragment }): ReactElement {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5, minWidth: { sm: 200 }, maxWidth: 440 }}>
      <Box sx={{ flex: 'none', width: 40, height: 40, borderRadius: 1, overflow: 'hidden' }}>
        <PlantPicture plant={plant} />
      </Box>
      <div>
        <Link
          component={RouterLink}
          to={paths.plant(plant.id)}
          underline="hover"
          sx={{ ...lineClamp(2), fontWeight: 600 }}
        >
          {plant.displayName}
        </Link>
        <Box sx={{ ...lineClamp(1), color: 'text.secondary' }}>
          {plant.variety && <BotanicalName variety={plant.variety} />}
        </Box>
      </div>
    </Box>
  );
}

/** A sortable column's key is its name in the address. */
const COLUMNS: Column<PlantSummaryFragment>[] = [
  { key: 'number', header: msg`No.`, sortable: true, render: (plant) => plant.number },
  { key: 'name', header: msg`Name`, sortable: true, render: (plant) => <NameCell plant={plant} /> },
  { key: 'status', header: msg`Status`, hideOnMobile: true, render: (plant) => <StatusChip status={plant.status} /> },
  {
    key: 'source',
    header: msg`Source`,
    hideOnMobile: true,
    render: (plant) => <Box sx={{ ...lineClamp(2), minWidth: 90, maxWidth: 240 }}>{plant.source?.name}</Box>,
  },
  {
    key: 'planted',
    header: msg`Planted`,
    sortable: true,
    hideOnMobile: true,
    render: ({ plantedDate }) => <Box sx={{ whiteSpace: 'nowrap' }}>{plantedDate && formatDay(plantedDate)}</Box>,
  },
  {
    key: 'quantity',
    header: msg`Quantity`,
    align: 'right',
    hideOnMobile: true,
    render: (plant) => plant.quantity.toLocaleString(),
  },
];

interface PlantTableProps {
  plants: readonly PlantSummaryFragment[];
  sort: TableSort;
  onSort: (sort: TableSort) => void;
  selection: Selection;
}

export function PlantTable({ plants, sort, onSort, selection }: PlantTableProps): ReactElement {
  return (
    <DataTable
      label={t`Plants`}
      columns={COLUMNS}
      rows={plants}
      sort={sort}
      onSort={onSort}
      selection={{ ...selection, nameOf: (plant) => plant.displayName }}
    />
  );
}
