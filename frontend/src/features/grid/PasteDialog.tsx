import { FAILED } from '@contract/messages';
import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { dateOrder } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { translated } from '../../lib/language';
import { type Column, DataTable } from '../../ui/DataTable';
import { Modal, ModalActions } from '../../ui/Modal';
import { Notice } from '../../ui/Notice';
import { ErrorPanel } from '../../ui/panels';
import { LinesSkeleton } from '../../ui/skeletons';
import { type Edit, inputOf } from './cellEdits';
import { type GridColumn, typedForm } from './columns';
import { type CellOutcomeFragment, useCellPreviewQuery } from './grid.generated';
import type { Paste } from './useRangeActions';

const MOST_LISTED = 200;

type Change = CellOutcomeFragment & { id: string; edit: Edit; label: string };

function After({ edit, value, problem }: Change): ReactElement {
  if (!problem) return <strong>{typedForm(edit.column, value) || t`(empty)`}</strong>;
  return (
    <Box sx={{ color: 'error.main' }}>
      <strong>{edit.text}</strong> {translated(problem.wording, problem.message)}
    </Box>
  );
}

const COLUMNS: Column<Change>[] = [
  { key: 'plant', header: msg`Plant`, render: ({ plantName }) => plantName },
  { key: 'column', header: msg`Column`, render: ({ label }) => label },
  { key: 'before', header: msg`Before`, render: ({ edit, before }) => typedForm(edit.column, before) },
  { key: 'after', header: msg`After`, render: (change) => <After {...change} /> },
];

interface PasteDialogProps extends Paste {
  columns: GridColumn[];
  onConfirm: (edits: Edit[]) => void;
  onClose: () => void;
}

export function PasteDialog({ edits, leftOut, columns, onConfirm, onClose }: PasteDialogProps): ReactElement {
  const input = { edits: edits.map((edit) => inputOf({ ...edit, seen: undefined })), dateOrder };
  const { data, error, refetch } = useCellPreviewQuery({ variables: { input }, fetchPolicy: 'no-cache' });
  const changes = edits.flatMap((edit, at): Change[] => {
    const outcome = data?.cellPreview[at];
    if (!outcome || (!outcome.problem && outcome.before === outcome.value)) return [];
    const label = columns.find(({ key }) => key === edit.column)?.label ?? '';
    return [{ ...outcome, id: String(at), edit, label }];
  });
  const [refused, taken] = [changes.filter(({ problem }) => problem), changes.filter(({ problem }) => !problem)];
  const confirm = (): void => {
    onConfirm(changes.map(({ edit, plantName, before }) => ({ ...edit, plantName, seen: before })));
    onClose();
  };

  return (
    <Modal
      open
      size="lg"
      title={plural(edits.length, { one: 'Paste # cell', other: 'Paste # cells' })}
      onClose={onClose}
    >
      {error && <ErrorPanel message={errorMessage(error, FAILED.updatePlant)} onRetry={refetch} />}
      {!data && !error && <LinesSkeleton />}
      {data && (
        <>
          <Stack spacing={2} sx={{ overflowWrap: 'anywhere' }}>
            <Notice severity={refused.length + leftOut > 0 ? 'warning' : 'info'}>
              {[
                plural(taken.length, {
                  0: 'No cell will change.',
                  one: '# cell will change.',
                  other: '# cells will change.',
                }),
                refused.length > 0 &&
                  plural(refused.length, {
                    one: '# is refused, and waits in the table for you to mend it.',
                    other: '# are refused, and wait in the table for you to mend them.',
                  }),
                leftOut > 0 &&
                  plural(leftOut, {
                    one: '# is left out, since it falls outside the table or on a column that cannot be edited.',
                    other: '# are left out, since they fall outside the table or on a column that cannot be edited.',
                  }),
                changes.length > MOST_LISTED && t`The first ${MOST_LISTED} are listed.`,
              ]
                .filter(Boolean)
                .join(' ')}
            </Notice>
            {changes.length > 0 && (
              <DataTable label={t`Changes`} columns={COLUMNS} rows={[...refused, ...taken].slice(0, MOST_LISTED)} />
            )}
          </Stack>
          <ModalActions>
            <Button color="inherit" onClick={onClose}>
              {t`Cancel`}
            </Button>
            <Button autoFocus variant="contained" disabled={changes.length === 0} onClick={confirm}>
              {t`Paste`}
            </Button>
          </ModalActions>
        </>
      )}
    </Modal>
  );
}
