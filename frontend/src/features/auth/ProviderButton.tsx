import { FAILED } from '@contract/messages';
import Button from '@mui/material/Button';
import { type ReactElement, type ReactNode, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { loadChunk } from '../../lib/lazyNamed';
import { ErrorNotice } from '../../ui/Notice';
import type { Intent } from './visitProvider';

export function ProviderButton({ intent, children }: { intent: Intent; children: ReactNode }): ReactElement {
  const [state, setState] = useState<{ isBusy?: true; problem?: string }>({});
  async function go(): Promise<void> {
    setState({ isBusy: true });
    try {
      await (await loadChunk(() => import('./visitProvider'), 'sign-in')).signInAtProvider(intent);
      // Back may show this very page again.
      setState({});
    } catch (error) {
      setState({ problem: errorMessage(error, FAILED.login) });
    }
  }
  return (
    <>
      <ErrorNotice message={state.problem} />
      <Button fullWidth size="large" variant="outlined" loading={state.isBusy} onClick={() => void go()}>
        {children}
      </Button>
    </>
  );
}
