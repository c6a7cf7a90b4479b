import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/errors';
import { Notice } from '../../ui/Notice';
import { ErrorPanel } from '../../ui/panels';
import type { PlantListParams } from '../plants/usePlantListParams';
import { type Columns, formatCell } from './columns';
import { Figures, groupName } from './Figures';
import { usePrintedList } from './usePrintedList';

const SHEET = {
  overflowX: 'auto',
  fontSize: '0.8125rem',
  '& table': { width: '100%', borderCollapse: 'collapse' },
  '& th, & td': {
    px: 0.5,
    py: 0.25,
    borderBottom: 1,
    borderColor: 'divider',
    textAlign: 'start',
    verticalAlign: 'top',
  },
  '& td.figure, & th.figure': { textAlign: 'end' },
  '& tbody th': { pt: 1.5, breakAfter: 'avoid' },
  '& tr': { breakInside: 'avoid' },
  '@media print': { overflowX: 'visible', fontSize: '8pt', '& td': { overflowWrap: 'anywhere' } },
};

export function PrintedTable({
  params,
  columns: { all, shown },
}: {
  params: PlantListParams;
  columns: Columns;
}): ReactElement {
  const { list, error, retry } = usePrintedList(params, shown);
  if (error) return <ErrorPanel message={errorMessage(error, FAILED.listPlants)} onRetry={retry} />;
  if (!list) return <LinearProgress aria-label={t`Loading results`} />;

  const sums = shown.filter(({ isFigure }) => isFigure);
  const grouped = all.find(({ key }) => key === params.groupBy);
  const classes = shown.map(({ isFigure }) => (isFigure ? 'figure' : undefined));
  return (
    <Stack spacing={1.5}>
      <Box sx={{ display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 2 }}>
        {list.whole ? <Figures group={list.whole} sums={sums} /> : t`No plants match`}
        <Button variant="contained" onClick={() => window.print()} sx={{ flex: 'none', displayPrint: 'none' }}>
          {t`Print`}
        </Button>
      </Box>
      {list.isCut && (
        <Notice severity="warning">{t`This list stops short of the end. Narrow the view to print the rest.`}</Notice>
      )}
      <Box role="region" aria-label={t`Plants`} tabIndex={0} sx={SHEET}>
        <table>
          <thead>
            <tr>
              {shown.map(({ key, label }, at) => (
                <th key={key} scope="col" className={classes[at]}>
                  {label}
                </th>
              ))}
            </tr>
          </thead>
          {list.parts.map(({ group, plants }) => (
            <tbody key={group.label}>
              {grouped && (
                <tr>
                  <th scope="rowgroup" colSpan={shown.length}>
                    {groupName(grouped, group)} · <Figures group={group} sums={sums} />
                  </th>
                </tr>
              )}
              {plants.map(({ id, cells }) => (
                <tr key={id}>
                  {shown.map((column, at) => (
                    <td key={column.key} className={classes[at]}>
                      {formatCell(column, cells[at] ?? '')}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </Box>
    </Stack>
  );
}
