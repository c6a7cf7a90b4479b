import { msg } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Checkbox from '@mui/material/Checkbox';
import FormControlLabel from '@mui/material/FormControlLabel';
import ListItemText from '@mui/material/ListItemText';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { errorMessage } from '../../lib/errors';
import { usePageInRange } from '../../lib/usePageInRange';
import { Outdated } from '../../ui/Outdated';
import { Pagination } from '../../ui/Pagination';
import { ErrorPanel } from '../../ui/panels';
import { LinesSkeleton } from '../../ui/skeletons';
import type { Selection } from '../../ui/useSelection';
import { CodeImageMenu } from './CodeImageMenu';

export const CHOICES_PER_PAGE = 8;

interface Choice {
  id: string;
  name: string;
  detail: ReactNode;
  qrCodeId: string | null;
}

interface ChoiceListProps {
  choices: Choice[] | undefined;
  total: number | undefined;
  page: number;
  onPage: (page: number) => void;
  selection: Selection;
  query: { data?: unknown; error?: unknown; refetch: () => unknown };
  emptyMessage: ReactNode;
}

const ONE_LINE = { noWrap: true };

/** A page of plants or sources to tick. */
export function ChoiceList({
  choices,
  total,
  page,
  onPage,
  selection,
  query,
  emptyMessage,
}: ChoiceListProps): ReactElement {
  usePageInRange({ page, update: (changes) => onPage(Number(changes['page'] ?? 1)) }, total, CHOICES_PER_PAGE);
  if (query.error)
    return <ErrorPanel message={errorMessage(query.error, msg`Failed to load the list`)} onRetry={query.refetch} />;
  if (!choices || (!query.data && total === 0)) return <LinesSkeleton lines={6} />;
  if (total === 0) {
    return (
      <Typography color="textSecondary" sx={{ py: 3, textAlign: 'center' }}>
        {emptyMessage}
      </Typography>
    );
  }

  return (
    <Outdated when={!query.data}>
      {choices.map(({ id, name, detail, qrCodeId }) => (
        <Box key={id} sx={{ display: 'flex', alignItems: 'center', borderTop: 1, borderColor: 'divider' }}>
          <FormControlLabel
            disableTypography
            sx={{ flex: 1, minWidth: 0, mr: 0 }}
            control={
              <Checkbox
                checked={selection.ids.has(id)}
                onChange={(_event, isChosen) => selection.set([id], isChosen)}
              />
            }
            label={
              <ListItemText primary={name} secondary={detail} slotProps={{ primary: ONE_LINE, secondary: ONE_LINE }} />
            }
          />
          {qrCodeId && <CodeImageMenu qrCodeId={qrCodeId} name={name} />}
        </Box>
      ))}
      <Pagination page={page} pageSize={CHOICES_PER_PAGE} total={total ?? 0} onChange={onPage} />
    </Outdated>
  );
}
