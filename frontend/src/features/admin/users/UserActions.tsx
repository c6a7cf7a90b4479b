import type { Message } from '@contract/message';
import { msg, t } from '@lingui/core/macro';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../../lib/errors';
import { say } from '../../../lib/language';
import type { UpdateUserInput } from '../../../lib/schema.generated';
import { ActionMenu } from '../../../ui/ActionMenu';
import { ConfirmDialog } from '../../../ui/ConfirmDialog';
import { toast } from '../../../ui/toasts';
import { LinkDialog } from './LinkDialog';
import { UserCapsDialog } from './UserCapsDialog';
import { type AdminUserFragment, useCreateResetLinkMutation, useUpdateUserMutation } from './users.generated';

interface Change {
  label: Message;
  question: Message;
  effect: (name: string) => string;
  input: UpdateUserInput;
  destructive: boolean;
}

const CHANGES = {
  promote: {
    label: msg`Make administrator`,
    question: msg`Make administrator?`,
    effect: (name) => t`${name} will be able to manage badges, the catalogue and every account.`,
    input: { isAdmin: true },
    destructive: false,
  },
  demote: {
    label: msg`Remove administrator`,
    question: msg`Remove administrator?`,
    effect: (name) => t`${name} will keep their garden, and lose these screens.`,
    input: { isAdmin: false },
    destructive: true,
  },
  disable: {
    label: msg`Disable account`,
    question: msg`Disable account?`,
    effect: (name) =>
      t`${name} will be signed out at once, and cannot sign in again until enabled. Nothing is deleted.`,
    input: { isDisabled: true },
    destructive: true,
  },
  enable: {
    label: msg`Enable account`,
    question: msg`Enable account?`,
    effect: (name) => t`${name} will be able to sign in again.`,
    input: { isDisabled: false },
    destructive: false,
  },
} satisfies Record<string, Change>;

export function UserActions({ user }: { user: AdminUserFragment }): ReactElement {
  const [change, setChange] = useState<Change>();
  const [isCapping, setCapping] = useState(false);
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
        toast.success(t`User updated`);
      },
      () => undefined,
    );
  const makeResetLink = (): void =>
    void createResetLink({ variables: { userId: user.id } }).catch((error: unknown) =>
      toast.error(errorMessage(error, msg`Failed to create reset link`)),
    );

  const offered = [user.isAdmin ? CHANGES.demote : CHANGES.promote, user.isDisabled ? CHANGES.enable : CHANGES.disable];
  return (
    <>
      <ActionMenu
        subject={user.username}
        actions={[
          { label: t`Create reset link`, onClick: makeResetLink },
          { label: t`Use and limits`, onClick: () => setCapping(true) },
          ...offered.map((each) => ({
            label: say(each.label),
            destructive: each.destructive,
            onClick: () => setChange(each),
          })),
        ]}
      />
      {change && (
        <ConfirmDialog
          open
          title={say(change.question)}
          confirmLabel={say(change.label)}
          destructive={change.destructive}
          pending={update.loading}
          error={update.error && errorMessage(update.error, msg`Failed to update user`)}
          onConfirm={() => apply(change)}
          onClose={close}
        >
          {change.effect(user.name ?? user.username)}
        </ConfirmDialog>
      )}
      {isCapping && <UserCapsDialog user={user} onClose={() => setCapping(false)} />}
      {resetLink.data && (
        <LinkDialog
          title={t`Reset link for ${{ username: user.username }}`}
          link={resetLink.data.createResetLink}
          onClose={resetLink.reset}
        >
          {t`Whoever opens this link can choose a new password for the account, once.`}
        </LinkDialog>
      )}
    </>
  );
}
