import { t } from '@lingui/core/macro';
import Divider from '@mui/material/Divider';
import Stack from '@mui/material/Stack';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { destinationAfterSignIn } from '../../lib/paths';
import { ProviderButton } from './ProviderButton';
import { useSignInMethods } from './useSignInMethods';

/** A form with a password, and the provider's button. The button comes last, so that its arrival moves nothing. */
export function WaysIn({ inviteCode, children }: { inviteCode?: string; children: ReactNode }): ReactElement {
  const { passwords, provider } = useSignInMethods();
  const from = destinationAfterSignIn(useLocation().state);
  return (
    <>
      {passwords && children}
      {provider && (
        <Stack spacing={2} sx={{ mt: passwords ? 2 : 0 }}>
          {passwords && <Divider>{t`or`}</Divider>}
          <ProviderButton
            intent={{ from, inviteCode, rememberMe: !passwords }}
          >{t`Continue with ${provider}`}</ProviderButton>
        </Stack>
      )}
    </>
  );
}
