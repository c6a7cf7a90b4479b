import type { Message } from '@contract/message';
import { msg } from '@lingui/core/macro';
import type { Role } from '../../lib/schema.generated';

export const ROLE_LABELS: Record<Role, Message> = {
  OWNER: msg`Owner`,
  EDITOR: msg`Editor`,
  CARER: msg`Carer`,
  VIEWER: msg`Viewer`,
};

export const ROLE_RIGHTS: Record<Role, Message> = {
  OWNER: msg`The owner also manages the members and what visitors see.`,
  EDITOR: msg`An editor adds plants, changes them and logs care.`,
  CARER: msg`A carer sees everything, logs care and adds photos and notes, but changes no plant.`,
  VIEWER: msg`A viewer sees everything, notes included, and changes nothing.`,
};
