import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import Button from '@mui/material/Button';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { CollectionNameFragment } from '../../lib/collection.generated';
import { formatInstantDay, timeAgo } from '../../lib/dates';
import { errorMessage } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { useCollections } from '../../lib/useCollection';
import { ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ErrorPanel } from '../../ui/panels';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { NewTokenDialog } from './NewTokenDialog';
import { type ApiTokensQuery, useApiTokensQuery, useRevokeApiTokenMutation } from './tokens.generated';

type Token = Omit<ApiTokensQuery['apiTokens'][number], 'id' | 'name'>;

function detailOf(
  { readOnly, careOnly, collectionId, expiresAt, lastUsedAt }: Token,
  collections: CollectionNameFragment[],
): string {
  const mayWrite = careOnly ? t`Logs care only` : t`Read and write`;
  return [
    readOnly ? t`Read-only` : mayWrite,
    collections.find(({ id }) => id === collectionId)?.name,
    expiresAt && t`until ${{ date: formatInstantDay(expiresAt) }}`,
    lastUsedAt ? t`last used ${{ when: timeAgo(lastUsedAt) }}` : t`never used`,
  ]
    .filter(Boolean)
    .join(' · ');
}

export function TokensSection(): ReactElement {
  const { all } = useCollections();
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
        {(data ?? previousData)?.apiTokens.map(({ id, name, ...token }) => (
          <ListRow key={id} title={name} detail={detailOf(token, all)}>
            <ActionMenu subject={name} actions={[{ label: t`Revoke`, destructive: true, onClick: () => stop(id) }]} />
          </ListRow>
        ))}
      </RowList>
      {isAdding && <NewTokenDialog onClose={() => setAdding(false)} />}
    </Section>
  );
}
