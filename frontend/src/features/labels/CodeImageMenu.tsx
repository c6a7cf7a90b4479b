import { fileNameOf } from '@contract/file-name';
import { msg, t } from '@lingui/core/macro';
import QrCodeIcon from '@mui/icons-material/QrCode2';
import IconButton from '@mui/material/IconButton';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { type ReactElement, useState } from 'react';
import { download } from '../../lib/download';
import { errorMessage } from '../../lib/errors';
import { toast } from '../../ui/toasts';

/** Saves one code as a picture, for a poster or another program. */
export function CodeImageMenu({ qrCodeId, name }: { qrCodeId: string; name: string }): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const save = (format: string): void => {
    setAnchor(null);
    download(`/api/codes/${qrCodeId}/image?format=${format}`, fileNameOf(name, format)).catch((error: unknown) =>
      toast.error(errorMessage(error, msg`Failed to download the code`)),
    );
  };
  return (
    <>
      <IconButton
        aria-label={t`Download the code of ${name}`}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      >
        <QrCodeIcon />
      </IconButton>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        <MenuItem onClick={() => save('png')}>{t`Download PNG`}</MenuItem>
        <MenuItem onClick={() => save('svg')}>{t`Download SVG`}</MenuItem>
      </Menu>
    </>
  );
}
