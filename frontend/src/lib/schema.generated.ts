export type Maybe<T> = T | null;
export type InputMaybe<T> = Maybe<T>;
export type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
export type MakeOptional<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]?: Maybe<T[SubKey]> };
export type MakeMaybe<T, K extends keyof T> = Omit<T, K> & { [SubKey in K]: Maybe<T[SubKey]> };
export type MakeEmpty<T extends { [key: string]: unknown }, K extends keyof T> = { [_ in K]?: never };
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
/** All built-in and custom scalars, mapped to their actual values */
export type Scalars = {
  ID: { input: string; output: string; }
  String: { input: string; output: string; }
  Boolean: { input: boolean; output: boolean; }
  Int: { input: number; output: number; }
  Float: { input: number; output: number; }
  Date: { input: string; output: string; }
  DateTime: { input: string; output: string; }
};

/** id equals badgeId. icon and variant are from BADGE_ICONS and BADGE_VARIANTS. */
export type Badge = {
  badgeId: Scalars['String']['output'];
  category: BadgeCategory;
  description: Scalars['String']['output'];
  icon: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  rule: BadgeRule;
  variant: Scalars['String']['output'];
};

export type BadgeAnalytics = {
  badges: Array<BadgeUsage>;
  totalAwards: Scalars['Int']['output'];
  totalBadges: Scalars['Int']['output'];
  totalUsers: Scalars['Int']['output'];
  usersWithBadges: Scalars['Int']['output'];
};

export type BadgeCategory =
  | 'achievement'
  | 'milestone'
  | 'plant';

export type BadgeCounts = {
  achievement: Scalars['Int']['output'];
  milestone: Scalars['Int']['output'];
  plant: Scalars['Int']['output'];
};

export type BadgeKeyword = {
  field: BadgeKeywordField;
  keyword: Scalars['String']['output'];
};

export type BadgeKeywordField =
  | 'ALTERNATIVE_NAMES'
  | 'CATEGORY'
  | 'NOTES'
  | 'PLANT_TYPE'
  | 'SOURCE_NAME'
  | 'VARIETY_TAGS';

export type BadgeKeywordInput = {
  field: BadgeKeywordField;
  keyword: Scalars['String']['input'];
};

export type BadgePlantField =
  | 'COMMON_NAME'
  | 'GENUS'
  | 'NOTES'
  | 'PLANTED_DATE'
  | 'SOURCE'
  | 'SPECIES';

export type BadgeProgress = {
  badge: Badge;
  current: Scalars['Int']['output'];
  target: Scalars['Int']['output'];
};

/**
 * PLANT_KEYWORD (the only kind for category plant; variety fields only) and ANY_PLANT_KEYWORD use keywords, any of which may match.
 * STATISTIC uses statistic and atLeast. EVERY_PLANT_HAS uses fields. SEASONS uses atLeast (1 to 4).
 */
export type BadgeRule = {
  atLeast: Maybe<Scalars['Int']['output']>;
  fields: Array<BadgePlantField>;
  keywords: Array<BadgeKeyword>;
  kind: BadgeRuleKind;
  statistic: Maybe<BadgeStatistic>;
};

export type BadgeRuleInput = {
  atLeast?: InputMaybe<Scalars['Int']['input']>;
  fields?: InputMaybe<Array<BadgePlantField>>;
  keywords?: InputMaybe<Array<BadgeKeywordInput>>;
  kind: BadgeRuleKind;
  statistic?: InputMaybe<BadgeStatistic>;
};

export type BadgeRuleKind =
  | 'ANY_PLANT_KEYWORD'
  | 'EVERY_PLANT_HAS'
  | 'PLANT_KEYWORD'
  | 'SEASONS'
  | 'STATISTIC';

export type BadgeStatistic =
  | 'accountAge'
  | 'genusCount'
  | 'plantCount'
  | 'qrCodeCount'
  | 'sourcesShared'
  | 'speciesCount'
  | 'varietyCount';

export type BadgeStats = {
  byCategory: BadgeCounts;
  recentlyEarned: Array<EarnedBadge>;
  total: Scalars['Int']['output'];
};

