import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { useViewer } from '../../lib/useViewer';
import { announce } from '../../ui/announce';
import { CopyField } from '../../ui/CopyField';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { ROLE_LABELS, ROLE_RIGHTS } from './roles';
import {
  useInviteMemberMutation,
  useMemberInvitesQuery,
  useOwnersMayInviteQuery,
  useWithdrawMemberInviteMutation,
} from './sharing.generated';

export function InvitesSection(): ReactElement {
  const { data, previousData, error, refetch } = useMemberInvitesQuery();
  const [invite, { loading }] = useInviteMemberMutation();
  const [withdraw] = useWithdrawMemberInviteMutation();
  const { isAdmin } = useViewer();
  const makesAccounts = useOwnersMayInviteQuery().data?.server.ownersMayInvite === true || isAdmin;

  return (
    <Section title="Invite someone">
      <Stack spacing={2}>
        <Typography variant="body2" color="textSecondary">
          {ROLE_RIGHTS.EDITOR} {ROLE_RIGHTS.VIEWER} A link works once, for 7 days
          {makesAccounts ? ', also for someone with no account yet.' : ', for someone who has an account here.'}
        </Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          {(['EDITOR', 'VIEWER'] as const).map((role) => (
            <Button
              key={role}
              variant="outlined"
              disabled={loading}
              onClick={() =>
                announce(invite({ variables: { role } }), 'Link made: copy it and pass it on', 'Failed to make a link')
              }
            >
              New {ROLE_LABELS[role].toLowerCase()} link
            </Button>
          ))}
        </Box>
        {error && <ErrorPanel message={errorMessage(error, 'Failed to fetch the links')} onRetry={() => refetch()} />}
        {(data ?? previousData)?.memberInvites.map(({ id, url, role, makerName, expiresAt }) => (
          <Box key={id}>
            <CopyField label={`${ROLE_LABELS[role ?? 'VIEWER']} link, ends ${timeAgo(expiresAt)}`} value={url} />
            <Button
              size="small"
              color="error"
              onClick={() => announce(withdraw({ variables: { id } }), 'Link withdrawn', 'Failed to withdraw the link')}
            >
              Withdraw
            </Button>
            {makerName && (
              <Typography component="span" variant="body2" color="textSecondary" sx={{ ml: 1 }}>
                Made by {makerName}
              </Typography>
            )}
          </Box>
        ))}
      </Stack>
    </Section>
  );
}
