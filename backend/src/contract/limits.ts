/** Longest text, in code points. */
export const MAX_LENGTH = {
  displayName: 255,
  notes: 1000,
  publicNote: 1000,
  plantNumber: 50,
  tag: 50,
  extraFieldName: 255,
  extraFieldValue: 32_767,
  fieldUnit: 20,
  fieldChoice: 100,
  caption: 500,
  attachmentName: 255,
  sourceName: 255,
  locationName: 100,
  choreTitle: 255,
  website: 2048,
  commonName: 255,
  genusName: 100,
  speciesName: 100,
  family: 100,
  subspecies: 100,
  cultivarName: 255,
  plantType: 50,
  category: 100,
  personName: 255,
  email: 254,
  username: 25,
  password: 128,
  tokenName: 100,
  collectionName: 255,
  introduction: 2000,
  search: 255,
  clientKey: 255,
  badgeName: 100,
  badgeDescription: 500,
  badgeKeyword: 100,
} as const;

export const MIN_LENGTH = { username: 3, password: 12, search: 2, genusSearch: 1 } as const;

export const MAX_COUNT = {
  tags: 50,
  extraFields: 200,
  fieldChoices: 200,
  names: 50,
  bulkIds: 5000,
  locationDepth: 1000,
  bedSideCm: 100_000,
  quantity: 1_000_000,
} as const;

export const PAGE_SIZE = { default: 50, max: 200, picker: 20 } as const;
