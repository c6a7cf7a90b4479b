import { FAILED } from '@contract/messages';
import Container from '@mui/material/Container';
import { type ReactElement, useEffect } from 'react';
import { Outlet } from 'react-router-dom';
import { errorMessage } from '../lib/errors';
import { followAccount } from '../lib/locale';
import { useMeQuery } from '../lib/session.generated';
import { ClientProvider } from '../lib/sessionClient';
import { ViewerContext } from '../lib/useViewer';
import { ErrorPanel } from '../ui/panels';
import { Spinner } from './Spinner';
import { useFreshScreens } from './useFreshScreens';

function Viewer(): ReactElement {
  const { data, previousData, error, loading, refetch } = useMeQuery();
  const viewer = (data ?? previousData)?.me;
  const language = viewer?.language;
  useEffect(() => {
    if (language !== undefined) followAccount(language);
  }, [language]);
  if (viewer) {
    return (
      <ViewerContext value={viewer}>
        <Outlet />
      </ViewerContext>
    );
  }
  if (loading || !error) return <Spinner />;
  return (
    <Container component="main" maxWidth="sm" sx={{ py: 10 }}>
      <ErrorPanel message={errorMessage(error, FAILED.other)} onRetry={() => refetch()} />
    </Container>
  );
}

/** A component, so that navigating does not draw everything again. */
function FreshScreens(): null {
  useFreshScreens();
  return null;
}

/** A refused token is dropped by the client. Any other failure keeps the gardener signed in and offers a retry. */
export function LoadViewer(): ReactElement {
  return (
    <ClientProvider>
      <Viewer />
      <FreshScreens />
    </ClientProvider>
  );
}
