import { t } from '@lingui/core/macro';
import Add from '@mui/icons-material/Add';
import Logout from '@mui/icons-material/Logout';
import QrCodeScanner from '@mui/icons-material/QrCodeScanner';
import Avatar from '@mui/material/Avatar';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import type { ReactElement } from 'react';
import { Link, NavLink } from 'react-router-dom';
import { useLogout } from '../../features/offline/useLogout';
import { say } from '../../lib/language';
import { paths } from '../../lib/paths';
import { useCollections } from '../../lib/useCollection';
import { useViewer } from '../../lib/useViewer';
import { ForEditors } from '../../ui/ForEditors';
import { Logo } from '../../ui/Logo';
import { SERIF } from '../../ui/theme';
import { ThemeToggle } from '../../ui/ThemeToggle';
import { Bar } from './Bar';
import { MenuDrawer } from './MenuDrawer';
import { MoreMenu } from './MoreMenu';
import { MORE_ITEMS, PROFILE_ITEM, TOP_ITEMS } from './navigation';
import { NavList } from './NavList';
import { SignedInAs } from './SignedInAs';

const wideOnly = { display: { xs: 'none', md: 'inline-flex' } };

export function TopBar({ onAddPlant }: { onAddPlant: () => void }): ReactElement {
  const { name, username, isAdmin } = useViewer();
  const { logOut, warning } = useLogout();
  const isGrower = useCollections().open?.growsFromSeed;
  const moreItems = MORE_ITEMS.filter(
    ({ adminOnly, growersOnly }) => (isAdmin || !adminOnly) && (isGrower || !growersOnly),
  );
  const [initial] = (name ?? username).toUpperCase();

  return (
    <Bar>
      <Box component={Link} to={paths.dashboard} sx={{ display: 'flex', minHeight: 44, textDecoration: 'none' }}>
        <Logo />
      </Box>

      <Box
        component="nav"
        aria-label={t`Main`}
        sx={{
          ...wideOnly,
          ml: { md: 1, lg: 3 },
          '& .MuiButton-root': { color: 'text.secondary', fontWeight: 500, px: { md: 1, lg: 1.5 } },
          '& .MuiButton-root.active': { bgcolor: 'tint.leaf.bg', color: 'tint.leaf.fg' },
        }}
      >
        {TOP_ITEMS.map(({ label, to }) => (
          <Button key={to} component={NavLink} to={to}>
            {say(label)}
          </Button>
        ))}
        {moreItems.length > 0 && <MoreMenu items={moreItems} />}
      </Box>

      <Box sx={{ flex: 1 }} />

      <ForEditors>
        <Button
          variant="contained"
          startIcon={<Add />}
          onClick={onAddPlant}
          sx={{ display: { xs: 'none', sm: 'inline-flex' }, mr: { sm: 0.5 }, flexShrink: 0 }}
        >
          {t`Add Plant`}
        </Button>
      </ForEditors>
      <IconButton component={Link} to={paths.scan} aria-label={t`Scan`} title={t`Scan a label`}>
        <QrCodeScanner fontSize="small" />
      </IconButton>
      <ThemeToggle />
      <IconButton
        component={Link}
        to={paths.profile}
        aria-label={t`Profile`}
        title={t`Profile`}
        size="small"
        sx={wideOnly}
      >
        <Avatar
          sx={{
            width: 30,
            height: 30,
            fontFamily: SERIF,
            fontSize: 15,
            fontWeight: 600,
            bgcolor: 'tint.clay.bg',
            color: 'tint.clay.fg',
          }}
        >
          {initial}
        </Avatar>
      </IconButton>
      <IconButton aria-label={t`Logout`} title={t`Logout`} edge="end" onClick={logOut} sx={wideOnly}>
        <Logout fontSize="small" />
      </IconButton>

      <MenuDrawer>
        {(close) => (
          <>
            <nav aria-label={t`Main`}>
              <NavList items={[...TOP_ITEMS, ...moreItems, PROFILE_ITEM]} onNavigate={close} />
            </nav>
            <Box sx={{ mt: 'auto', p: 3, display: 'grid', gap: 2, borderTop: 1, borderColor: 'divider' }}>
              <SignedInAs />
              <Button variant="outlined" startIcon={<Logout />} onClick={logOut}>
                {t`Logout`}
              </Button>
            </Box>
          </>
        )}
      </MenuDrawer>
      {warning}
    </Bar>
  );
}
