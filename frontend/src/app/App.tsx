import CssBaseline from '@mui/material/CssBaseline';
import { ThemeProvider } from '@mui/material/styles';
import { type ReactElement, useDeferredValue, useState } from 'react';
import { unstable_HistoryRouter as HistoryRouter } from 'react-router-dom';
import { makeTheme, THEME_STORAGE_KEY } from '../ui/theme';
import { ThemeVariables } from '../ui/ThemeVariables';
import { Toaster } from '../ui/Toaster';
import { guardedHistory } from './guardedHistory';
import { AppRoutes } from './routes';
import { ScreenBoundary } from './ScreenBoundary';
import { Spinner } from './Spinner';

/** Commits before its routes do. They then wait as a transition, where a fallback would be held for at least 300 ms. */
function FirstScreen(): ReactElement {
  const hasStarted = useDeferredValue(true, false);
  return <ScreenBoundary fallback={<Spinner />}>{hasStarted ? <AppRoutes /> : <Spinner />}</ScreenBoundary>;
}

export function App(): ReactElement {
  const [theme] = useState(makeTheme);
  const [history] = useState(guardedHistory);
  return (
    <ThemeProvider
      theme={theme}
      modeStorageKey={THEME_STORAGE_KEY}
      defaultMode="system"
      noSsr
      disableStyleSheetGeneration
      disableTransitionOnChange
    >
      <ThemeVariables />
      <CssBaseline enableColorScheme />

      <HistoryRouter history={history}>
        <FirstScreen />
        <Toaster />
      </HistoryRouter>
    </ThemeProvider>
  );
}
