import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import type { ReactElement } from 'react';
import { BrowserRouter } from 'react-router-dom';
import { theme, THEME_STORAGE_KEY } from '../ui/theme';
import { Toaster } from '../ui/Toaster';
import { AppRoutes } from './routes';
import { ScreenBoundary } from './ScreenBoundary';
import { Spinner } from './Spinner';

export function App(): ReactElement {
  return (
    <ThemeProvider
      theme={theme}
      modeStorageKey={THEME_STORAGE_KEY}
      defaultMode="system"
      noSsr
      disableTransitionOnChange
    >
      <CssBaseline enableColorScheme />

      <BrowserRouter>
        <ScreenBoundary fallback={<Spinner />}>
          <AppRoutes />
        </ScreenBoundary>
        <Toaster />
      </BrowserRouter>
    </ThemeProvider>
  );
}
