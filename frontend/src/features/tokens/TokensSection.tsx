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
    announce(revoke({ variables: { id } }), 'Token revoked', 'Failed to revoke the token');

  return (
    <Section title="API tokens" action={<Button onClick={() => setAdding(true)}>New token</Button>}>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 1.5 }}>
        A token lets a sensor or a script act as you. Explore the API in{' '}
        <Link component={RouterLink} to={paths.graphiql}>
          GraphiQL
        </Link>
        .
      </Typography>
      {error && <ErrorPanel message={errorMessage(error, 'Failed to fetch tokens')} onRetry={() => refetch()} />}
      <RowList>
        {(data ?? previousData)?.apiTokens.map(({ id, name, readOnly, lastUsedAt }) => (
          <ListRow
            key={id}
            title={name}
            detail={`${readOnly ? 'Read-only' : 'Read and write'} · ${lastUsedAt ? `last used ${timeAgo(lastUsedAt)}` : 'never used'}`}
          >
            <ActionMenu subject={name} actions={[{ label: 'Revoke', destructive: true, onClick: () => stop(id) }]} />
          </ListRow>
        ))}
      </RowList>
      {isAdding && <NewTokenDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
