import { t } from '@lingui/core/macro';
import Add from '@mui/icons-material/Add';
import Box from '@mui/material/Box';
import ButtonBase from '@mui/material/ButtonBase';
import type { ReactElement } from 'react';
import { NavLink } from 'react-router-dom';
import { say } from '../../lib/language';
import { ForEditors } from '../../ui/ForEditors';
import { BOTTOM_ITEMS, type NavItem } from './navigation';

function link({ label, to, Icon }: NavItem): ReactElement {
  return (
    <ButtonBase key={to} component={NavLink} to={to}>
      <Icon />
      {say(label)}
    </ButtonBase>
  );
}

export function BottomBar({ onAddPlant }: { onAddPlant: () => void }): ReactElement {
  return (
    <Box
      component="nav"
      aria-label={t`Shortcuts`}
      sx={{
        display: { xs: 'flex', sm: 'none' },
        displayPrint: 'none',
        position: 'fixed',
        inset: 'auto 0 0',
        zIndex: 'appBar',
        pb: 'env(safe-area-inset-bottom)',
        bgcolor: 'background.paper',
        borderTop: 1,
        borderColor: 'divider',
        '& > *': {
          flex: 1,
          height: 64,
          flexDirection: 'column',
          gap: 0.25,
          font: 'inherit',
          fontSize: 12,
          fontWeight: 500,
        },
        '& a': { color: 'text.secondary' },
        '& svg': { boxSizing: 'content-box', px: 1.75, py: 0.5, borderRadius: 4 },
        '& .active': { color: 'tint.leaf.fg', fontWeight: 650, '& svg': { bgcolor: 'tint.leaf.bg' } },
      }}
    >
      {BOTTOM_ITEMS.left.map(link)}
      <ForEditors>
        <ButtonBase onClick={onAddPlant}>
          <Add sx={{ bgcolor: 'primary.main', color: 'primary.contrastText' }} />
          {t({ message: 'Add', context: 'bottom bar, at most 9 letters' })}
        </ButtonBase>
      </ForEditors>
      {BOTTOM_ITEMS.right.map(link)}
    </Box>
  );
}
