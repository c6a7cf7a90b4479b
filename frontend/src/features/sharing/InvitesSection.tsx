import { GIVEN_ROLES, type Role } from '@contract/roles';
import { msg, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { say } from '../../lib/language';
import { useViewer } from '../../lib/useViewer';
import { announce } from '../../ui/announce';
import { CopyField } from '../../ui/CopyField';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { ROLE_RIGHTS } from './roles';
import {
  useInviteMemberMutation,
  useMemberInvitesQuery,
  useOwnersMayInviteQuery,
  useWithdrawMemberInviteMutation,
} from './sharing.generated';

const NEW_LINK = { EDITOR: msg`New editor link`, CARER: msg`New carer link`, VIEWER: msg`New viewer link` };

function linkLabel(role: Role | null | undefined, when: string): string {
  if (role === 'EDITOR') return t`Editor link, ends ${when}`;
  return role === 'CARER' ? t`Carer link, ends ${when}` : t`Viewer link, ends ${when}`;
}

export function InvitesSection(): ReactElement {
  const { data, previousData, error, refetch } = useMemberInvitesQuery();
  const [invite, { loading }] = useInviteMemberMutation();
  const [withdraw] = useWithdrawMemberInviteMutation();
  const { isAdmin } = useViewer();
  const makesAccounts = useOwnersMayInviteQuery().data?.server.ownersMayInvite === true || isAdmin;

  return (
    <Section title={t`Invite someone`}>
      <Stack spacing={2}>
        <Typography variant="body2" color="textSecondary">
          {GIVEN_ROLES.map((role) => say(ROLE_RIGHTS[role])).join(' ')}{' '}
          {makesAccounts
            ? t`A link works once, for 7 days, also for someone with no account yet.`
            : t`A link works once, for 7 days, for someone who has an account here.`}
        </Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          {GIVEN_ROLES.map((role) => (
            <Button
              key={role}
              variant="outlined"
              disabled={loading}
              onClick={() =>
                announce(
                  invite({ variables: { role } }),
                  t`Link made: copy it and pass it on`,
                  msg`Failed to make a link`,
                )
              }
            >
              {say(NEW_LINK[role])}
            </Button>
          ))}
        </Box>
        {error && (
          <ErrorPanel message={errorMessage(error, msg`Failed to fetch the links`)} onRetry={() => refetch()} />
        )}
        {(data ?? previousData)?.memberInvites.map(({ id, url, role, makerName, expiresAt }) => (
          <Box key={id}>
            <CopyField label={linkLabel(role, timeAgo(expiresAt))} value={url} />
            <Button
              size="small"
              color="error"
              onClick={() =>
                announce(withdraw({ variables: { id } }), t`Link withdrawn`, msg`Failed to withdraw the link`)
              }
            >
              {t`Withdraw`}
            </Button>
            {makerName && (
              <Typography component="span" variant="body2" color="textSecondary" sx={{ ml: 1 }}>
                {t`Made by ${makerName}`}
              </Typography>
            )}
          </Box>
        ))}
      </Stack>
    </Section>
  );
}