/** Brought up to date when read. progress lists what is not yet earned, nearest first. */
export type BadgeSummary = {
  badges: Array<EarnedBadge>;
  checkedAt: Scalars['DateTime']['output'];
  progress: Array<BadgeProgress>;
  stats: BadgeStats;
  userStats: UserStats;
};

/** earnedCount is users for achievements and milestones, plants for plant badges. */
export type BadgeUsage = {
  badge: Badge;
  earnedCount: Scalars['Int']['output'];
  lastEarnedAt: Maybe<Scalars['DateTime']['output']>;
};

export type ChangePasswordInput = {
  currentPassword: Scalars['String']['input'];
  newPassword: Scalars['String']['input'];
};

/** byType labels are plant types or 'unknown'; byStatus labels are PlantStatus values; addedByMonth has the last 12 months as 2024-03. */
export type CollectionSummary = {
  addedByMonth: Array<Tally>;
  byStatus: Array<Tally>;
  byType: Array<Tally>;
  genusCount: Scalars['Int']['output'];
  plantCount: Scalars['Int']['output'];
  sourceCount: Scalars['Int']['output'];
  speciesCount: Scalars['Int']['output'];
  tags: Array<Tally>;
  varietyCount: Scalars['Int']['output'];
};

export type CreateBadgeInput = {
  badgeId: Scalars['String']['input'];
  category: BadgeCategory;
  description: Scalars['String']['input'];
  icon: Scalars['String']['input'];
  name: Scalars['String']['input'];
  rule: BadgeRuleInput;
  variant: Scalars['String']['input'];
};

export type CreateGenusInput = {
  family?: InputMaybe<Scalars['String']['input']>;
  name: Scalars['String']['input'];
};

export type CreateInviteInput = {
  expiresInDays?: InputMaybe<Scalars['Int']['input']>;
  makesAdmin?: InputMaybe<Scalars['Boolean']['input']>;
  maxUses?: InputMaybe<Scalars['Int']['input']>;
};

