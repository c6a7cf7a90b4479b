import { isAtLeast } from '@contract/roles';
import type { Option } from '../../ui/MultiSelect';
import { type MemberNameFragment, useOpenCollectionQuery } from './sharing.generated';

export const memberName = ({ name, username }: MemberNameFragment): string => name ?? username;

/** Those who can be given tasks. Nobody, for a gardener who works alone. */
export function useAssignees(): Option[] {
  const { data, previousData } = useOpenCollectionQuery();
  const able = (data ?? previousData)?.collection.members.filter(({ role }) => isAtLeast(role, 'CARER')) ?? [];
  return able.length > 1 ? able.map((member) => ({ value: member.userId, label: memberName(member) })) : [];
}
