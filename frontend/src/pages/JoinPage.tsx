import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { ROLE_RIGHTS } from '../features/sharing/roles';
import { useInvitationQuery, useJoinCollectionMutation } from '../features/sharing/sharing.generated';
import { errorCode, errorMessage } from '../lib/errors';
import { say } from '../lib/language';
import { paths } from '../lib/paths';
import { openCollection, useSession } from '../lib/session';
import { usePageTitle } from '../lib/usePageTitle';
import { ErrorNotice } from '../ui/Notice';
import { EmptyPanel, ErrorPanel } from '../ui/panels';
import { LinesSkeleton } from '../ui/skeletons';

export function JoinPage(): ReactElement {
  usePageTitle(t`Join a collection`);
  const { code = '' } = useParams();
  const navigate = useNavigate();
  const isSignedIn = useSession().token !== null;
  const { data, error, refetch } = useInvitationQuery({ variables: { code } });
  const [join, joining] = useJoinCollectionMutation({
    onCompleted: ({ joinCollection }) => {
      void navigate(paths.dashboard, { replace: true });
      openCollection(joinCollection.id);
    },
  });

  if (errorCode(error) === 'NOT_FOUND' || errorCode(error) === 'BAD_USER_INPUT') {
    const onward = (
      <Button variant="contained" component={Link} to={isSignedIn ? paths.dashboard : paths.login}>
        {isSignedIn ? t`Go to the dashboard` : t`Sign in`}
      </Button>
    );
    return (
      <EmptyPanel title={t`This link no longer works`} action={onward}>
        {t`It has been used or withdrawn, or is over 7 days old. If you joined with it, the collection is in the bar at the top of the app. If not, ask for a new link.`}
      </EmptyPanel>
    );
  }
  if (error)
    return <ErrorPanel message={errorMessage(error, msg`Failed to open the link`)} onRetry={() => refetch()} />;
  if (!data) return <LinesSkeleton />;

  const { collectionId, collectionName, role, allowsSignUp } = data.invitation;
  return (
    <Stack component={Paper} spacing={2} sx={{ p: { xs: 2.5, sm: 4 } }}>
      <Typography variant="h1">{t`Join ${collectionName}`}</Typography>
      <Typography color="textSecondary">{say(ROLE_RIGHTS[role])}</Typography>
      <ErrorNotice message={joining.error && errorMessage(joining.error, msg`Failed to join`)} />
      {isSignedIn ? (
        <Button
          variant="contained"
          disabled={joining.loading}
          onClick={() => void join({ variables: { code } }).catch(() => undefined)}
        >
          {t`Join`}
        </Button>
      ) : (
        <Button variant="contained" component={Link} to={paths.login} state={{ from: paths.join(code) }}>
          {t`Sign in to join`}
        </Button>
      )}
      {!isSignedIn && allowsSignUp && (
        <Button
          variant="outlined"
          component={Link}
          to={`${paths.register}?inviteCode=${code}`}
          state={{ from: `${paths.dashboard}?collection=${collectionId}` }}
        >
          {t`Create an account and join`}
        </Button>
      )}
      {!isSignedIn && !allowsSignUp && (
        <Typography variant="body2" color="textSecondary">
          {t`No account yet? Ask this server's administrator for an invite, then open this link again.`}
        </Typography>
      )}
    </Stack>
  );
}
