import { t } from '@lingui/core/macro';
import Close from '@mui/icons-material/Close';
import MenuIcon from '@mui/icons-material/Menu';
import Drawer from '@mui/material/Drawer';
import IconButton from '@mui/material/IconButton';
import { type ReactElement, type ReactNode, useState } from 'react';

/** The menu button of a narrow screen, and the panel it opens. */
export function MenuDrawer({ children }: { children: (close: () => void) => ReactNode }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <IconButton
        aria-label={t`Menu`}
        aria-expanded={isOpen}
        edge="end"
        onClick={() => setOpen(true)}
        sx={{ display: { md: 'none' } }}
      >
        <MenuIcon />
      </IconButton>
      <Drawer
        anchor="right"
        open={isOpen}
        onClose={close}
        slotProps={{ paper: { 'aria-label': t`Menu`, sx: { width: 'min(300px, 88vw)' } } }}
      >
        <IconButton aria-label={t`Close menu`} onClick={close} sx={{ alignSelf: 'flex-end', mt: 0.75, mr: 0.5 }}>
          <Close />
        </IconButton>
        {children(close)}
      </Drawer>
    </>
  );
}
