import { t } from '@lingui/core/macro';
import ExpandLessIcon from '@mui/icons-material/ExpandLess';
import ExpandMoreIcon from '@mui/icons-material/ExpandMore';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { ChangeList } from './ChangeList';
import { byline, changeTitle } from './changeWords';
import { fieldName } from './FieldChanges';
import type { ActionLineFragment } from './history.generated';
import { ChangeDetails, HistoryLine } from './HistoryLine';
import { RevertButton } from './RevertButton';

/** An action is one line. One that changed several things opens. */
export function ActionRow({ action }: { action: ActionLineFragment }): ReactElement | null {
  const [isOpen, setOpen] = useState(false);
  const { firstChange: change, count, kind } = action;
  if (!change) return null;
  const summary = changeTitle(change, action, count);
  const fields = count > 1 && change.fields.map(fieldName).join(', ');
  const title = fields ? t`${summary}: ${fields}` : summary;
  return (
    <HistoryLine
      title={title}
      plantId={count === 1 && change.plant?.exists && change.plantId}
      byline={byline(action)}
      button={<RevertButton action={action} title={title} />}
    >
      {count === 1 && <ChangeDetails change={change} action={action} />}
      {(count > 1 || kind === 'IMPORT' || kind === 'RESTORE') && (
        <Button
          size="small"
          aria-expanded={isOpen}
          endIcon={isOpen ? <ExpandLessIcon /> : <ExpandMoreIcon />}
          onClick={() => setOpen(!isOpen)}
          sx={{ ml: -1 }}
        >
          {t`Each change`}
        </Button>
      )}
      {isOpen && (
        <Box sx={{ ml: 0.5, pl: 1.5, py: 0.5, borderLeft: 2, borderColor: 'divider' }}>
          <ChangeList actionId={action.id} />
        </Box>
      )}
    </HistoryLine>
  );
}
