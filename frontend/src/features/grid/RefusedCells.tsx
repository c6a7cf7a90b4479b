import { plural, t } from '@lingui/core/macro';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { type CellEdits, cellKey, type Draft } from './cellEdits';
import { type GridColumn, typedForm } from './columns';

const MOST_LISTED = 50;
const ROW = { display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 1 };

interface RefusedCellsProps {
  refused: Draft[];
  columns: GridColumn[];
  edits: CellEdits;
}

/** Says why each cell was not saved, whether or not its row is in sight. */
export function RefusedCells({ refused, columns, edits }: RefusedCellsProps): ReactElement | null {
  if (refused.length === 0) return null;
  const retry = (drafts: Draft[]): void =>
    edits.submit(drafts.map(({ problem, theirs, ...edit }) => ({ ...edit, seen: undefined })));
  // Another member's value is replaced only by its own button.
  const uncontested = refused.filter(({ theirs }) => theirs === undefined);

  return (
    <Alert severity="error" icon={false} sx={{ flex: 'none', mt: 0.5, py: 0, '& > div': { flex: 1, maxHeight: 150 } }}>
      <Box sx={ROW}>
        <strong>{plural(refused.length, { one: '# cell is not saved', other: '# cells are not saved' })}</strong>
        {uncontested.length > 0 && (
          <Button size="small" color="inherit" onClick={() => retry(uncontested)}>
            {t`Try again`}
          </Button>
        )}
        <Button size="small" color="inherit" onClick={() => edits.discard(refused)}>
          {t`Discard`}
        </Button>
      </Box>
      {refused.slice(0, MOST_LISTED).map((draft) => {
        const { plantName, problem = '' } = draft;
        const column = columns.find(({ key }) => key === draft.column)?.label ?? '';
        const [mine = '', theirs = ''] = [draft.text, draft.theirs ?? ''].map((text) => typedForm(draft.column, text));
        return (
          <Box key={cellKey(draft)} sx={ROW}>
            {draft.theirs === undefined ? (
              t`${plantName}, ${column}, “${mine}”: ${problem}`
            ) : (
              <>
                {t`${plantName}, ${column}: someone has changed it to “${theirs}” meanwhile. You typed “${mine}”.`}
                <Button size="small" color="inherit" onClick={() => retry([draft])}>
                  {t`Use mine`}
                </Button>
                <Button size="small" color="inherit" onClick={() => edits.discard([draft])}>
                  {t`Keep theirs`}
                </Button>
              </>
            )}
          </Box>
        );
      })}
    </Alert>
  );
}
