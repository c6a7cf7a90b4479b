import Stack from '@mui/material/Stack';
import type { ReactElement } from 'react';
import { formatInstantDay } from '../../../lib/dates';
import type { Column } from '../../../ui/DataTable';
import { SearchField } from '../../../ui/SearchField';
import { Status, TwoLines } from '../cells';
import { PagedTable } from '../PagedTable';
import { useListParams } from '../useListParams';
import { UserActions } from './UserActions';
import { type AdminUserFragment, useUsersQuery } from './users.generated';

function userCell({ name, username, email, isAdmin, isDisabled }: AdminUserFragment): ReactElement {
  return (
    <TwoLines under={email}>
      {name ?? username} {isAdmin && <Status label="Admin" tint="clay" />}{' '}
      {isDisabled && <Status label="Disabled" tint="stone" />}
    </TwoLines>
  );
}

const COLUMNS: Array<Column<AdminUserFragment>> = [
  { key: 'user', header: 'User', render: userCell },
  { key: 'username', header: 'Username', hideOnMobile: true, render: (user) => user.username },
  { key: 'joined', header: 'Joined', hideOnMobile: true, render: (user) => formatInstantDay(user.createdAt) },
  { key: 'actions', header: 'Actions', align: 'right', render: (user) => <UserActions user={user} /> },
];

export function UserTable(): ReactElement {
  const list = useListParams();
  const query = useUsersQuery({ variables: list.variables });
  return (
    <Stack spacing={2}>
      <SearchField label="Search users" value={list.search} onChange={list.setSearch} />
      <PagedTable
        label="Users"
        columns={COLUMNS}
        list={list}
        page={(query.data ?? query.previousData)?.users}
        query={query}
      />
    </Stack>
  );
}