export type CreatePlantInput = {
  displayName: Scalars['String']['input'];
  extraFields?: InputMaybe<Array<ExtraFieldInput>>;
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  notes?: InputMaybe<Scalars['String']['input']>;
  number?: InputMaybe<Scalars['String']['input']>;
  parentId?: InputMaybe<Scalars['ID']['input']>;
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  plantedDate?: InputMaybe<Scalars['Date']['input']>;
  publicNote?: InputMaybe<Scalars['String']['input']>;
  quantity?: InputMaybe<Scalars['Int']['input']>;
  sourceId?: InputMaybe<Scalars['ID']['input']>;
  status?: InputMaybe<PlantStatus>;
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type CreateSourceInput = {
  name: Scalars['String']['input'];
  type?: InputMaybe<SourceType>;
  website?: InputMaybe<Scalars['String']['input']>;
};

export type CreateSpeciesInput = {
  genusId: Scalars['ID']['input'];
  name: Scalars['String']['input'];
};

/** Give speciesId, or genusName and speciesName. */
export type CreateVarietyInput = {
  alternativeNames?: InputMaybe<Array<Scalars['String']['input']>>;
  category?: InputMaybe<Scalars['String']['input']>;
  cultivarName?: InputMaybe<Scalars['String']['input']>;
  genusName?: InputMaybe<Scalars['String']['input']>;
  growthPattern?: InputMaybe<GrowthPattern>;
  plantType?: InputMaybe<Scalars['String']['input']>;
  primaryCommonName: Scalars['String']['input'];
  speciesId?: InputMaybe<Scalars['ID']['input']>;
  speciesName?: InputMaybe<Scalars['String']['input']>;
  subspecies?: InputMaybe<Scalars['String']['input']>;
  synonyms?: InputMaybe<Array<Scalars['String']['input']>>;
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type EarnedBadge = {
  badge: Badge;
  context: Maybe<Scalars['String']['output']>;
  earnedAt: Scalars['DateTime']['output'];
};

export type ExtraField = {
  name: Scalars['String']['output'];
  value: Scalars['String']['output'];
};

export type ExtraFieldInput = {
  name: Scalars['String']['input'];
  value: Scalars['String']['input'];
};

export type Genus = {
  family: Maybe<Scalars['String']['output']>;
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
};

export type GenusPage = {
  items: Array<Genus>;
  total: Scalars['Int']['output'];
};

export type GrowthPattern =
  | 'annual'
  | 'biennial'
  | 'perennial';

export type Invite = {
  code: Scalars['String']['output'];
  createdAt: Scalars['DateTime']['output'];
  expiresAt: Maybe<Scalars['DateTime']['output']>;
  id: Scalars['ID']['output'];
  isUsable: Scalars['Boolean']['output'];
  makesAdmin: Scalars['Boolean']['output'];
  maxUses: Scalars['Int']['output'];
  revokedAt: Maybe<Scalars['DateTime']['output']>;
  url: Scalars['String']['output'];
  uses: Scalars['Int']['output'];
};

export type InvitePage = {
  items: Array<Invite>;
  total: Scalars['Int']['output'];
};

export type Light =
  | 'BRIGHT_INDIRECT'
  | 'FULL_SUN'
  | 'LOW_LIGHT'
  | 'PART_SHADE'
  | 'SHADE';

export type LoginInput = {
  email: Scalars['String']['input'];
  password: Scalars['String']['input'];
  rememberMe?: InputMaybe<Scalars['Boolean']['input']>;
};

export type Mutation = {
  changePassword: Scalars['Boolean']['output'];
  createBadge: Badge;
  createGenus: Genus;
  createInvite: Invite;
  createPlant: Plant;
  createResetLink: ResetLink;
  createSource: PlantSource;
  createSourceQrCode: PlantSource;
  createSpecies: Species;
  createVariety: PlantVariety;
  deleteAccount: Scalars['ID']['output'];
  deleteBadge: Scalars['ID']['output'];
  deleteGenus: Scalars['ID']['output'];
  deletePlant: Scalars['ID']['output'];
  deletePlants: Array<Scalars['ID']['output']>;
  deleteSource: Scalars['ID']['output'];
  deleteSpecies: Scalars['ID']['output'];
  deleteVariety: Scalars['ID']['output'];
  endSession: Scalars['ID']['output'];
  login: SignIn;
  logout: Scalars['Boolean']['output'];
  mergeGenus: Genus;
  mergeSpecies: Species;
  mergeVariety: PlantVariety;
  moveVariety: PlantVariety;
  register: SignIn;
  requestPasswordReset: Scalars['Boolean']['output'];
  resetPassword: Scalars['Boolean']['output'];
  revokeInvite: Invite;
  updateBadge: Badge;
  updateGenus: Genus;
  updatePlant: Plant;
  updateProfile: User;
  updateSource: PlantSource;
  updateSpecies: Species;
  updateUser: User;
  updateVariety: PlantVariety;
};


export type MutationChangePasswordArgs = {
  input: ChangePasswordInput;
};


export type MutationCreateBadgeArgs = {
  input: CreateBadgeInput;
};


export type MutationCreateGenusArgs = {
  input: CreateGenusInput;
};


export type MutationCreateInviteArgs = {
  input?: InputMaybe<CreateInviteInput>;
};


export type MutationCreatePlantArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreatePlantInput;
};


export type MutationCreateResetLinkArgs = {
  userId: Scalars['ID']['input'];
};


export type MutationCreateSourceArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateSourceInput;
};


export type MutationCreateSourceQrCodeArgs = {
  id: Scalars['ID']['input'];
};


export type MutationCreateSpeciesArgs = {
  input: CreateSpeciesInput;
};


export type MutationCreateVarietyArgs = {
  input: CreateVarietyInput;
};


export type MutationDeleteAccountArgs = {
  password: Scalars['String']['input'];
};


export type MutationDeleteBadgeArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteGenusArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeletePlantArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeletePlantsArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationDeleteSourceArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteSpeciesArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteVarietyArgs = {
  id: Scalars['ID']['input'];
};


export type MutationEndSessionArgs = {
  id: Scalars['ID']['input'];
};


export type MutationLoginArgs = {
  input: LoginInput;
};


export type MutationMergeGenusArgs = {
  id: Scalars['ID']['input'];
  intoId: Scalars['ID']['input'];
};


