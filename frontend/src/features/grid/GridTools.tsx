import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import type { PlantListParams } from '../plants/usePlantListParams';
import { ColumnMenu } from './ColumnMenu';
import { useColumns } from './columns';
import { ColumnsDialog } from './ColumnsDialog';
import { ViewsMenu } from './ViewsMenu';

/** The toolbar's buttons that only the table has. */
export function GridTools({ params }: { params: PlantListParams }): ReactElement | null {
  const { columns } = useColumns(params);
  const [isChoosing, setChoosing] = useState(false);
  if (!columns) return null;
  const grouped = columns.all.find(({ key }) => key === params.groupBy)?.label;
  return (
    <>
      <Button onClick={() => setChoosing(true)}>{t`Columns`}</Button>
      <ColumnMenu
        label={grouped ? t`Group: ${grouped}` : t({ message: 'Group', context: 'verb' })}
        columns={columns.all}
        chosen={params.groupBy}
        noneLabel={params.groupBy && t`No groups`}
        onChoose={(column) => params.update({ group: column?.key, open: undefined })}
      />
      <ViewsMenu params={params} columns={columns} />
      {isChoosing && <ColumnsDialog columns={columns} onClose={() => setChoosing(false)} />}
    </>
  );
}
