import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../../lib/errors';
import type { UpdateUserInput } from '../../../lib/schema.generated';
import { ActionMenu } from '../../../ui/ActionMenu';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { toast } from '../../../ui/toasts';
import { LinkDialog } from './LinkDialog';
import { type AdminUserFragment, useCreateResetLinkMutation, useUpdateUserMutation } from './users.generated';

interface Change {
  label: string;
  effect: string;
  input: UpdateUserInput;
  destructive: boolean;
}

const CHANGES = {
  promote: {
    label: 'Make administrator',
    effect: 'will be able to manage badges, the catalogue and every account.',
    input: { isAdmin: true },
    destructive: false,
  },
  demote: {
    label: 'Remove administrator',
    effect: 'will keep their garden, and lose these screens.',
    input: { isAdmin: false },
    destructive: true,
  },
  disable: {
    label: 'Disable account',
    effect: 'will be signed out at once, and cannot sign in again until enabled. Nothing is deleted.',
    input: { isDisabled: true },
    destructive: true,
  },
  enable: {
    label: 'Enable account',
    effect: 'will be able to sign in again.',
    input: { isDisabled: false },
    destructive: false,
  },
} satisfies Record<string, Change>;

export function UserActions({ user }: { user: AdminUserFragment }): ReactElement {
  const [change, setChange] = useState<Change>();
  const [updateUser, update] = useUpdateUserMutation();
  const [createResetLink, resetLink] = useCreateResetLinkMutation();

  const close = (): void => {
    setChange(undefined);
    update.reset();
  };
  const apply = ({ input }: Change): void =>
    void updateUser({ variables: { id: user.id, input } }).then(
      () => {
        close();
        toast.success('User updated');
      },
      () => undefined,
    );
  const makeResetLink = (): void =>
    void createResetLink({ variables: { userId: user.id } }).catch((error: unknown) =>
      toast.error(errorMessage(error, 'Failed to create reset link')),
    );

  const offered = [user.isAdmin ? CHANGES.demote : CHANGES.promote, user.isDisabled ? CHANGES.enable : CHANGES.disable];
  return (
    <>
      <ActionMenu
        subject={user.username}
        actions={[
          { label: 'Create reset link', onClick: makeResetLink },
          ...offered.map((each) => ({ ...each, onClick: () => setChange(each) })),
        ]}
      />
      {change && (
        <ConfirmDialog
          open
          title={`${change.label}?`}
          confirmLabel={change.label}
          destructive={change.destructive}
          pending={update.loading}
          error={update.error && errorMessage(update.error, 'Failed to update user')}
          onConfirm={() => apply(change)}
          onClose={close}
        >
          {user.name ?? user.username} {change.effect}
        </ConfirmDialog>
      )}
      {resetLink.data && (
        <LinkDialog
          title={`Reset link for ${user.username}`}
          link={resetLink.data.createResetLink}
          onClose={resetLink.reset}
        >
          Whoever opens this link can choose a new password for the account, once.
        </LinkDialog>
      )}
    </>
  );
}
