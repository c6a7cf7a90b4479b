import { msg, t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { announce } from '../../ui/announce';
import { SettingSwitch } from '../../ui/SettingSwitch';
import { useAllowOwnerInvitesMutation, useOwnersMayInviteQuery } from './sharing.generated';

/** For administrators. */
export function OwnerInvitesSwitch(): ReactElement {
  const { data, previousData } = useOwnersMayInviteQuery();
  const [allow, { loading }] = useAllowOwnerInvitesMutation();
  return (
    <SettingSwitch
      label={t`Let owners invite newcomers`}
      hint={t`A link to join a collection then also makes an account.`}
      checked={(data ?? previousData)?.server.ownersMayInvite ?? false}
      disabled={loading || !data}
      onChange={(allowed) => announce(allow({ variables: { allowed } }), t`Saved`, msg`Failed to save the setting`)}
    />
  );
}
