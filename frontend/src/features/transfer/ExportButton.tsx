import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, useState } from 'react';
import { download } from '../../lib/download';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { toast } from '../../ui/toasts';

const FILES = {
  'plants.xlsx': msg`Plants for Excel (.xlsx)`,
  'plants.csv': msg`Plants as CSV`,
  'collection.zip': msg`Whole collection, with photos (.zip)`,
};

/** `query` narrows the spreadsheets. The zip is always whole. */
export function ExportButton({ query = '' }: { query?: string }): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [isBusy, setBusy] = useState(false);

  function save(file: string): void {
    setAnchor(null);
    setBusy(true);
    download(`/api/exports/${file}?${query}`, file)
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
        {Object.entries(FILES).map(([file, label]) => (
          <MenuItem key={file} onClick={() => save(file)}>
            {say(label)}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
