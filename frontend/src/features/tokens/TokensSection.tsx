import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import { timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ErrorPanel } from '../../ui/panels';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { NewTokenDialog } from './NewTokenDialog';
import { useApiTokensQuery, useRevokeApiTokenMutation } from './tokens.generated';

export function TokensSection(): ReactElement {
  const { data, previousData, error, refetch } = useApiTokensQuery();
  const [revoke] = useRevokeApiTokenMutation();
  const [isAdding, setAdding] = useState(false);
  const stop = (id: string): void =>
    announce(revoke({ variables: { id } }), t`Token revoked`, msg`Failed to revoke the token`);

  return (
    <Section title={t`API tokens`} action={<Button onClick={() => setAdding(true)}>{t`New token`}</Button>}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
        <Trans>
          A token lets a sensor or a script act as you. Explore the API in{' '}
          <Link component={RouterLink} to={paths.graphiql}>
            GraphiQL
          </Link>
          .
        </Trans>
      </Typography>
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to fetch tokens`)} onRetry={() => refetch()} />}
      <RowList>
        {(data ?? previousData)?.apiTokens.map(({ id, name, readOnly, lastUsedAt }) => (
          <ListRow
            key={id}
            title={name}
            detail={[
              readOnly ? t`Read-only` : t`Read and write`,
              lastUsedAt ? t`last used ${{ when: timeAgo(lastUsedAt) }}` : t`never used`,
            ].join(' · ')}
          >
            <ActionMenu subject={name} actions={[{ label: t`Revoke`, destructive: true, onClick: () => stop(id) }]} />
          </ListRow>
        ))}
      </RowList>
      {isAdding && <NewTokenDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