export type MutationMergeSpeciesArgs = {
  id: Scalars['ID']['input'];
  intoId: Scalars['ID']['input'];
};


export type MutationMergeVarietyArgs = {
  id: Scalars['ID']['input'];
  intoId: Scalars['ID']['input'];
};


export type MutationMoveVarietyArgs = {
  id: Scalars['ID']['input'];
  speciesId: Scalars['ID']['input'];
};


export type MutationRegisterArgs = {
  input: RegisterInput;
};


export type MutationRequestPasswordResetArgs = {
  email: Scalars['String']['input'];
};


export type MutationResetPasswordArgs = {
  input: ResetPasswordInput;
};


export type MutationRevokeInviteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUpdateBadgeArgs = {
  id: Scalars['ID']['input'];
  input: UpdateBadgeInput;
};


export type MutationUpdateGenusArgs = {
  id: Scalars['ID']['input'];
  input: UpdateGenusInput;
};


export type MutationUpdatePlantArgs = {
  id: Scalars['ID']['input'];
  input: UpdatePlantInput;
};


export type MutationUpdateProfileArgs = {
  input: UpdateProfileInput;
};


export type MutationUpdateSourceArgs = {
  id: Scalars['ID']['input'];
  input: UpdateSourceInput;
};


export type MutationUpdateSpeciesArgs = {
  id: Scalars['ID']['input'];
  input: UpdateSpeciesInput;
};


export type MutationUpdateUserArgs = {
  id: Scalars['ID']['input'];
  input: UpdateUserInput;
};


export type MutationUpdateVarietyArgs = {
  id: Scalars['ID']['input'];
  input: UpdateVarietyInput;
};

export type Plant = {
  badges: Array<Badge>;
  createdAt: Scalars['DateTime']['output'];
  displayName: Scalars['String']['output'];
  extraFields: Array<ExtraField>;
  id: Scalars['ID']['output'];
  isPublic: Scalars['Boolean']['output'];
  notes: Maybe<Scalars['String']['output']>;
  number: Scalars['String']['output'];
  parent: Maybe<Plant>;
  parentId: Maybe<Scalars['ID']['output']>;
  plantVarietyId: Maybe<Scalars['ID']['output']>;
  plantedDate: Maybe<Scalars['Date']['output']>;
  publicNote: Maybe<Scalars['String']['output']>;
  publicUrl: Scalars['String']['output'];
  qrCodeId: Scalars['String']['output'];
  quantity: Scalars['Int']['output'];
  source: Maybe<PlantSource>;
  sourceId: Maybe<Scalars['ID']['output']>;
  status: PlantStatus;
  tags: Array<Scalars['String']['output']>;
  updatedAt: Scalars['DateTime']['output'];
  variety: Maybe<PlantVariety>;
  version: Scalars['Int']['output'];
};

export type PlantFilter = {
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
  parentId?: InputMaybe<Scalars['ID']['input']>;
  plantType?: InputMaybe<Scalars['String']['input']>;
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  sourceId?: InputMaybe<Scalars['ID']['input']>;
  statuses?: InputMaybe<Array<PlantStatus>>;
  tag?: InputMaybe<Scalars['String']['input']>;
};

export type PlantPage = {
  items: Array<Plant>;
  total: Scalars['Int']['output'];
};

export type PlantSort = {
  by?: InputMaybe<PlantSortField>;
  order?: InputMaybe<SortOrder>;
};

export type PlantSortField =
  | 'CREATED_AT'
  | 'NAME'
  | 'NUMBER'
  | 'PLANTED_DATE'
  | 'UPDATED_AT';

export type PlantSource = {
  createdAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
  plantCount: Scalars['Int']['output'];
  publicUrl: Maybe<Scalars['String']['output']>;
  qrCodeId: Maybe<Scalars['String']['output']>;
  type: SourceType;
  updatedAt: Scalars['DateTime']['output'];
  website: Maybe<Scalars['String']['output']>;
};

export type PlantSourcePage = {
  items: Array<PlantSource>;
  total: Scalars['Int']['output'];
};

export type PlantStatus =
  | 'DEAD'
  | 'DORMANT'
  | 'FINISHED'
  | 'GIVEN_AWAY'
  | 'GROWING'
  | 'SEED';

