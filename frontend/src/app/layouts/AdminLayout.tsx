import { t } from '@lingui/core/macro';
import ArrowBack from '@mui/icons-material/ArrowBack';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import ListItem from '@mui/material/ListItem';
import ListItemButton from '@mui/material/ListItemButton';
import ListItemIcon from '@mui/material/ListItemIcon';
import ListItemText from '@mui/material/ListItemText';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { say } from '../../lib/language';
import { paths } from '../../lib/paths';
import { Logo } from '../../ui/Logo';
import { ThemeToggle } from '../../ui/ThemeToggle';
import { Bar } from './Bar';
import { MenuDrawer } from './MenuDrawer';
import { ADMIN_ITEMS, ADMIN_ITEMS_TO_COME } from './navigation';
import { NavList } from './NavList';
import { Screen, SkipLink } from './Screen';
import { SignedInAs } from './SignedInAs';

function SideNavigation({ onNavigate = () => undefined }: { onNavigate?: () => void }): ReactElement {
  return (
    <>
      <nav aria-label={t`Administration`}>
        <NavList items={ADMIN_ITEMS} onNavigate={onNavigate}>
          {ADMIN_ITEMS_TO_COME.map(({ label, Icon }) => (
            <ListItem key={label.id} disablePadding>
              <ListItemButton disabled>
                <ListItemIcon>
                  <Icon fontSize="small" />
                </ListItemIcon>
                <ListItemText primary={say(label)} />
                <Typography variant="caption">{t`Coming soon`}</Typography>
              </ListItemButton>
            </ListItem>
          ))}
        </NavList>
      </nav>
      <Box sx={{ mt: 'auto', p: 3, borderTop: 1, borderColor: 'divider' }}>
        <SignedInAs />
      </Box>
    </>
  );
}

export function AdminLayout(): ReactElement {
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: { xs: '100%', md: '264px minmax(0, 1fr)' } }}>
      <SkipLink />
      <Box
        component="aside"
        sx={{
          display: { xs: 'none', md: 'flex' },
          flexDirection: 'column',
          position: 'sticky',
          top: 0,
          height: '100dvh',
          bgcolor: 'background.paper',
          borderRight: 1,
          borderColor: 'divider',
        }}
      >
        <Box sx={{ display: 'flex', height: 64, px: 2.5 }}>
          <Logo />
        </Box>
        <SideNavigation />
      </Box>
      <div>
        <Bar>
          <Button component={Link} to={paths.dashboard} startIcon={<ArrowBack />} sx={{ mr: 'auto', ml: -1 }}>
            {t`Back to App`}
          </Button>
          <ThemeToggle />
          <MenuDrawer>{(close) => <SideNavigation onNavigate={close} />}</MenuDrawer>
        </Bar>
        <Screen />
      </div>
    </Box>
  );
}
