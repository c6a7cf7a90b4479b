import { GIVEN_ROLES } from '@contract/roles';
import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import { type ReactElement, useState } from 'react';
import { say } from '../../lib/language';
import { openCollection } from '../../lib/session';
import { useViewer } from '../../lib/useViewer';
import { type Action, ActionMenu } from '../../ui/ActionMenu';
import { announce } from '../../ui/announce';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { ListRow, RowList } from '../../ui/RowList';
import { Section } from '../../ui/Section';
import { ROLE_LABELS } from './roles';
import {
  type CollectionDetailsFragment,
  useHandOverCollectionMutation,
  useLeaveCollectionMutation,
  useRemoveMemberMutation,
  useSetMemberRoleMutation,
} from './sharing.generated';
import { memberName } from './useAssignees';

type Member = CollectionDetailsFragment['members'][number];

const GIVE_ROLE = { EDITOR: msg`Make editor`, CARER: msg`Make carer`, VIEWER: msg`Make viewer` };

interface Question {
  title: string;
  consequence: string;
  confirmLabel: string;
  done: string;
  act: () => Promise<unknown>;
}

export function MembersSection({ collection }: { collection: CollectionDetailsFragment }): ReactElement {
  const viewer = useViewer();
  const [question, setQuestion] = useState<Question>();
  const [setRole] = useSetMemberRoleMutation();
  const [remove] = useRemoveMemberMutation();
  const [handOver] = useHandOverCollectionMutation();
  const [leave] = useLeaveCollectionMutation();
  const isOwner = collection.role === 'OWNER';

  function actionsFor({ userId, username, role }: Member): Action[] {
    const handingOver: Question = {
      title: t`Hand over to ${username}?`,
      consequence: t`They become the owner, and you an editor. Your unused links to join end. Only they can give it back.`,
      confirmLabel: t`Hand over`,
      done: t`${username} is now the owner`,
      act: () => handOver({ variables: { userId } }).then(() => openCollection(collection.id)),
    };
    const removing: Question = {
      title: t`Remove ${username}?`,
      consequence: t`They lose access at once, and their unclaimed gift labels and sitters’ links end. What they added stays.`,
      confirmLabel: t`Remove`,
      done: t`${username} removed`,
      act: () => remove({ variables: { userId } }),
    };
    return [
      ...GIVEN_ROLES.filter((each) => each !== role).map((otherRole) => ({
        label: say(GIVE_ROLE[otherRole]),
        onClick: () =>
          announce(
            setRole({ variables: { userId, role: otherRole } }),
            t`Role changed`,
            msg`Failed to change the role`,
          ),
      })),
      { label: t`Hand over ownership`, onClick: () => setQuestion(handingOver) },
      { label: t`Remove`, destructive: true, onClick: () => setQuestion(removing) },
    ];
  }

  const leaving: Question = {
    title: t`Leave this collection?`,
    consequence: t`You will need a new link to come back, and your unclaimed gift labels and sitters’ links end. What you added stays.`,
    confirmLabel: t`Leave`,
    done: t`You have left the collection`,
    act: () => leave({ variables: { collectionId: collection.id } }).then(() => openCollection(undefined)),
  };

  return (
    <Section
      title={t`Members`}
      action={!isOwner && <Button onClick={() => setQuestion(leaving)}>{t`Leave collection`}</Button>}
    >
      <RowList>
        {collection.members.map((member) => (
          <ListRow
            key={member.userId}
            title={member.userId === viewer.id ? t`${{ name: memberName(member) }} (you)` : memberName(member)}
            detail={`${say(ROLE_LABELS[member.role])} · ${member.username}`}
          >
            {isOwner && member.role !== 'OWNER' && (
              <ActionMenu subject={member.username} actions={actionsFor(member)} />
            )}
          </ListRow>
        ))}
      </RowList>
      {question && (
        <ConfirmDialog
          open
          title={question.title}
          confirmLabel={question.confirmLabel}
          onClose={() => setQuestion(undefined)}
          onConfirm={() => {
            setQuestion(undefined);
            announce(question.act(), question.done, msg`Failed to change the members`);
          }}
        >
          {question.consequence}
        </ConfirmDialog>
      )}
    </Section>
  );
}