export type PlantVariety = {
  alternativeNames: Array<Scalars['String']['output']>;
  botanicalName: Scalars['String']['output'];
  canEdit: Scalars['Boolean']['output'];
  category: Maybe<Scalars['String']['output']>;
  cultivarName: Maybe<Scalars['String']['output']>;
  growthPattern: Maybe<GrowthPattern>;
  id: Scalars['ID']['output'];
  light: Maybe<Light>;
  plantType: Maybe<Scalars['String']['output']>;
  primaryCommonName: Scalars['String']['output'];
  species: Species;
  speciesId: Scalars['ID']['output'];
  subspecies: Maybe<Scalars['String']['output']>;
  synonyms: Array<Scalars['String']['output']>;
  tags: Array<Scalars['String']['output']>;
  toxicToPeople: Maybe<Toxicity>;
  toxicToPets: Maybe<Toxicity>;
  waterEveryDays: Maybe<Scalars['Int']['output']>;
};

export type PlantVarietyPage = {
  items: Array<PlantVariety>;
  total: Scalars['Int']['output'];
};

export type Query = {
  badgeAnalytics: BadgeAnalytics;
  badges: Array<Badge>;
  collectionSummary: CollectionSummary;
  genera: GenusPage;
  invites: InvitePage;
  me: User;
  myBadges: BadgeSummary;
  /** A missing plant gives null and a NOT_FOUND error. */
  plant: Maybe<Plant>;
  plants: PlantPage;
  server: ServerInfo;
  sessions: Array<Session>;
  source: Maybe<PlantSource>;
  sources: PlantSourcePage;
  species: SpeciesPage;
  users: UserPage;
  varieties: PlantVarietyPage;
  variety: Maybe<PlantVariety>;
};


export type QueryBadgeAnalyticsArgs = {
  category?: InputMaybe<BadgeCategory>;
  from?: InputMaybe<Scalars['Date']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
};


export type QueryCollectionSummaryArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryGeneraArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryInvitesArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryPlantArgs = {
  id: Scalars['ID']['input'];
};


export type QueryPlantsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  filter?: InputMaybe<PlantFilter>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  sort?: InputMaybe<PlantSort>;
};


export type QuerySourceArgs = {
  id: Scalars['ID']['input'];
};


export type QuerySourcesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  filter?: InputMaybe<SourceFilter>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  sort?: InputMaybe<SourceSort>;
};


