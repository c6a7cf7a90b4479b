/** A family should not come back to a bed within this many years. */
export const ROTATION_YEARS = 3;

export const BED_YEARS = { first: 1900, last: 2199 } as const;
