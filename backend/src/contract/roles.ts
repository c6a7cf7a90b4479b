/** From least to most allowed. */
export const ROLES = ['VIEWER', 'CARER', 'EDITOR', 'OWNER'] as const;
export type Role = (typeof ROLES)[number];

/** Ownership is handed over, not given. */
export const GIVEN_ROLES = ['EDITOR', 'CARER', 'VIEWER'] as const satisfies Role[];

export const isAtLeast = (role: Role | undefined, needed: Role): boolean =>
  role !== undefined && ROLES.indexOf(role) >= ROLES.indexOf(needed);

export const rolesFrom = (least: Role): Role[] => ROLES.filter((role) => isAtLeast(role, least));
