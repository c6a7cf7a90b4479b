import { msg, t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { formatInstantDay } from '../../../lib/dates';
import type { Column } from '../../../ui/DataTable';
import { SearchField } from '../../../ui/SearchField';
import { PhotosMeter, PlantsMeter } from '../../profile/UsageMeters';
import { Status, TwoLines } from '../cells';
import { PagedTable } from '../PagedTable';
import { useListParams } from '../useListParams';
import { UserActions } from './UserActions';
import { type AdminUserFragment, useUsersQuery } from './users.generated';

function userCell({ name, username, email, isAdmin, isDisabled }: AdminUserFragment): ReactElement {
  return (
    <TwoLines under={email}>
      {name ?? username} {isAdmin && <Status label={t`Admin`} tint="clay" />}{' '}
      {isDisabled && <Status label={t`Disabled`} tint="stone" />}
    </TwoLines>
  );
}

const COLUMNS: Array<Column<AdminUserFragment>> = [
  { key: 'user', header: msg`User`, render: userCell },
  { key: 'username', header: msg`Username`, hideOnMobile: true, render: (user) => user.username },
  { key: 'joined', header: msg`Joined`, hideOnMobile: true, render: (user) => formatInstantDay(user.createdAt) },
  { key: 'plants', header: msg`Plants`, hideOnMobile: true, render: ({ usage }) => <PlantsMeter usage={usage} /> },
  {
    key: 'photos',
    header: msg`Photo storage`,
    hideOnMobile: true,
    render: ({ usage }) => <PhotosMeter usage={usage} />,
  },
  { key: 'actions', header: msg`Actions`, align: 'right', render: (user) => <UserActions user={user} /> },
];

export function UserTable(): ReactElement {
  const list = useListParams();
  const query = useUsersQuery({ variables: list.variables });
  return (
    <Stack spacing={2}>
      <SearchField label={t`Search users`} value={list.search} onChange={list.setSearch} />
      <PagedTable
        label={t`Users`}
        failed={msg`Failed to fetch users`}
        columns={COLUMNS}
        list={list}
        page={(query.data ?? query.previousData)?.users}
        query={query}
      />
    </Stack>
  );
}
