import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import { type ReactElement, useState } from 'react';
import { unstable_HistoryRouter as HistoryRouter } from 'react-router-dom';
import { makeTheme, THEME_STORAGE_KEY } from '../ui/theme';
import { Toaster } from '../ui/Toaster';
import { guardedHistory } from './guardedHistory';
import { AppRoutes } from './routes';
import { ScreenBoundary } from './ScreenBoundary';
import { Spinner } from './Spinner';

export function App(): ReactElement {
  const [theme] = useState(makeTheme);
  const [history] = useState(guardedHistory);
  return (
    <ThemeProvider
      theme={theme}
      modeStorageKey={THEME_STORAGE_KEY}
      defaultMode="system"
      noSsr
      disableTransitionOnChange
    >
      <CssBaseline enableColorScheme />

      <HistoryRouter history={history}>
        <ScreenBoundary fallback={<Spinner />}>
          <AppRoutes />
        </ScreenBoundary>
        <Toaster />
      </HistoryRouter>
    </ThemeProvider>
  );
}
