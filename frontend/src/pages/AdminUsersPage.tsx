import { msg, t } from '@lingui/core/macro';
import Add from '@mui/icons-material/Add';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ListTabs } from '../features/admin/ListTabs';
import { DefaultCapsDialog } from '../features/admin/users/DefaultCapsDialog';
import { InviteTable } from '../features/admin/users/InviteTable';
import { NewInviteDialog } from '../features/admin/users/NewInviteDialog';
import { UserTable } from '../features/admin/users/UserTable';
import { OwnerInvitesSwitch } from '../features/sharing/OwnerInvitesSwitch';
import { usePageTitle } from '../lib/usePageTitle';
import { PageHeader } from '../ui/PageHeader';

const TABS = { users: msg`Users`, invites: msg`Invites` };

export function AdminUsersPage(): ReactElement {
  usePageTitle(t`User Management`);
  const shown = useSearchParams()[0].get('show') === 'invites' ? 'invites' : 'users';
  const [isInviting, setInviting] = useState(false);
  const [isCapping, setCapping] = useState(false);
  return (
    <>
      <PageHeader
        title={t`User Management`}
        subtitle={t`Nobody can sign up without an invite.`}
        actions={
          <>
            <Button variant="outlined" onClick={() => setCapping(true)}>{t`Default limits`}</Button>
            <Button variant="contained" startIcon={<Add />} onClick={() => setInviting(true)}>
              {t`New invite`}
            </Button>
          </>
        }
      />
      <ListTabs label={t`Users and invites`} tabs={TABS} shown={shown} />
      {shown === 'users' ? <UserTable /> : <InviteTable />}
      {shown === 'invites' && (
        <Box sx={{ mt: 3 }}>
          <OwnerInvitesSwitch />
        </Box>
      )}
      {isCapping && <DefaultCapsDialog onClose={() => setCapping(false)} />}
      {isInviting && <NewInviteDialog onClose={() => setInviting(false)} />}
    </>
  );
}
