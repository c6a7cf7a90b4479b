import { type ReactElement, useState } from 'react';
import { formatInstant } from '../../../lib/dates';
import { errorMessage } from '../../../lib/errors';
import { ActionMenu } from '../../../ui/ActionMenu';
import type { Column } from '../../../ui/DataTable';
import { toast } from '../../../ui/toasts';
import { Status, TwoLines } from '../cells';
import { PagedTable } from '../PagedTable';
import { useListParams } from '../useListParams';
import { InviteLinkDialog } from './LinkDialog';
import { type AdminInviteFragment, useInvitesQuery, useRevokeInviteMutation } from './users.generated';

function InviteActions({ invite }: { invite: AdminInviteFragment }): ReactElement {
  const [isLinkShown, setLinkShown] = useState(false);
  const [revokeInvite] = useRevokeInviteMutation();
  const revoke = (): void =>
    void revokeInvite({ variables: { id: invite.id } }).then(
      () => toast.success('Invite revoked'),
      (error: unknown) => toast.error(errorMessage(error, 'Failed to revoke invite')),
    );
  return (
    <>
      <ActionMenu
        subject={invite.code}
        actions={[
          { label: 'Show link', onClick: () => setLinkShown(true) },
          { label: 'Revoke', onClick: revoke, destructive: true },
        ]}
      />
      {isLinkShown && <InviteLinkDialog invite={invite} onClose={() => setLinkShown(false)} />}
    </>
  );
}

function status({ isUsable, revokedAt, uses, maxUses }: AdminInviteFragment): ReactElement {
  if (isUsable) return <Status label="Open" tint="leaf" />;
  if (revokedAt) return <Status label="Revoked" tint="rose" />;
  return <Status label={uses >= maxUses ? 'Used' : 'Expired'} tint="stone" />;
}

function factsOf({ uses, maxUses, makesAdmin, makerName }: AdminInviteFragment): string {
  const facts = [`${uses} of ${maxUses} used`, makesAdmin && 'makes an administrator', makerName && `by ${makerName}`];
  return facts.filter(Boolean).join(' · ');
}

const COLUMNS: Array<Column<AdminInviteFragment>> = [
  {
    key: 'code',
    header: 'Code',
    render: (invite) => <TwoLines under={factsOf(invite)}>{invite.code}</TwoLines>,
  },
  {
    key: 'expires',
    header: 'Expires',
    hideOnMobile: true,
    render: ({ expiresAt }) => (expiresAt ? formatInstant(expiresAt) : 'Never'),
  },
  { key: 'status', header: 'Status', render: status },
  {
    key: 'actions',
    header: 'Actions',
    align: 'right',
    render: (invite) => invite.isUsable && <InviteActions invite={invite} />,
  },
];

export function InviteTable(): ReactElement {
  const list = useListParams();
  const { limit, offset } = list.variables;
  const query = useInvitesQuery({ variables: { limit, offset } });
  return (
    <PagedTable
      label="Invites"
      columns={COLUMNS}
      list={list}
      page={(query.data ?? query.previousData)?.invites}
      query={query}
    />
  );
}
