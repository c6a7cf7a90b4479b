import { msg, t } from '@lingui/core/macro';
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
      () => toast.success(t`Invite revoked`),
      (error: unknown) => toast.error(errorMessage(error, msg`Failed to revoke invite`)),
    );
  return (
    <>
      <ActionMenu
        subject={invite.code}
        actions={[
          { label: t`Show link`, onClick: () => setLinkShown(true) },
          { label: t`Revoke`, onClick: revoke, destructive: true },
        ]}
      />
      {isLinkShown && <InviteLinkDialog invite={invite} onClose={() => setLinkShown(false)} />}
    </>
  );
}

function status({ isUsable, revokedAt, uses, maxUses }: AdminInviteFragment): ReactElement {
  if (isUsable)
    return <Status label={t({ message: 'Open', context: 'an invite that can still be used' })} tint="leaf" />;
  if (revokedAt) return <Status label={t`Revoked`} tint="rose" />;
  return <Status label={uses >= maxUses ? t`Used` : t`Expired`} tint="stone" />;
}

function factsOf({ uses, maxUses, makesAdmin, makerName }: AdminInviteFragment): string {
  const facts = [
    t`${uses} of ${maxUses} used`,
    makesAdmin && t`makes an administrator`,
    makerName && t`by ${makerName}`,
  ];
  return facts.filter(Boolean).join(' · ');
}

const COLUMNS: Array<Column<AdminInviteFragment>> = [
  {
    key: 'code',
    header: msg`Code`,
    render: (invite) => <TwoLines under={factsOf(invite)}>{invite.code}</TwoLines>,
  },
  {
    key: 'expires',
    header: msg`Expires`,
    hideOnMobile: true,
    render: ({ expiresAt }) => (expiresAt ? formatInstant(expiresAt) : t`Never`),
  },
  { key: 'status', header: msg`Status`, render: status },
  {
    key: 'actions',
    header: msg`Actions`,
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
      label={t`Invites`}
      failed={msg`Failed to fetch invites`}
      columns={COLUMNS}
      list={list}
      page={(query.data ?? query.previousData)?.invites}
      query={query}
    />
  );
}
