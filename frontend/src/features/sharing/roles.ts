import type { Role } from '../../lib/schema.generated';

export const ROLE_LABELS: Record<Role, string> = { OWNER: 'Owner', EDITOR: 'Editor', VIEWER: 'Viewer' };

export const ROLE_RIGHTS: Record<Role, string> = {
  OWNER: 'The owner also manages the members and what visitors see.',
  EDITOR: 'An editor adds plants, changes them and logs care.',
  VIEWER: 'A viewer sees everything, notes included, and changes nothing.',
};