export type QuerySpeciesArgs = {
  genusId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryUsersArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryVarietiesArgs = {
  filter?: InputMaybe<VarietyFilter>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryVarietyArgs = {
  id: Scalars['ID']['input'];
};

export type RegisterInput = {
  email: Scalars['String']['input'];
  inviteCode?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  password: Scalars['String']['input'];
  timeZone?: InputMaybe<Scalars['String']['input']>;
  username: Scalars['String']['input'];
};

export type ResetLink = {
  expiresAt: Scalars['DateTime']['output'];
  url: Scalars['String']['output'];
};

export type ResetPasswordInput = {
  password: Scalars['String']['input'];
  token: Scalars['String']['input'];
};

export type ServerInfo = {
  publicUrl: Scalars['String']['output'];
  sendsMail: Scalars['Boolean']['output'];
  version: Scalars['String']['output'];
};

export type Session = {
  createdAt: Scalars['DateTime']['output'];
  expiresAt: Scalars['DateTime']['output'];
  id: Scalars['ID']['output'];
  isCurrent: Scalars['Boolean']['output'];
  userAgent: Maybe<Scalars['String']['output']>;
};

export type SignIn = {
  sessionToken: Scalars['String']['output'];
  user: User;
};

export type SortOrder =
  | 'ASC'
  | 'DESC';

export type SourceFilter = {
  search?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<SourceType>;
};

export type SourceSort = {
  by?: InputMaybe<SourceSortField>;
  order?: InputMaybe<SortOrder>;
};

export type SourceSortField =
  | 'CREATED_AT'
  | 'NAME'
  | 'TYPE'
  | 'UPDATED_AT';

export type SourceType =
  | 'LOCAL_GARDEN_CENTER'
  | 'NURSERY'
  | 'ONLINE_RETAILER'
  | 'OTHER'
  | 'PERSONAL_COLLECTION'
  | 'SEED_COMPANY';

export type Species = {
  genus: Genus;
  genusId: Scalars['ID']['output'];
  id: Scalars['ID']['output'];
  name: Scalars['String']['output'];
};

export type SpeciesPage = {
  items: Array<Species>;
  total: Scalars['Int']['output'];
};

export type Tally = {
  count: Scalars['Int']['output'];
  label: Scalars['String']['output'];
};

export type Toxicity =
  | 'NON_TOXIC'
  | 'TOXIC'
  | 'TOXIC_PARTS';

export type UpdateBadgeInput = {
  category?: InputMaybe<BadgeCategory>;
  description?: InputMaybe<Scalars['String']['input']>;
  icon?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  rule?: InputMaybe<BadgeRuleInput>;
  variant?: InputMaybe<Scalars['String']['input']>;
};

export type UpdateGenusInput = {
  family?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
};

/** An absent field is kept; null clears it. With expectedVersion, a plant changed since then gives CONFLICT. */
export type UpdatePlantInput = {
  displayName?: InputMaybe<Scalars['String']['input']>;
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  extraFields?: InputMaybe<Array<ExtraFieldInput>>;
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  notes?: InputMaybe<Scalars['String']['input']>;
  number?: InputMaybe<Scalars['String']['input']>;
  parentId?: InputMaybe<Scalars['ID']['input']>;
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  plantedDate?: InputMaybe<Scalars['Date']['input']>;
  publicNote?: InputMaybe<Scalars['String']['input']>;
  quantity?: InputMaybe<Scalars['Int']['input']>;
  sourceId?: InputMaybe<Scalars['ID']['input']>;
  status?: InputMaybe<PlantStatus>;
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** Changing the email needs currentPassword. */
export type UpdateProfileInput = {
  currentPassword?: InputMaybe<Scalars['String']['input']>;
  email?: InputMaybe<Scalars['String']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

export type UpdateSourceInput = {
  name?: InputMaybe<Scalars['String']['input']>;
  type?: InputMaybe<SourceType>;
  website?: InputMaybe<Scalars['String']['input']>;
};

export type UpdateSpeciesInput = {
  genusId?: InputMaybe<Scalars['ID']['input']>;
  name?: InputMaybe<Scalars['String']['input']>;
};

export type UpdateUserInput = {
  isAdmin?: InputMaybe<Scalars['Boolean']['input']>;
  isDisabled?: InputMaybe<Scalars['Boolean']['input']>;
};

export type UpdateVarietyInput = {
  alternativeNames?: InputMaybe<Array<Scalars['String']['input']>>;
  category?: InputMaybe<Scalars['String']['input']>;
  cultivarName?: InputMaybe<Scalars['String']['input']>;
  growthPattern?: InputMaybe<GrowthPattern>;
  plantType?: InputMaybe<Scalars['String']['input']>;
  primaryCommonName?: InputMaybe<Scalars['String']['input']>;
  subspecies?: InputMaybe<Scalars['String']['input']>;
  synonyms?: InputMaybe<Array<Scalars['String']['input']>>;
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

export type User = {
  createdAt: Scalars['DateTime']['output'];
  email: Scalars['String']['output'];
  id: Scalars['ID']['output'];
  isAdmin: Scalars['Boolean']['output'];
  isDisabled: Scalars['Boolean']['output'];
  name: Maybe<Scalars['String']['output']>;
  timeZone: Scalars['String']['output'];
  username: Scalars['String']['output'];
};

export type UserPage = {
  items: Array<User>;
  total: Scalars['Int']['output'];
};

export type UserStats = {
  accountAge: Scalars['Int']['output'];
  genusCount: Scalars['Int']['output'];
  plantCount: Scalars['Int']['output'];
  qrCodeCount: Scalars['Int']['output'];
  sourcesShared: Scalars['Int']['output'];
  speciesCount: Scalars['Int']['output'];
  varietyCount: Scalars['Int']['output'];
};

export type VarietyFilter = {
  growthPattern?: InputMaybe<GrowthPattern>;
  speciesId?: InputMaybe<Scalars['ID']['input']>;
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};
