import { Trans } from '@lingui/react/macro';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Outlet } from 'react-router-dom';
import { LanguageSelect } from '../../features/auth/LanguageSelect';
import { Logo } from '../../ui/Logo';
import { SERIF } from '../../ui/theme';
import { ThemeToggle } from '../../ui/ThemeToggle';
import { PressedSprig } from './PressedSprig';

/** Fetches the signed-in screens while the gardener types. */
const fetchAhead = (): void => void import('../SignedInRoutes').catch(() => undefined);

/** An open notebook: a specimen on the left page, the form on the right. */
export function AuthLayout(): ReactElement {
  return (
    <Box sx={{ minHeight: '100dvh', display: 'grid', gridTemplateColumns: { xs: '100%', md: '5fr 6fr' } }}>
      <Box
        component="aside"
        sx={({ vars: { palette } }) => ({
          display: { xs: 'none', md: 'grid' },
          position: 'sticky',
          top: 0,
          height: '100dvh',
          placeContent: 'center',
          justifyItems: 'center',
          gap: 3,
          p: 4,
          borderRight: `1px solid ${palette.divider}`,
          background: `radial-gradient(${palette.divider} 1.2px, transparent 1.4px) 0 0 / 22px 22px ${palette.background.sunken}`,
        })}
      >
        <PressedSprig />
        <Typography
          sx={{ fontFamily: SERIF, fontStyle: 'italic', fontSize: '1.5rem', lineHeight: 1.3, textAlign: 'center' }}
        >
          <Trans>
            What you grow, where it came from,
            <br />
            and how it is getting on.
          </Trans>
        </Typography>
      </Box>
      <Box sx={{ display: 'grid', gridTemplate: 'auto 1fr / 100%', p: { xs: 2, sm: 3 } }}>
        <Box component="header" sx={{ display: 'flex', justifyContent: 'space-between', alignItems: 'center' }}>
          <Logo />
          <LanguageSelect />
          <ThemeToggle />
        </Box>
        <Box component="main" onInput={fetchAhead} sx={{ width: '100%', maxWidth: 440, m: 'auto', pt: 3, pb: 6 }}>
          <Outlet />
        </Box>
      </Box>
    </Box>
  );
}
