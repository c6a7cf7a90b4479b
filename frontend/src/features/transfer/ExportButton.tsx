import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import ListSubheader from '@mui/material/ListSubheader';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, useState } from 'react';
import { download } from '../../lib/download';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { toast } from '../../ui/toasts';
import { queryOf } from './importRequests';

const FILES = {
  'plants.xlsx': msg`Plants for Excel (.xlsx)`,
  'plants.csv': msg`Plants as CSV`,
  'collection.zip': msg`Whole collection, with photos (.zip)`,
};

const OF_COLUMNS = {
  'plants.xlsx': msg`Only these columns, for Excel (.xlsx)`,
  'plants.csv': msg`Only these columns, as CSV`,
};

interface ExportButtonProps {
  /** Narrows the spreadsheets to the plants of a list. The zip is always whole. */
  view?: string;
  /** Those that were chosen for the table. */
  columns?: string[] | undefined;
}

export function ExportButton({ view, columns }: ExportButtonProps): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [isBusy, setBusy] = useState(false);

  function save(file: string, only?: string[]): void {
    setAnchor(null);
    setBusy(true);
    download(`/api/exports/${file}?${queryOf({ view, columns: only })}`, file)
      .catch((error: unknown) => toast.error(errorMessage(error, msg`Failed to make the export`)))
      .finally(() => setBusy(false));
  }

  return (
    <>
      <Button
        variant="outlined"
        loading={isBusy}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        {t`Export`}
      </Button>
      <Menu open={anchor !== null} anchorEl={anchor} onClose={() => setAnchor(null)}>
        {view !== undefined && (
          <ListSubheader sx={{ lineHeight: 2.5 }}>{t`A spreadsheet has the plants in this list`}</ListSubheader>
        )}
        {columns &&
          Object.entries(OF_COLUMNS).map(([file, label]) => (
            <MenuItem key={`columns-${file}`} onClick={() => save(file, columns)}>
              {say(label)}
            </MenuItem>
          ))}
        {Object.entries(FILES).map(([file, label]) => (
          <MenuItem key={file} onClick={() => save(file)}>
            {say(label)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
