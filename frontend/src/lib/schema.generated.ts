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
  /** A calendar day such as `2024-03-23`, the same in every time zone. Of an ISO datetime, the day as written. */
  Date: { input: string; output: string; }
  /** A date-time string at UTC, such as 2007-12-03T10:15:30Z, compliant with the `date-time` format outlined in section 5.6 of the RFC 3339 profile of the ISO 8601 standard for representation of dates and times using the Gregorian calendar. */
  DateTime: { input: string; output: string; }
  /** A message as `{id, values}`. The id is its English in ICU syntax, and a value may be another of these. */
  Wording: { input: import('@contract/message').Message; output: import('@contract/message').Message; }
};

/** One thing that someone did, such as an edit, a bulk action or an import. */
export type Action = {
  /** Who: their username at the time, or a sitter's name. */
  actorName: Maybe<Scalars['String']['output']>;
  /** When. */
  at: Scalars['DateTime']['output'];
  /** How many of those changes it made. */
  count: Scalars['Int']['output'];
  /** What it did to those. */
  effect: Effect;
  /** The first of those. `changes(actionId:)` lists all. */
  firstChange: Maybe<Change>;
  /** Identifies the action. */
  id: Scalars['ID']['output'];
  /** What it mainly did. */
  kind: ActionKind;
  /** What sort of record it mainly changed. */
  recordKind: RecordKind;
  /** The name of the API token that it came through. */
  tokenName: Maybe<Scalars['String']['output']>;
  /** How it came. */
  way: Way;
};

/** What an action mainly did. */
export type ActionKind =
  | 'ADD'
  | 'CARE'
  | 'DELETE'
  | 'EDIT'
  | 'IMPORT'
  | 'PHOTO'
  | 'RESTORE'
  | 'SCHEDULE'
  | 'SHARING';

/** One page of a list. */
export type ActionPage = {
  /** What is on this page. */
  items: Array<Action>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** An action must meet every condition that is given. */
export type ActivityFilter = {
  /** By this person: one of `actorNames`. */
  actorName?: InputMaybe<Scalars['String']['input']>;
  /** On this day, in your time zone. */
  day?: InputMaybe<Scalars['Date']['input']>;
  /** Of this kind. */
  kind?: InputMaybe<ActionKind>;
};

/** A notifier to get the digest through. */
export type AddNotifierInput = {
  /** An ntfy topic's address, a Gotify server's, or that of Apprise API's `/notify/KEY`. It is not shown again. */
  address: Scalars['String']['input'];
  /** Any but `PUSH`. */
  kind: ChannelKind;
  /** Gotify's application token, or a Bearer token. It is not shown again. */
  token?: InputMaybe<Scalars['String']['input']>;
};

/** A plant's part in a problem. */
export type AffectedPlant = {
  /** Where it goes back to after the quarantine. */
  home: Maybe<Location>;
  /** Identifies this part, which is neither the plant nor the problem. */
  id: Scalars['ID']['output'];
  /** It is alive, and still stands where this problem's quarantine put it. */
  isInQuarantine: Scalars['Boolean']['output'];
  /** The plant. */
  plant: Plant;
};

/** One page of a list. */
export type AffectedPlantPage = {
  /** What is on this page. */
  items: Array<AffectedPlant>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Plants that have a problem. */
export type AffectedPlantsInput = {
  /** Up to 5,000 plants of one collection. */
  plantIds: Array<Scalars['ID']['input']>;
  /** A location to move them to. Each remembers where it stood. */
  quarantineId?: InputMaybe<Scalars['ID']['input']>;
};

/** A source or a location that is named much like another. */
export type AlikePlace = {
  /** Identifies the source or location. */
  id: Scalars['ID']['output'];
  /** Its name, or the path of a location. */
  name: Scalars['String']['output'];
  /** How many plants it has. */
  plants: Scalars['Int']['output'];
};

/** Answers to a review of names. */
export type AnswerNamesInput = {
  /** Each replaces any earlier one for its text. */
  answers: Array<NameAnswerInput>;
  /** Also give the varieties to the plants that `untidyNames` lists. */
  mendsPlants?: InputMaybe<Scalars['Boolean']['input']>;
};

/** Lets a program act as you, until it is revoked. */
export type ApiToken = {
  /** It can read and log care, and change nothing else. */
  careOnly: Scalars['Boolean']['output'];
  /** The only collection that it knows. */
  collectionId: Maybe<Scalars['ID']['output']>;
  /** When it was made. */
  createdAt: Scalars['DateTime']['output'];
  /** When it stops working. */
  expiresAt: Maybe<Scalars['DateTime']['output']>;
  /** Identifies the token. It is not the token itself. */
  id: Scalars['ID']['output'];
  /** When it was last used, to the minute. */
  lastUsedAt: Maybe<Scalars['DateTime']['output']>;
  /** What it is for. */
  name: Scalars['String']['output'];
  /** It can change nothing. */
  readOnly: Scalars['Boolean']['output'];
};

/** Where photos in the inbox belong. */
export type AssignPhotosInput = {
  /** Each photo, with its plant. */
  assignments: Array<PhotoAssignmentInput>;
};

/** A plant's document, such as a receipt, which only members can open. Upload a PDF through REST. */
export type Attachment = {
  /** Its size. */
  bytes: Scalars['Int']['output'];
  /** When it was added. */
  createdAt: Scalars['DateTime']['output'];
  /** What its file name ends in: `pdf`, unless it came from another program. */
  extension: Scalars['String']['output'];
  /** Identifies the attachment. */
  id: Scalars['ID']['output'];
  /** What it is called, without its extension. */
  name: Scalars['String']['output'];
  /** The id of its plant. */
  plantId: Scalars['ID']['output'];
  /** The path that downloads it. It takes the Bearer token. */
  url: Scalars['String']['output'];
};

/** The details of an attachment. */
export type AttachmentInput = {
  /** What to call it. */
  name: Scalars['String']['input'];
};

/** One page of a list. */
export type AttachmentPage = {
  /** What is on this page. */
  items: Array<Attachment>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A try at a backup that went wrong. */
export type BackupFailure = {
  /** When. */
  at: Scalars['DateTime']['output'];
  /** Why, in the English of the log. */
  cause: Scalars['String']['output'];
};

/** How the scheduled backups stand. */
export type BackupStatus = {
  /** Set if the latest try failed. */
  failure: Maybe<BackupFailure>;
  /** They are encrypted with `BACKUP_KEY`. */
  isEncrypted: Scalars['Boolean']['output'];
  /** There has been no good one for 36 hours. */
  isLate: Scalars['Boolean']['output'];
  /** They would be lost with the disk that has the data. */
  isOnDataDisk: Scalars['Boolean']['output'];
  /** One is being made. */
  isRunning: Scalars['Boolean']['output'];
  /** For how many days every backup is kept. */
  keptDays: Scalars['Int']['output'];
  /** For how many months the month's first is kept. */
  keptMonths: Scalars['Int']['output'];
  /** For how many weeks the week's first is kept. */
  keptWeeks: Scalars['Int']['output'];
  /** The latest good one. */
  lastGood: Maybe<VerifiedBackup>;
  /** The folder or bucket that they go to. */
  place: Scalars['String']['output'];
};

/** The definition of a badge. */
export type Badge = {
  /** The same as `id`. */
  badgeId: Scalars['String']['output'];
  /** What kind of badge it is. */
  category: BadgeCategory;
  /** What it is for. */
  description: Scalars['String']['output'];
  /** One of: GlobeAmericas, Star, Sparkles, BugAnt, Cake, Beaker, Home, Sun, Flag, MagnifyingGlass, RectangleStack, AcademicCap, ArchiveBox, MapPin, Calendar, Trophy, BookOpen, Gift, QrCode, Users. */
  icon: Scalars['String']['output'];
  /** Such as `garden-starter`. */
  id: Scalars['ID']['output'];
  /** What it is called. */
  name: Scalars['String']['output'];
  /** What earns it. */
  rule: BadgeRule;
  /** One of: default, secondary, success, warning, danger, info, purple, pink, indigo, gray, outline, gold. */
  variant: Scalars['String']['output'];
};

/** Badges across the server, in figures. */
export type BadgeAnalytics = {
  /** Badge by badge. */
  badges: Array<BadgeUsage>;
  /** Achievements and milestones earned. */
  totalAwards: Scalars['Int']['output'];
  /** Badges defined. */
  totalBadges: Scalars['Int']['output'];
  /** Accounts. */
  totalUsers: Scalars['Int']['output'];
  /** Accounts that have earned any. */
  usersWithBadges: Scalars['Int']['output'];
};

/** Plant badges belong to a plant, the others to a gardener. */
export type BadgeCategory =
  | 'achievement'
  | 'milestone'
  | 'plant';

/** Earned badges by category. */
export type BadgeCounts = {
  /** Achievements. */
  achievement: Scalars['Int']['output'];
  /** Milestones. */
  milestone: Scalars['Int']['output'];
  /** Always 0 for a gardener: plant badges belong to plants. */
  plant: Scalars['Int']['output'];
};

/** Holds when a field contains a keyword, in any case. */
export type BadgeKeyword = {
  /** Where to look. */
  field: BadgeKeywordField;
  /** What to look for. */
  keyword: Scalars['String']['output'];
};

/** Where to look for a keyword. */
export type BadgeKeywordField =
  | 'ALTERNATIVE_NAMES'
  | 'CATEGORY'
  | 'NOTES'
  | 'PLANT_TYPE'
  | 'SOURCE_NAME'
  | 'VARIETY_TAGS';

/** Holds when a field contains a keyword, in any case. */
export type BadgeKeywordInput = {
  /** Where to look. A plant badge is public, so it looks only in the variety's fields. */
  field: BadgeKeywordField;
  /** What to look for. */
  keyword: Scalars['String']['input'];
};

/** Something that a plant may have on record. */
export type BadgePlantField =
  | 'COMMON_NAME'
  | 'GENUS'
  | 'NOTES'
  | 'PLANTED_DATE'
  | 'SOURCE'
  | 'SPECIES';

/** How near a badge is. */
export type BadgeProgress = {
  /** Which badge. */
  badge: Badge;
  /** What you have. */
  current: Scalars['Int']['output'];
  /** What it takes. */
  target: Scalars['Int']['output'];
};

/** What earns a badge. */
export type BadgeRule = {
  /** For `STATISTIC`, and for `SEASONS` the number of seasons with a planted date. */
  atLeast: Maybe<Scalars['Int']['output']>;
  /** For `EVERY_PLANT_HAS`. There must be at least one plant. */
  fields: Array<BadgePlantField>;
  /** For the two keyword kinds. Any one is enough. */
  keywords: Array<BadgeKeyword>;
  /** Decides which of the other fields count. */
  kind: BadgeRuleKind;
  /** For `STATISTIC`. */
  statistic: Maybe<BadgeStatistic>;
};

/** What earns a badge. */
export type BadgeRuleInput = {
  /** For `STATISTIC`, and for `SEASONS` (1 to 4). */
  atLeast?: InputMaybe<Scalars['Int']['input']>;
  /** For `EVERY_PLANT_HAS`. */
  fields?: InputMaybe<Array<BadgePlantField>>;
  /** For the two keyword kinds. Any one is enough. */
  keywords?: InputMaybe<Array<BadgeKeywordInput>>;
  /** Decides which of the other fields are needed. */
  kind: BadgeRuleKind;
  /** For `STATISTIC`. */
  statistic?: InputMaybe<BadgeStatistic>;
};

/** How a badge is earned. `PLANT_KEYWORD` is for plant badges, and the rest are for achievements and milestones. */
export type BadgeRuleKind =
  | 'ANY_PLANT_KEYWORD'
  | 'EVERY_PLANT_HAS'
  | 'PLANT_KEYWORD'
  | 'SEASONS'
  | 'STATISTIC';

/** A field of `UserStats`. */
export type BadgeStatistic =
  | 'accountAge'
  | 'genusCount'
  | 'plantCount'
  | 'qrCodeCount'
  | 'sourcesShared'
  | 'speciesCount'
  | 'varietyCount';

/** Earned badges in figures. */
export type BadgeStats = {
  /** How many of each category. */
  byCategory: BadgeCounts;
  /** The latest five, newest first. */
  recentlyEarned: Array<EarnedBadge>;
  /** How many in all. */
  total: Scalars['Int']['output'];
};

/** A gardener's badges, brought up to date. */
export type BadgeSummary = {
  /** Achievements and milestones earned, newest first. */
  badges: Array<EarnedBadge>;
  /** The server's time, to compare later `earnedAt` values with. */
  checkedAt: Scalars['DateTime']['output'];
  /** Those not yet earned, nearest first. */
  progress: Array<BadgeProgress>;
  /** The same in figures. */
  stats: BadgeStats;
  /** What the rules count. */
  userStats: UserStats;
};

/** How often a badge is earned. */
export type BadgeUsage = {
  /** Which badge. */
  badge: Badge;
  /** Gardeners who have it, or for a plant badge, plants. */
  earnedCount: Scalars['Int']['output'];
  /** When a gardener last earned it. */
  lastEarnedAt: Maybe<Scalars['DateTime']['output']>;
};

/** What grows in a location and those inside it, and what has. */
export type Bed = {
  /** What stands in it on that day, by name. */
  contents: Array<BedPlanting>;
  /** The sum of their shares, which is over 1 if it is crowded. Null if it has no size. */
  fullness: Maybe<Scalars['Float']['output']>;
  /** The day that `contents` and `fullness` are for. */
  on: Scalars['Date']['output'];
  /** The years in which something grew in it, the latest first. */
  years: Array<BedYear>;
};

/** Something that grew in a bed. */
export type BedCrop = {
  /** Its botanical family, if it has a variety. */
  family: Maybe<Scalars['String']['output']>;
  /** The plant's name, or the one that was typed in. */
  name: Scalars['String']['output'];
  /** Set if it was typed in. `deletePastCrop` takes it. */
  pastCropId: Maybe<Scalars['ID']['output']>;
  /** Set if it is only planned so far. */
  plannedSowingId: Maybe<Scalars['ID']['output']>;
  /** The plant, unless it was typed in or is only planned. */
  plantId: Maybe<Scalars['ID']['output']>;
  /** Set if its family came back too soon when it went in. */
  warning: Maybe<RotationWarning>;
};

/** A plant that stands in a bed on some day. */
export type BedPlanting = {
  /** Its botanical family, if it has a variety. */
  family: Maybe<Scalars['String']['output']>;
  /** The day it went in. */
  from: Scalars['Date']['output'];
  /** The plant's name, or the one that was typed in. */
  name: Scalars['String']['output'];
  /** Set if it was typed in. `deletePastCrop` takes it. */
  pastCropId: Maybe<Scalars['ID']['output']>;
  /** Set if it is only planned so far. */
  plannedSowingId: Maybe<Scalars['ID']['output']>;
  /** The plant, unless it was typed in or is only planned. */
  plantId: Maybe<Scalars['ID']['output']>;
  /** How many there are. */
  quantity: Scalars['Int']['output'];
  /** The share of the bed that it takes. Null without the bed's size or the crop's spacing. */
  share: Maybe<Scalars['Float']['output']>;
  /** The day it left or was over, or will be by the plan. Null if no end is known. */
  until: Maybe<Scalars['Date']['output']>;
  /** Set if its family came back too soon when it went in. */
  warning: Maybe<RotationWarning>;
};

/** What grew in a bed in one year. */
export type BedYear = {
  /** One of each name. */
  crops: Array<BedCrop>;
  /** The calendar year. */
  year: Scalars['Int']['output'];
};

/** Something that was deleted, and waits in the bin with everything that belonged to it. */
export type BinItem = {
  /** When it was deleted. */
  deletedAt: Scalars['DateTime']['output'];
  /** Who deleted it. */
  deletedByName: Maybe<Scalars['String']['output']>;
  /** When it will be erased. */
  expiresAt: Scalars['DateTime']['output'];
  /** The id that it had, and has again once it is restored. */
  id: Scalars['ID']['output'];
  /** What it is. */
  kind: RecordKind;
  /** Its name, or its plant's if it is a part of one. */
  name: Scalars['String']['output'];
  /** From `restoreFromBin`: how it differs from what was deleted. */
  notices: Array<Notice>;
  /** Which one it is. */
  record: Maybe<RecordSummary>;
};

/** One page of a list. */
export type BinItemPage = {
  /** What is on this page. */
  items: Array<BinItem>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** When a plant was in bloom in one year. */
export type BloomYear = {
  /** The months, from 1 to 12. A bloom without an end counts for the month that it began in. */
  months: Array<Scalars['Int']['output']>;
  /** The year. */
  year: Scalars['Int']['output'];
};

/** How a call to an outside address went. */
export type CallOutcome =
  | 'DELIVERED'
  | 'INSECURE'
  | 'PRIVATE_ADDRESS'
  | 'REFUSED'
  | 'TIMED_OUT'
  | 'UNREACHABLE';

/** One try at a delivery. The answer's body is never read. */
export type CallTry = {
  /** When, as an ISO instant. */
  at: Scalars['String']['output'];
  /** How it went. */
  outcome: CallOutcome;
  /** The HTTP status, if an answer came. */
  status: Maybe<Scalars['Int']['output']>;
};

/** The most that an account may keep in the collections that it owns. */
export type Caps = {
  /** Megabytes of photos, of a million bytes each. Null for no limit. */
  photoMb: Maybe<Scalars['Int']['output']>;
  /** Plants of any status. Null for no limit. */
  plants: Maybe<Scalars['Int']['output']>;
};

/** Both caps. One that is absent or null is no limit. */
export type CapsInput = {
  /** The most megabytes of photos. */
  photoMb?: InputMaybe<Scalars['Int']['input']>;
  /** The most plants. */
  plants?: InputMaybe<Scalars['Int']['input']>;
};

/** How much there is of one kind of care. */
export type CareCount = {
  /** How many tasks or entries. */
  count: Scalars['Int']['output'];
  /** The kind. */
  kind: CareKind;
};

/** One day of the care calendar. */
export type CareDay = {
  /** The day. */
  date: Scalars['Date']['output'];
  /** What was logged. */
  done: Array<CareCount>;
  /** What will be due if every task is done on time. Overdue tasks fall on today. */
  due: Array<CareCount>;
  /** How many tasks that have no plant will be due. */
  gardenTasks: Scalars['Int']['output'];
};

/** Something that a gardener does or notices. */
export type CareKind =
  | 'BLOOM'
  | 'FEED'
  | 'HARVEST'
  | 'MEASURE'
  | 'NOTE'
  | 'PRUNE'
  | 'REPOT'
  | 'SOW'
  | 'TRANSPLANT'
  | 'TREAT'
  | 'WATER';

/** New text for one column of one plant. */
export type CellEditInput = {
  /** As in `Plant.cells`. */
  column: Scalars['String']['input'];
  /** The variety, source or location that is meant, since two may have one name. */
  linkId?: InputMaybe<Scalars['ID']['input']>;
  /** The plant. */
  plantId: Scalars['ID']['input'];
  /** What you saw in the cell. If it holds anything else, the edit is refused. */
  seen?: InputMaybe<Scalars['String']['input']>;
  /** As a person would type it. Empty clears the cell. */
  text: Scalars['String']['input'];
};

/** What an action did to one record. */
export type Change = {
  /** What it was a part of. */
  action: Action;
  /** Who: their username at the time, or a sitter's name. */
  actorName: Maybe<Scalars['String']['output']>;
  /** When. */
  at: Scalars['DateTime']['output'];
  /** Whether the record was added, changed or deleted. */
  effect: Effect;
  /** The values that an update changed. */
  fields: Array<ChangedField>;
  /** The plant that it is, or belongs to. */
  plant: Maybe<RecordSummary>;
  /** The id of the plant that the record is, or belongs to. */
  plantId: Maybe<Scalars['ID']['output']>;
  /** Which one it is. */
  record: Maybe<RecordSummary>;
  /** The id of the record. */
  recordId: Scalars['ID']['output'];
  /** What sort of record it is. */
  recordKind: RecordKind;
};

/** One page of a list. */
export type ChangePage = {
  /** What is on this page. */
  items: Array<Change>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A new password for your own account. */
export type ChangePasswordInput = {
  /** The password now, if there is one. */
  currentPassword?: InputMaybe<Scalars['String']['input']>;
  /** 12 to 128 characters. */
  newPassword: Scalars['String']['input'];
};

/** One value that changed, as text. */
export type ChangedField = {
  /** What it became. */
  after: Maybe<Scalars['String']['output']>;
  /** What it was. */
  before: Maybe<Scalars['String']['output']>;
  /** It is one of a plant's extra fields. */
  isExtra: Scalars['Boolean']['output'];
  /** As the schema names it, such as `displayName` or `location`, or the heading of an extra field. */
  name: Scalars['String']['output'];
};

/** A place where you get the daily digest of what is due. */
export type Channel = {
  /** When something was last delivered. */
  deliveredAt: Maybe<Scalars['DateTime']['output']>;
  /** Identifies the channel. */
  id: Scalars['ID']['output'];
  /** Its last three tries have failed. */
  isFailing: Scalars['Boolean']['output'];
  /** How it is reached. */
  kind: ChannelKind;
  /** How the latest digest or test went. */
  lastTry: Maybe<CallTry>;
  /** A notifier's host, or what the browser called itself. The rest of its address is a secret. */
  name: Scalars['String']['output'];
};

/** Web Push, or a notifier. */
export type ChannelKind =
  | 'APPRISE'
  | 'GOTIFY'
  | 'NTFY'
  | 'PUSH';

/** What someone saw. */
export type CheckStockInput = {
  /** When, if it waited for a signal. Of two findings the later stands. */
  checkedAt?: InputMaybe<Scalars['DateTime']['input']>;
  /** False means looked for in vain, and never undoes a finding. Null takes back what was said. */
  isFound?: InputMaybe<Scalars['Boolean']['input']>;
  /** Where they stand. Without one, the stock-take's own location. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Any plants of the collection. One that has been deleted is passed over. */
  plantIds: Array<Scalars['ID']['input']>;
};

/** A task that a gardener has set for a location or the garden, such as `Mulch bed 3`. */
export type Chore = {
  /** The member that it is itself assigned to. */
  assignee: Maybe<Member>;
  /** The member that the chore itself is assigned to. */
  assigneeId: Maybe<Scalars['ID']['output']>;
  /** The day it was last done. */
  doneOn: Maybe<Scalars['Date']['output']>;
  /** The day it is next due. A one-off may have none, and is then in no calendar. */
  dueOn: Maybe<Scalars['Date']['output']>;
  /** For `INTERVAL`: the days from when it was last done. */
  everyDays: Maybe<Scalars['Int']['output']>;
  /** The day it was first due, which is also the date of a yearly one. */
  firstDueOn: Maybe<Scalars['Date']['output']>;
  /** Identifies the chore, and its `GardenTask`. */
  id: Scalars['ID']['output'];
  /** True for a one-off that was done or skipped. */
  isFinished: Scalars['Boolean']['output'];
  /** Where. Null for the garden as a whole. */
  location: Maybe<Location>;
  /** More about it. */
  note: Maybe<Scalars['String']['output']>;
  /** How it comes round. */
  repeat: Repeat;
  /** The interval in `seasonMonths`. Null pauses it in those months. */
  seasonEveryDays: Maybe<Scalars['Int']['output']>;
  /** The months, from 1 to 12, in which `seasonEveryDays` holds instead. */
  seasonMonths: Array<Scalars['Int']['output']>;
  /** What to do. */
  title: Scalars['String']['output'];
};

/** One page of a list. */
export type ChorePage = {
  /** What is on this page. */
  items: Array<Chore>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** How a problem ends. */
export type CloseProblemInput = {
  /** The day it was over: today unless given, and never later. */
  closedOn?: InputMaybe<Scalars['Date']['input']>;
  /** True leaves its plants in quarantine, to be returned later. */
  keepsQuarantine?: InputMaybe<Scalars['Boolean']['input']>;
};

/** Owns plants, sources, locations and labels, and may be shared among members. */
export type Collection = {
  /** The first frost of an average autumn, as `10-25`. */
  firstFrost: Maybe<Scalars['String']['output']>;
  /** It has a packet, a plan, a bed or its frost dates, so an app offers the seed box and the plan. */
  growsFromSeed: Scalars['Boolean']['output'];
  /** That page shows the map, with the names of its locations and the pins that are not private. */
  hasPublicMap: Scalars['Boolean']['output'];
  /** Visitors can browse its public plants on one page. */
  hasPublicPage: Scalars['Boolean']['output'];
  /** Identifies the collection. */
  id: Scalars['ID']['output'];
  /** The words at the top of that page. */
  introduction: Maybe<Scalars['String']['output']>;
  /** It never freezes, so every crop can be sown all year, whatever the frost dates say. */
  isFrostFree: Scalars['Boolean']['output'];
  /** It is the one that calls act on unless told otherwise, and that your badges count. */
  isHome: Scalars['Boolean']['output'];
  /** No plant of it has a public page, whatever its own switch says. */
  isPrivate: Scalars['Boolean']['output'];
  /** The last frost of an average spring, as `04-20`. */
  lastFrost: Maybe<Scalars['String']['output']>;
  /** Who is in it, the owner first. */
  members: Array<Member>;
  /** What it is called. */
  name: Scalars['String']['output'];
  /** What `numberPattern` would give a new plant now. */
  nextNumber: Maybe<Scalars['String']['output']>;
  /** How new plants are numbered, such as `{year}.####`. Without one: 1, 2, 3… */
  numberPattern: Maybe<Scalars['String']['output']>;
  /** An app should start here: in your home one or, while that has no plants, the last you joined that has. */
  opensFirst: Scalars['Boolean']['output'];
  /** The address of its garden page, while it has one. */
  publicUrl: Maybe<Scalars['String']['output']>;
  /** What you may do in it. */
  role: Role;
};

/** A collection in figures. */
export type CollectionSummary = {
  /** Added in each of the last 12 months, labelled as `2024-03`; oldest first. */
  addedByMonth: Array<Tally>;
  /** By `PlantStatus`; most first. */
  byStatus: Array<Tally>;
  /** By plant type, or `unknown`; most first. */
  byType: Array<Tally>;
  /** Different genera. */
  genusCount: Scalars['Int']['output'];
  /** Plants, whatever their status unless only the living were asked for. */
  plantCount: Scalars['Int']['output'];
  /** Sources. */
  sourceCount: Scalars['Int']['output'];
  /** Different species; `sp.` is not one. */
  speciesCount: Scalars['Int']['output'];
  /** By the gardener's own tags; most first. */
  tags: Array<Tally>;
  /** Different varieties. */
  varietyCount: Scalars['Int']['output'];
};

/** A test of one column. Case does not matter, and values are read as the kind of the column. */
export type ColumnCondition = {
  /** `field:` and the id of a field, or one of: name, number, variety, genus, family, status, quantity, location, source, planted, acquired, tags, notes, publicNote, added, changed, lastWatered, lastFed, lastRepotted, lastBloomed. */
  column: Scalars['String']['input'];
  /** `IS_NOT` and `NOT_SINCE` also find the plants with no value. */
  test: ColumnTest;
  /** For `BETWEEN`: the most. */
  upTo?: InputMaybe<Scalars['String']['input']>;
  /** For `BETWEEN` the least. For `SINCE` and `NOT_SINCE` a date, `year` for this one, or a time ago: `30d`, `6m`, `2y`. */
  value?: InputMaybe<Scalars['String']['input']>;
};

/** What a condition asks of a column. */
export type ColumnTest =
  | 'BETWEEN'
  | 'CONTAINS'
  | 'EMPTY'
  | 'IS'
  | 'IS_NOT'
  | 'NOT_EMPTY'
  | 'NOT_SINCE'
  | 'SINCE';

/** A place on the earth, in WGS 84. */
export type Coordinates = {
  /** How far off the phone said that it might be. */
  accuracyMetres: Maybe<Scalars['Float']['output']>;
  /** Degrees north. */
  latitude: Scalars['Float']['output'];
  /** Degrees east. */
  longitude: Scalars['Float']['output'];
};

/** A place on the earth, in WGS 84. */
export type CoordinatesInput = {
  /** How far off it may be. */
  accuracyMetres?: InputMaybe<Scalars['Float']['input']>;
  /** Degrees north. */
  latitude: Scalars['Float']['input'];
  /** Degrees east. */
  longitude: Scalars['Float']['input'];
};

/** A new API token. */
export type CreateApiTokenInput = {
  /** It can read, log care and sensors' readings, and change nothing else. */
  careOnly?: InputMaybe<Scalars['Boolean']['input']>;
  /** It knows only this collection, and acts on it unless told otherwise. */
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  /** It works until it is revoked unless this is given. */
  expiresInDays?: InputMaybe<Scalars['Int']['input']>;
  /** What it is for. */
  name: Scalars['String']['input'];
  /** It can change nothing. False unless given. */
  readOnly?: InputMaybe<Scalars['Boolean']['input']>;
};

/** A new badge. */
export type CreateBadgeInput = {
  /** Lower-case letters, digits and hyphens. It cannot change. */
  badgeId: Scalars['String']['input'];
  /** What kind of badge it is. */
  category: BadgeCategory;
  /** What it is for. */
  description: Scalars['String']['input'];
  /** See `Badge.icon`. */
  icon: Scalars['String']['input'];
  /** What it is called. */
  name: Scalars['String']['input'];
  /** What earns it. */
  rule: BadgeRuleInput;
  /** See `Badge.variant`. */
  variant: Scalars['String']['input'];
};

/** A new chore. */
export type CreateChoreInput = {
  /** The member who does it, whoever looks after its location. Not a viewer. */
  assigneeId?: InputMaybe<Scalars['ID']['input']>;
  /** The day it is next due. Without one, a chore that repeats is due today. */
  dueOn?: InputMaybe<Scalars['Date']['input']>;
  /** For `INTERVAL`: the days from when it was last done. */
  everyDays?: InputMaybe<Scalars['Int']['input']>;
  /** Where. Without one, it belongs to the garden. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Up to 10,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Unless given, `INTERVAL` with `everyDays` and `ONCE` without. */
  repeat?: InputMaybe<Repeat>;
  /** The interval in `seasonMonths`. Without it, those months are a pause. */
  seasonEveryDays?: InputMaybe<Scalars['Int']['input']>;
  /** For `INTERVAL`: months, from 1 to 12, with another interval or a pause. */
  seasonMonths?: InputMaybe<Array<Scalars['Int']['input']>>;
  /** What to do, in up to 255 characters. */
  title: Scalars['String']['input'];
};

/** A new cross. Each parent is an own plant, or else a name. */
export type CreateCrossInput = {
  /** From the pollination up to today. */
  harvestedOn?: InputMaybe<Scalars['Date']['input']>;
  /** Up to 1,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The own plant that gave the pollen. */
  pollenParentId?: InputMaybe<Scalars['ID']['input']>;
  /** Its name, if it is not an own plant. */
  pollenParentName?: InputMaybe<Scalars['String']['input']>;
  /** Today at the latest. */
  pollinatedOn?: InputMaybe<Scalars['Date']['input']>;
  /** The own plant that bore the seed. */
  seedParentId?: InputMaybe<Scalars['ID']['input']>;
  /** Its name, if it is not an own plant. */
  seedParentName?: InputMaybe<Scalars['String']['input']>;
  /** Plants that came from it and are in the collection already. */
  seedlingIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** A new field. It needs only a name. */
export type CreateFieldInput = {
  /** What a choice can be. With none, the values in use. */
  choices?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Settles a date such as `03/04/2024`. */
  dateOrder?: InputMaybe<DateOrder>;
  /** Settles a number such as `1.500`. */
  decimalMark?: InputMaybe<DecimalMark>;
  /** Gives cuttings and splits the value of their parent. */
  isInherited?: InputMaybe<Scalars['Boolean']['input']>;
  /** Shows it at the top of each plant's page. */
  isPinned?: InputMaybe<Scalars['Boolean']['input']>;
  /** Shows it on each plant's public page. */
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  /** How its values are read. A new field is `TEXT` unless given. */
  kind?: InputMaybe<FieldKind>;
  /** Its heading. */
  name: Scalars['String']['input'];
  /** The unit of a number, or the currency of money. */
  unit?: InputMaybe<Scalars['String']['input']>;
};

/** A genus to find or make. */
export type CreateGenusInput = {
  /** Its family. */
  family?: InputMaybe<Scalars['String']['input']>;
  /** Up to 100 characters. */
  name: Scalars['String']['input'];
};

/** A new invite. */
export type CreateInviteInput = {
  /** How long it works. 7 unless given. */
  expiresInDays?: InputMaybe<Scalars['Int']['input']>;
  /** Whoever uses it is an administrator. */
  makesAdmin?: InputMaybe<Scalars['Boolean']['input']>;
  /** How many accounts it can make. 1 unless given. */
  maxUses?: InputMaybe<Scalars['Int']['input']>;
};

/** A new location. */
export type CreateLocationInput = {
  /** Whether crops grow in it. */
  isBed?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether frost and rain reach it. Null follows the location around it. */
  isOutside?: InputMaybe<Scalars['Boolean']['input']>;
  /** A bed's length, in centimetres. */
  lengthCm?: InputMaybe<Scalars['Int']['input']>;
  /** Up to 100 characters, and unlike its neighbours. */
  name: Scalars['String']['input'];
  /** The location that it is inside. */
  parentId?: InputMaybe<Scalars['ID']['input']>;
  /** A bed's width, in centimetres. */
  widthCm?: InputMaybe<Scalars['Int']['input']>;
};

/** A new note. */
export type CreateLocationNoteInput = {
  /** Today unless given, and never later. */
  date?: InputMaybe<Scalars['Date']['input']>;
  /** The location that it is about. Without one, it is about the garden. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Up to 10,000 characters. */
  note: Scalars['String']['input'];
};

/** A crop of an earlier year. */
export type CreatePastCropInput = {
  /** The bed. */
  locationId: Scalars['ID']['input'];
  /** Up to 255 characters. */
  name: Scalars['String']['input'];
  /** Its variety, from which its family is known. */
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  /** This year at the latest. */
  year: Scalars['Int']['input'];
};

/** A new plant. It needs only a name. */
export type CreatePlantInput = {
  /** When it was acquired: a day, a month or a year. */
  acquiredDate?: InputMaybe<Scalars['String']['input']>;
  /** Up to 255 characters. */
  displayName: Scalars['String']['input'];
  /** Anything else, as headings and values. */
  extraFields?: InputMaybe<Array<ExtraFieldInput>>;
  /** A change of variety adds to these. */
  formerNames?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Whether its QR code opens a public page. True unless given. */
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  /** Where it stands. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Private notes, up to 1,000 characters. */
  notes?: InputMaybe<Scalars['String']['input']>;
  /** The garden's own accession number. Without one, it gets the next free number. */
  number?: InputMaybe<Scalars['String']['input']>;
  /** The year its seed was packed or saved. */
  packetYear?: InputMaybe<Scalars['Int']['input']>;
  /** The plant that it was raised from. */
  parentId?: InputMaybe<Scalars['ID']['input']>;
  /** Its variety. */
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  /** Instead of `plantedDate`: such as `2019`, `2025?` or `March 2021`. */
  plantedAbout?: InputMaybe<Scalars['String']['input']>;
  /** The day it was planted, today at the latest. */
  plantedDate?: InputMaybe<Scalars['Date']['input']>;
  /** A note for visitors, up to 1,000 characters. */
  publicNote?: InputMaybe<Scalars['String']['input']>;
  /** 1 unless given. */
  quantity?: InputMaybe<Scalars['Int']['input']>;
  /** What a packet holds: seeds, such as `40`, a weight, such as `2.5 g`, or `some`. */
  seedStock?: InputMaybe<Scalars['String']['input']>;
  /** Where it came from. */
  sourceId?: InputMaybe<Scalars['ID']['input']>;
  /** A packet's sow-by date: a day, a month or a year. */
  sowBy?: InputMaybe<Scalars['String']['input']>;
  /** `GROWING` unless given. */
  status?: InputMaybe<PlantStatus>;
  /** The gardener's own tags. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** A new sitter's link. */
export type CreateSitterLinkInput = {
  /** The last day, of at most 92. */
  endsOn: Scalars['Date']['input'];
  /** For the top of the page, up to 2,000 characters. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** Up to 200 locations, each with those inside it. Null stands for every plant of the collection. */
  locationIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** The sitter's name. */
  name: Scalars['String']['input'];
  /** Today unless given, and at most a year ahead. */
  startsOn?: InputMaybe<Scalars['Date']['input']>;
};

/** A new source. */
export type CreateSourceInput = {
  /** Up to 255 characters. */
  name: Scalars['String']['input'];
  /** `NURSERY` unless given. */
  type?: InputMaybe<SourceType>;
  /** An http or https address. */
  website?: InputMaybe<Scalars['String']['input']>;
};

/** A species to find or make. */
export type CreateSpeciesInput = {
  /** Its genus. */
  genusId: Scalars['ID']['input'];
  /** The epithet alone, or `sp.`. */
  name: Scalars['String']['input'];
};

/** A variety to find or make. Give `speciesId`, or else `genusName` and `speciesName`. */
export type CreateVarietyInput = {
  /** Its other common names. */
  alternativeNames?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Free text of up to 100 characters. */
  category?: InputMaybe<Scalars['String']['input']>;
  /** The cultivar, without its quotes. */
  cultivarName?: InputMaybe<Scalars['String']['input']>;
  /** Its genus, which is made if need be. */
  genusName?: InputMaybe<Scalars['String']['input']>;
  /** How long it lives. */
  growthPattern?: InputMaybe<GrowthPattern>;
  /** Such as `vegetable`. Up to 50 characters. */
  plantType?: InputMaybe<Scalars['String']['input']>;
  /** What most people call it. */
  primaryCommonName: Scalars['String']['input'];
  /** Its species. */
  speciesId?: InputMaybe<Scalars['ID']['input']>;
  /** Its species, which is made if need be. */
  speciesName?: InputMaybe<Scalars['String']['input']>;
  /** Any rank below the species, such as `var. capitata`. */
  subspecies?: InputMaybe<Scalars['String']['input']>;
  /** Its old botanical names. */
  synonyms?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Any of: native, heirloom, rare, endangered, threatened, heritage, historic, unusual, exotic, experimental, shared, donated, seed-swap, award-winner, record-holder. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** A new view. */
export type CreateViewInput = {
  /** The query of an address of My Plants. */
  address: Scalars['String']['input'];
  /** For every member, which takes an editor. Otherwise it is yours alone. */
  isShared?: InputMaybe<Scalars['Boolean']['input']>;
  /** Up to 100 characters. */
  name: Scalars['String']['input'];
};

/** A new webhook. */
export type CreateWebhookInput = {
  /** Every event unless it lists some of these: plant.created, plant.updated, plant.deleted, journal.created, journal.updated, journal.deleted, photo.created, photo.updated, photo.deleted, task.due. */
  events?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Where to post its events. */
  url: Scalars['String']['input'];
};

/** A new wish. */
export type CreateWishInput = {
  /** Up to 255 characters. */
  name: Scalars['String']['input'];
  /** Up to 1,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Its variety. */
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  /** Where it can be had. */
  sourceId?: InputMaybe<Scalars['ID']['input']>;
};

/** How your own account signs in. */
export type Credentials = {
  /** It has a password, and the server takes passwords. */
  hasPassword: Scalars['Boolean']['output'];
  /** It is linked to the server's provider. */
  isLinked: Scalars['Boolean']['output'];
  /** It has no password, and must sign in again before it changes its email or is deleted. */
  mustSignInAgain: Scalars['Boolean']['output'];
};

/** A variety's values in one collection, with what the collection has overruled. */
export type Crop = {
  /** Days from sowing until it comes up. */
  daysToGermination: Maybe<Scalars['Int']['output']>;
  /** Days from sowing outside, or from planting out, to the first harvest or flower. */
  daysToHarvest: Maybe<Scalars['Int']['output']>;
  /** How long the harvest lasts. */
  harvestWeeks: Maybe<Scalars['Int']['output']>;
  /** Frost kills it. */
  isTender: Maybe<Scalars['Boolean']['output']>;
  /** How long its seed usually keeps. */
  seedLifeYears: Maybe<Scalars['Int']['output']>;
  /** The distance between plants, each way. */
  spacingCm: Maybe<Scalars['Int']['output']>;
  /** When to sow it and plant it out. */
  timings: Maybe<Array<CropTiming>>;
  /** What would hold if the collection had said nothing of this very variety. */
  usual: CropValues;
  /** The variety. */
  varietyId: Scalars['ID']['output'];
};

/** When a step can be taken, wherever the garden is. */
export type CropTiming = {
  /** Its first day. */
  from: FrostOffset;
  /** What goes into the ground then stands through the winter, and crops in the next season. */
  overwinters: Scalars['Boolean']['output'];
  /** Never `HARVEST`, which follows from the others. */
  step: SowingStep;
  /** Its last day. */
  to: FrostOffset;
};

/** When a step can be taken. */
export type CropTimingInput = {
  /** Its first day. */
  from: FrostOffsetInput;
  /** It crops in the next season. */
  overwinters: Scalars['Boolean']['input'];
  /** Any but `HARVEST`. */
  step: SowingStep;
  /** Its last day. */
  to: FrostOffsetInput;
};

/** How a crop is grown. The catalogue's values are model-compiled general guidance. */
export type CropValues = {
  /** Days from sowing until it comes up. */
  daysToGermination: Maybe<Scalars['Int']['output']>;
  /** Days from sowing outside, or from planting out, to the first harvest or flower. */
  daysToHarvest: Maybe<Scalars['Int']['output']>;
  /** How long the harvest lasts. */
  harvestWeeks: Maybe<Scalars['Int']['output']>;
  /** Frost kills it. */
  isTender: Maybe<Scalars['Boolean']['output']>;
  /** How long its seed usually keeps. */
  seedLifeYears: Maybe<Scalars['Int']['output']>;
  /** The distance between plants, each way. */
  spacingCm: Maybe<Scalars['Int']['output']>;
  /** When to sow it and plant it out. */
  timings: Maybe<Array<CropTiming>>;
};

/** One plant pollinated with another. It stays whatever becomes of its parents and seedlings. */
export type Cross = {
  /** The collection that it belongs to. */
  collectionId: Scalars['ID']['output'];
  /** Both names, the seed parent first: `Alba × Rubra`. */
  formula: Scalars['String']['output'];
  /** The day its seed was harvested. */
  harvestedOn: Maybe<Scalars['Date']['output']>;
  /** Identifies the cross. */
  id: Scalars['ID']['output'];
  /** Private notes. */
  note: Maybe<Scalars['String']['output']>;
  /** The plant that gave the pollen, if it is in the collection. */
  pollenParent: Maybe<Plant>;
  /** The name of the plant that gave the pollen. */
  pollenParentName: Scalars['String']['output'];
  /** The day it was pollinated. */
  pollinatedOn: Maybe<Scalars['Date']['output']>;
  /** The plant that bore the seed, if it is in the collection. */
  seedParent: Maybe<Plant>;
  /** The name of the plant that bore the seed. */
  seedParentName: Scalars['String']['output'];
  /** How many plants came from it. */
  seedlingCount: Scalars['Int']['output'];
  /** The plants that came from it, by name. */
  seedlings: PlantPage;
};


/** One plant pollinated with another. It stays whatever becomes of its parents and seedlings. */
export type CrossSeedlingsArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};

/** One page of a list. */
export type CrossPage = {
  /** What is on this page. */
  items: Array<Cross>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A sheet of labels that is not among the known stock. Lengths are millimetres. */
export type CustomSheetInput = {
  /** Labels across. */
  columns: Scalars['Int']['input'];
  /** Adds marks in the margins to cut along. */
  cutMarks?: InputMaybe<Scalars['Boolean']['input']>;
  /** The height of one label. */
  labelHeight: Scalars['Float']['input'];
  /** The width of one label. */
  labelWidth: Scalars['Float']['input'];
  /** From the left edge of the page to the first label. */
  left: Scalars['Float']['input'];
  /** The height of the page. */
  pageHeight: Scalars['Float']['input'];
  /** The width of the page. */
  pageWidth: Scalars['Float']['input'];
  /** From the left edge of one label to that of the next. */
  pitchX: Scalars['Float']['input'];
  /** From the top of one label to that of the next. */
  pitchY: Scalars['Float']['input'];
  /** Labels down. */
  rows: Scalars['Int']['input'];
  /** From the top of the page to the first label. */
  top: Scalars['Float']['input'];
};

/** Whether the day or the month comes first. */
export type DateOrder =
  | 'dmy'
  | 'mdy';

/** What stands before the fraction of a number. */
export type DecimalMark =
  | 'comma'
  | 'point';

/** One check of the server's set-up. */
export type Diagnosis = {
  /** What was checked. */
  subject: Scalars['Wording']['output'];
  /** How it stands. */
  verdict: Verdict;
  /** What was found and, unless all is well, what to do. */
  wording: Scalars['Wording']['output'];
};

/** A step that has been done. */
export type DoPlanStepInput = {
  /** Today unless given, and never in the future. */
  date?: InputMaybe<Scalars['Date']['input']>;
  /** For an editor who sows: the packet, if not the one that the plan would take. */
  packetId?: InputMaybe<Scalars['ID']['input']>;
  /** For an editor who sows: what to make, if not one plant with the whole quantity. */
  plants?: InputMaybe<SowPacketInput>;
  /** Which. Either way of sowing stands for the one that is planned. */
  step: SowingStep;
};

/** A location's shape. */
export type DrawLocationInput = {
  /** 3 to 40, or none to take it off the map. */
  corners: Array<MapPointInput>;
};

/** A badge that a gardener has earned. */
export type EarnedBadge = {
  /** Which badge. */
  badge: Badge;
  /** What earned it, such as `5 varieties`. */
  context: Maybe<Scalars['String']['output']>;
  /** When it was first seen to be earned. */
  earnedAt: Scalars['DateTime']['output'];
};

/** Edits of cells. Each is taken or refused on its own. */
export type EditCellsInput = {
  /** Settles a planted or acquired date such as `03/04/2024`. */
  dateOrder?: InputMaybe<DateOrder>;
  /** Up to 2,000. */
  edits: Array<CellEditInput>;
};

/** What became of the edit of a cell. */
export type EditedCell = {
  /** What the cell held. */
  before: Scalars['String']['output'];
  /** The variety, source or location that it named. With `before`, this takes the edit back. */
  beforeLinkId: Maybe<Scalars['ID']['output']>;
  /** It was refused because the cell no longer held what you had seen. */
  isConflict: Scalars['Boolean']['output'];
  /** The name that its plant had. */
  plantName: Scalars['String']['output'];
  /** Why the edit was refused, if it was. */
  problem: Maybe<Notice>;
  /** What it holds now. */
  value: Scalars['String']['output'];
};

/** What became of some edits of cells. */
export type EditedCells = {
  /** One for each edit, in their order. */
  cells: Array<EditedCell>;
  /** Their plants, as they are now. */
  plants: Array<Plant>;
};

/** What was done to a record. */
export type Effect =
  | 'DELETE'
  | 'INSERT'
  | 'UPDATE';

/** What to erase. With neither field, everything in the bin. */
export type EmptyBinInput = {
  /** Only what had been deleted by then, so that nothing goes unseen. */
  deletedUntil?: InputMaybe<Scalars['DateTime']['input']>;
  /** Only these. */
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** Anything else that a gardener records about a plant. */
export type ExtraField = {
  /** Its heading. */
  name: Scalars['String']['output'];
  /** What it says. */
  value: Scalars['String']['output'];
};

/** Anything else that a gardener records about a plant. */
export type ExtraFieldInput = {
  /** Its heading. */
  name: Scalars['String']['input'];
  /** What it says. */
  value: Scalars['String']['input'];
};

/** Something that a collection records of its plants. The values are in `Plant.extraFields`. */
export type Field = {
  /** What a choice can be. */
  choices: Array<Scalars['String']['output']>;
  /** Settles a date such as `03/04/2024`, which otherwise does not fit. */
  dateOrder: Maybe<DateOrder>;
  /** Settles a number such as `1.500`. A point unless set. */
  decimalMark: Maybe<DecimalMark>;
  /** Identifies the field. */
  id: Scalars['ID']['output'];
  /** Cuttings and splits get the value of their parent. */
  isInherited: Scalars['Boolean']['output'];
  /** It is shown at the top of a plant's page. */
  isPinned: Scalars['Boolean']['output'];
  /** It is shown on a plant's public page. */
  isPublic: Scalars['Boolean']['output'];
  /** How its values are read. One that does not fit stays as text. */
  kind: FieldKind;
  /** Its heading. */
  name: Scalars['String']['output'];
  /** How many plants have a value. */
  plantCount: Scalars['Int']['output'];
  /** The unit of a number, or the currency of money. */
  unit: Maybe<Scalars['String']['output']>;
};

/** A test of one of the collection's fields. With only a name, it must have a value. */
export type FieldFilter = {
  /** Its least value. */
  atLeast?: InputMaybe<Scalars['String']['input']>;
  /** Its greatest value. */
  atMost?: InputMaybe<Scalars['String']['input']>;
  /** Its value. */
  equals?: InputMaybe<Scalars['String']['input']>;
  /** The name of the field. */
  name: Scalars['String']['input'];
};

/** How a field's values are read. */
export type FieldKind =
  | 'CHOICE'
  | 'DATE'
  | 'LINK'
  | 'MONEY'
  | 'NUMBER'
  | 'TEXT'
  | 'YES_NO';

/** How a field's values would be read after a change. */
export type FieldPreview = {
  /** Up to 20 of those. */
  examples: Array<Scalars['String']['output']>;
  /** How many fit. */
  fitting: Scalars['Int']['output'];
  /** How many would stay as text. */
  misfits: Scalars['Int']['output'];
};

/** What a field may really be. */
export type FieldTarget =
  | 'LOCATIONS'
  | 'SOURCES'
  | 'TAGS';

/** The value of one field. */
export type FieldValueInput = {
  /** The name of the field. */
  name: Scalars['String']['input'];
  /** Null takes it away. */
  value?: InputMaybe<Scalars['String']['input']>;
};

/** What to apply. A plant whose outcome has changed meanwhile is left alone. */
export type FinishStockTakeInput = {
  /** Plants that are missing, to be given the status `MISSING`. */
  lostPlantIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Plants that were found elsewhere, to be moved there. */
  movedPlantIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** A plant in someone else's garden that this one descends from, as it was when handed on. */
export type Forebear = {
  /** Its botanical name. */
  botanicalName: Maybe<Scalars['String']['output']>;
  /** What its gardener called it. */
  displayName: Scalars['String']['output'];
  /** When a piece of it went to another garden. */
  handedOnDate: Maybe<Scalars['Date']['output']>;
  /** When it was planted. */
  plantedDate: Maybe<Scalars['Date']['output']>;
};

/** How far seed can be trusted: by its latest germination test, or else its sow-by date, or else its crop's seed life. */
export type Freshness =
  | 'FAILED_TEST'
  | 'FRESH'
  | 'OLD'
  | 'PASSED_TEST'
  | 'UNKNOWN';

/** The last frost of spring, or the first of the autumn after it. */
export type Frost =
  | 'FIRST'
  | 'LAST';

/** A day that is counted from a frost. */
export type FrostOffset = {
  /** Which frost. */
  frost: Frost;
  /** Weeks after it, or before it if negative. */
  weeks: Scalars['Int']['output'];
};

/** A day that is counted from a frost. */
export type FrostOffsetInput = {
  /** Which frost. */
  frost: Frost;
  /** Weeks after it, or before it if negative. */
  weeks: Scalars['Int']['input'];
};

/** A night of 2 °C or less. */
export type FrostWarning = {
  /** The lowest that is still to come in it. */
  lowestCelsius: Scalars['Float']['output'];
  /** The day of its evening. */
  night: Scalars['Date']['output'];
  /** The tender plants outside, by name. */
  tenderPlants: PlantPage;
  /** How many plants outside are not known to be either tender or hardy. */
  unknown: Scalars['Int']['output'];
};


/** A night of 2 °C or less. */
export type FrostWarningTenderPlantsArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};

/** A collection's map. */
export type GardenMap = {
  /** From top to bottom, of the plain grid. */
  lengthMetres: Scalars['Float']['output'];
  /** Without one, the map is a plain grid. */
  picture: Maybe<MapPicture>;
  /** Up to 5,000 of the plants that are living or match, and have a position. Matches come first. */
  plants: Array<PlacedPlant>;
  /** Its locations. */
  shapes: Array<MapShape>;
  /** From left to right. */
  widthMetres: Scalars['Float']['output'];
};

/** Something to do that belongs to a location or the garden, and not to a plant. */
export type GardenTask = {
  /** Whose task it is: its own assignee, or else that of the nearest location around it. */
  assignee: Maybe<Member>;
  /** The chore, if its `source` is `CHORE`. */
  chore: Maybe<Chore>;
  /** The day it is next due. */
  dueOn: Scalars['Date']['output'];
  /** Identifies the task. It stays the same from one time to the next. */
  id: Scalars['ID']['output'];
  /** True for a warning, which counts as every member's own task. */
  isForEveryone: Scalars['Boolean']['output'];
  /** Where. Null for the garden as a whole. */
  location: Maybe<Location>;
  /** More about it. */
  note: Maybe<Scalars['String']['output']>;
  /** The path of its page in the web app. */
  path: Scalars['String']['output'];
  /** Set if it is a step of the plan. The task’s id is this one’s, a full stop and the step. */
  plannedSowing: Maybe<PlannedSowing>;
  /** What it comes from, such as `CHORE`. */
  source: Scalars['String']['output'];
  /** What to do: the gardener's own words, or else English. */
  title: Scalars['String']['output'];
  /** The title, for an app to translate. */
  wording: Scalars['Wording']['output'];
};

/** One page of a list. */
export type GardenTaskPage = {
  /** What is on this page. */
  items: Array<GardenTask>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A genus. The whole server shares the taxonomy. */
export type Genus = {
  /** Such as `Araceae`. */
  family: Maybe<Scalars['String']['output']>;
  /** Identifies the genus. */
  id: Scalars['ID']['output'];
  /** Such as `Monstera`, or `× Fatshedera` for a hybrid. */
  name: Scalars['String']['output'];
};

/** One page of a list. */
export type GenusPage = {
  /** What is on this page. */
  items: Array<Genus>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A germination test. */
export type GerminationTestInput = {
  /** How many came up, if that is known already. */
  germinated?: InputMaybe<Scalars['Int']['input']>;
  /** How many seeds are tried. */
  seedsSown: Scalars['Int']['input'];
};

/** A label for a cutting or division, which whoever scans it can claim once. */
export type Gift = {
  /** When someone claimed it. */
  claimedAt: Maybe<Scalars['DateTime']['output']>;
  /** When it was made. */
  createdAt: Scalars['DateTime']['output'];
  /** The line of descent that it passes on, nearest first. */
  descent: Array<Forebear>;
  /** The name that the receiver gets. */
  displayName: Scalars['String']['output'];
  /** Identifies the gift. */
  id: Scalars['ID']['output'];
  /** The address on its label. */
  publicUrl: Scalars['String']['output'];
  /** The id on its label, which becomes the receiver's. */
  qrCodeId: Scalars['String']['output'];
};

/** What a gift label shows to whoever scans it. */
export type GiftOffer = {
  /** The collection that gives it, if you are a member of that. */
  collectionId: Maybe<Scalars['ID']['output']>;
  /** The name that the plant will have. */
  displayName: Scalars['String']['output'];
  /** The plant that it is from, if you are a member of its collection. */
  plantId: Maybe<Scalars['ID']['output']>;
  /** Where its line first came from. */
  sourceName: Maybe<Scalars['String']['output']>;
  /** What kind of plant it is. */
  variety: Maybe<PlantVariety>;
};

/** How long a plant lives. */
export type GrowthPattern =
  | 'annual'
  | 'biennial'
  | 'perennial';

/** An import that changed something and has not been undone. */
export type Import = {
  /** Who ran it. */
  authorName: Maybe<Scalars['String']['output']>;
  /** How many plants it added. */
  created: Scalars['Int']['output'];
  /** When it ran. */
  createdAt: Scalars['DateTime']['output'];
  /** The file's name, if it was given. */
  fileName: Maybe<Scalars['String']['output']>;
  /** Identifies the import. */
  id: Scalars['ID']['output'];
  /** How many were there already. */
  unchanged: Scalars['Int']['output'];
  /** How many plants it changed. */
  updated: Scalars['Int']['output'];
};

/** One page of a list. */
export type ImportPage = {
  /** What is on this page. */
  items: Array<Import>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Something in a file that was not taken as it stood. */
export type ImportProblem = {
  /** The column's heading. */
  column: Maybe<Scalars['String']['output']>;
  /** What happened. */
  message: Scalars['String']['output'];
  /** As a spreadsheet program numbers it. */
  row: Maybe<Scalars['Int']['output']>;
  /** The same, for an app to translate. */
  wording: Scalars['Wording']['output'];
};

/** A photo that waits in the inbox to be given to a plant. Upload one through REST. */
export type InboxPhoto = {
  /** Of the full size, in pixels. */
  height: Scalars['Int']['output'];
  /** Identifies the photo, here and once it has a plant. */
  id: Scalars['ID']['output'];
  /** You added it, and so may change or delete it even as a carer. */
  isMine: Scalars['Boolean']['output'];
  /** The path of a copy that fits a screen. */
  previewUrl: Scalars['String']['output'];
  /** The plant of the last label that was photographed up to this shot, on the same day. */
  proposedPlant: Maybe<Plant>;
  /** It was uploaded as showing a label's QR code. */
  showsLabel: Scalars['Boolean']['output'];
  /** The day it was taken: the camera's date, or else the day of the upload. */
  takenOn: Scalars['Date']['output'];
  /** The path of a copy that fits a card. */
  thumbnailUrl: Scalars['String']['output'];
  /** The path of the full-size JPEG. It takes the Bearer token. */
  url: Scalars['String']['output'];
  /** Of the full size, in pixels. */
  width: Scalars['Int']['output'];
};

/** One page of a list. */
export type InboxPhotoPage = {
  /** What is on this page. */
  items: Array<InboxPhoto>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** What a link to join a collection offers. */
export type Invitation = {
  /** Its code also works in `register`, which then joins the collection. */
  allowsSignUp: Scalars['Boolean']['output'];
  /** The id of the collection. */
  collectionId: Scalars['ID']['output'];
  /** The name of the collection. */
  collectionName: Scalars['String']['output'];
  /** The role that it gives. */
  role: Role;
};

/** Lets someone register, or join a collection. */
export type Invite = {
  /** As `XXX-XXX-XXX`. */
  code: Scalars['String']['output'];
  /** When it was made. */
  createdAt: Scalars['DateTime']['output'];
  /** When it stops working. */
  expiresAt: Scalars['DateTime']['output'];
  /** Identifies the invite. */
  id: Scalars['ID']['output'];
  /** It is not used up, expired or revoked. */
  isUsable: Scalars['Boolean']['output'];
  /** The username of its maker. Null if the server made it, or that account has been deleted. */
  makerName: Maybe<Scalars['String']['output']>;
  /** Whoever uses it is an administrator. */
  makesAdmin: Scalars['Boolean']['output'];
  /** How many accounts it can make. */
  maxUses: Scalars['Int']['output'];
  /** When an administrator withdrew it, or its maker lost the right to make it. */
  revokedAt: Maybe<Scalars['DateTime']['output']>;
  /** In a link to join a collection, the role that it gives. */
  role: Maybe<Role>;
  /** The link to pass on. */
  url: Scalars['String']['output'];
  /** How many accounts it has made. */
  uses: Scalars['Int']['output'];
};

/** One page of a list. */
export type InvitePage = {
  /** What is on this page. */
  items: Array<Invite>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Something that happened to a plant on a day. */
export type JournalEntry = {
  /** The size of a measurement or harvest, as it was entered. */
  amount: Maybe<Scalars['Float']['output']>;
  /** The name, or else username, of the member or sitter who wrote it. */
  authorName: Maybe<Scalars['String']['output']>;
  /** For `STATUS` the earlier status; for `MOVE` the earlier location's name at the time. */
  changedFrom: Maybe<Scalars['String']['output']>;
  /** For `STATUS` the new status; for `MOVE` the new location's name at the time. */
  changedTo: Maybe<Scalars['String']['output']>;
  /** When it was written. */
  createdAt: Scalars['DateTime']['output'];
  /** The day it happened. */
  date: Scalars['Date']['output'];
  /** For `BLOOM`: the last day of the bloom that began on `date`. */
  endedOn: Maybe<Scalars['Date']['output']>;
  /** For `MOVE`: the id of the location that it left, whatever that is called now. */
  fromLocationId: Maybe<Scalars['ID']['output']>;
  /** Identifies the entry. */
  id: Scalars['ID']['output'];
  /** You wrote it, and so may delete it even as a carer. */
  isMine: Scalars['Boolean']['output'];
  /** What happened. */
  kind: JournalKind;
  /** What a measurement is of, such as `Height`. */
  measured: Maybe<Scalars['String']['output']>;
  /** The gardener's words. Never on the public page. */
  note: Maybe<Scalars['String']['output']>;
  /** Those of the plant's photos that go with it, oldest first. */
  photos: Array<Photo>;
  /** The plant that it is about. */
  plant: Plant;
  /** The unit of `amount`. */
  unit: Maybe<Unit>;
};

/** One page of a list. */
export type JournalEntryPage = {
  /** What is on this page. */
  items: Array<JournalEntry>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A kind of care, or a change of status or location, which records itself. */
export type JournalKind =
  | 'BLOOM'
  | 'FEED'
  | 'HARVEST'
  | 'MEASURE'
  | 'MOVE'
  | 'NOTE'
  | 'PRUNE'
  | 'REPOT'
  | 'SOW'
  | 'STATUS'
  | 'TRANSPLANT'
  | 'TREAT'
  | 'WATER';

/** The code on a label: blank, or leading to a plant or source. */
export type LabelCode = {
  /** The collection that printed it. */
  collectionId: Scalars['ID']['output'];
  /** The id in its address. */
  id: Scalars['ID']['output'];
  /** True until it is attached to a plant. */
  isBlank: Scalars['Boolean']['output'];
  /** The plant that it leads to. */
  plantId: Maybe<Scalars['ID']['output']>;
  /** The source that it leads to. */
  sourceId: Maybe<Scalars['ID']['output']>;
};

/** What can stand beside the code on a label. */
export type LabelField =
  | 'BOTANICAL_NAME'
  | 'COMMON_NAME'
  | 'FAMILY'
  | 'LOCATION'
  | 'NAME'
  | 'NUMBER'
  | 'PLANTED_DATE'
  | 'PUBLIC_NOTE'
  | 'SOURCE';

/** One page of a run of labels, laid out as it will be printed. */
export type LabelPreview = {
  /** Labels in the whole run. */
  labelCount: Scalars['Int']['output'];
  /** Pages in the whole run. */
  pageCount: Scalars['Int']['output'];
  /** The page as an SVG document, without the printer offset. Codes that printing will make are samples. */
  svg: Scalars['String']['output'];
  /** About the server, the stock and the text on this page. */
  warnings: Array<LabelWarning>;
};

/** Labels to print: the plants, then the sources, the gifts and the blanks. At most 5,000, counting copies. */
export type LabelRunInput = {
  /** How many new codes to print that belong to no plant yet. */
  blanks?: InputMaybe<Scalars['Int']['input']>;
  /** Labels for each plant and source: 1 unless given. */
  copies?: InputMaybe<Scalars['Int']['input']>;
  /** The measures, when `stock` is `custom`. */
  custom?: InputMaybe<CustomSheetInput>;
  /** What a label shows: name, botanical name and number unless given. */
  fields?: InputMaybe<Array<LabelField>>;
  /** Gifts that nobody has claimed, in the order to print them. */
  giftIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Millimetres to move the print to the right, to make up for the printer. */
  offsetX?: InputMaybe<Scalars['Float']['input']>;
  /** Millimetres to move the print down, to make up for the printer. */
  offsetY?: InputMaybe<Scalars['Float']['input']>;
  /** The names of the collection's own fields to show too. */
  ownFields?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Plants, in the order to print them. */
  plantIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** How many places to leave empty on the first sheet. */
  skip?: InputMaybe<Scalars['Int']['input']>;
  /** Sources, in the order to print them. Printing gives a source a public page if it has none. */
  sourceIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Such as `avery-5160`, or `custom`. Only a CSV file needs none. */
  stock?: InputMaybe<Scalars['String']['input']>;
  /** The length of a label on tape: 70 mm unless given. */
  tapeLength?: InputMaybe<Scalars['Float']['input']>;
};

/** Something to know before printing. */
export type LabelWarning = {
  /** What it is about. */
  kind: LabelWarningKind;
  /** What is wrong and how to mend it. */
  message: Scalars['String']['output'];
  /** The same, for an app to translate. */
  wording: Scalars['Wording']['output'];
};

/** What may go wrong with labels. */
export type LabelWarningKind =
  | 'LOCAL_ADDRESS'
  | 'MISSING_CHARACTERS'
  | 'SHORTENED_TEXT'
  | 'SMALL_CODE';

/** Something that a revert leaves as it is. */
export type LeftAlone = {
  /** The values concerned: `before` is what a revert would give, and `after` what stays. */
  fields: Array<ChangedField>;
  /** What it is. */
  kind: RecordKind;
  /** The plant that it is, or belongs to. */
  plantName: Maybe<Scalars['String']['output']>;
  /** Why. */
  reason: LeftAloneReason;
  /** Which one it is. */
  record: Maybe<RecordSummary>;
};

/** Why a revert leaves something as it is. */
export type LeftAloneReason =
  | 'CHANGED_SINCE'
  | 'DELETED_SINCE'
  | 'EARLIER_VALUE_GONE'
  | 'ERASED'
  | 'IN_USE'
  | 'REFUSED';

/** The light that a plant likes. */
export type Light =
  | 'BRIGHT_INDIRECT'
  | 'FULL_SUN'
  | 'LOW_LIGHT'
  | 'PART_SHADE'
  | 'SHADE';

/** A place where plants stand, which may be inside another. */
export type Location = {
  /** The member that it is itself assigned to. */
  assignee: Maybe<Member>;
  /** The locations directly inside it, by name. */
  children: Array<Location>;
  /** How many locations it is inside. */
  depth: Scalars['Int']['output'];
  /** Identifies the location. */
  id: Scalars['ID']['output'];
  /** Crops grow in it, so it shows how full it is and what grew there before. */
  isBed: Scalars['Boolean']['output'];
  /** Frost and rain reach it. Null follows the location around it, and at the top means no. */
  isOutside: Maybe<Scalars['Boolean']['output']>;
  /** A bed's length, in centimetres. */
  lengthCm: Maybe<Scalars['Int']['output']>;
  /** How many of its plants are seeds, growing or dormant. */
  livingCount: Scalars['Int']['output'];
  /** What it is called. */
  name: Scalars['String']['output'];
  /** The location that it is inside. */
  parent: Maybe<Location>;
  /** The location that it is inside. */
  parentId: Maybe<Scalars['ID']['output']>;
  /** Its name after those that it is inside: `Greenhouse › Bench 2`. */
  path: Scalars['String']['output'];
  /** How many plants are in it, or in a location inside it. */
  plantCount: Scalars['Int']['output'];
  /** A bed's width, in centimetres. */
  widthCm: Maybe<Scalars['Int']['output']>;
};

/** An entry in the journal of a location, or of the garden. */
export type LocationNote = {
  /** Who wrote it. */
  authorName: Maybe<Scalars['String']['output']>;
  /** When it was written. */
  createdAt: Scalars['DateTime']['output'];
  /** The day it is about. */
  date: Scalars['Date']['output'];
  /** Identifies the note. */
  id: Scalars['ID']['output'];
  /** It records that a chore was done, and began as its title. */
  isChore: Scalars['Boolean']['output'];
  /** You wrote it, and so may change or delete it even as a carer. */
  isMine: Scalars['Boolean']['output'];
  /** The location that it is about. Null for the garden. */
  location: Maybe<Location>;
  /** The gardener's words. Never on a public page. */
  note: Scalars['String']['output'];
};

/** One page of a list. */
export type LocationNotePage = {
  /** What is on this page. */
  items: Array<LocationNote>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** One page of a list. */
export type LocationPage = {
  /** What is on this page. */
  items: Array<Location>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A photo of a location, or of the garden. Upload one through REST. */
export type LocationPhoto = {
  /** A few words about it. */
  caption: Maybe<Scalars['String']['output']>;
  /** Of the full size, in pixels. */
  height: Scalars['Int']['output'];
  /** Identifies the photo. `deletePhoto` takes it. */
  id: Scalars['ID']['output'];
  /** You added it, and so may change or delete it even as a carer. */
  isMine: Scalars['Boolean']['output'];
  /** The garden's public page shows it. */
  isOnShow: Scalars['Boolean']['output'];
  /** The id of the location that it shows. Null for the garden. */
  locationId: Maybe<Scalars['ID']['output']>;
  /** The path of a copy that fits a screen. */
  previewUrl: Scalars['String']['output'];
  /** The day it was taken: the camera's date, or else the day of the upload. */
  takenOn: Scalars['Date']['output'];
  /** The path of a copy that fits a card. */
  thumbnailUrl: Scalars['String']['output'];
  /** The path of the full-size JPEG. It takes the Bearer token. */
  url: Scalars['String']['output'];
  /** Of the full size, in pixels. */
  width: Scalars['Int']['output'];
};

/** One page of a list. */
export type LocationPhotoPage = {
  /** What is on this page. */
  items: Array<LocationPhoto>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Care that was given, or something noticed, for each of some plants. */
export type LogCareInput = {
  /** For `MEASURE` and `HARVEST`: how much, for each plant. */
  amount?: InputMaybe<Scalars['Float']['input']>;
  /** Any text of your own. Sent twice with one key, it happens once. */
  clientKey?: InputMaybe<Scalars['String']['input']>;
  /** Today unless given, and never later. */
  date?: InputMaybe<Scalars['Date']['input']>;
  /** For `BLOOM`: its last day, from `date` up to today. */
  endedOn?: InputMaybe<Scalars['Date']['input']>;
  /** What was done. */
  kind: CareKind;
  /** What a measurement is of: `Height` unless given. */
  measured?: InputMaybe<Scalars['String']['input']>;
  /** Up to 10,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Up to 20 photos of the same plant, to show with the entry. */
  photoIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** More photos, by the `clientKey` of their upload. */
  photoKeys?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Up to 5,000 plants. */
  plantIds: Array<Scalars['ID']['input']>;
  /** Passes over each of `taskIds` that already has this care in the journal on that day, as when two members press Done. */
  skipDone?: InputMaybe<Scalars['Boolean']['input']>;
  /** For care that is sent late: plants and photos that have gone are passed over, if a plant is left. */
  skipMissing?: InputMaybe<Scalars['Boolean']['input']>;
  /** Tasks of these plants and this kind that it settles, even if they are not due yet. It then settles no others. */
  taskIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** The unit of `amount`. A harvest is weighed or counted. */
  unit?: InputMaybe<Unit>;
};

/** Who is signing in. */
export type LoginInput = {
  /** The address of the account. */
  email: Scalars['String']['input'];
  /** Its password. */
  password: Scalars['String']['input'];
  /** Stay signed in for 30 days instead of 24 hours. */
  rememberMe?: InputMaybe<Scalars['Boolean']['input']>;
};

/** The picture under a map. */
export type MapPicture = {
  /** In pixels. */
  height: Scalars['Int']['output'];
  /** The path of its JPEG. */
  url: Scalars['String']['output'];
  /** In pixels. */
  width: Scalars['Int']['output'];
};

/** A place on the map. A new picture keeps it. */
export type MapPoint = {
  /** From 0 at the left to 1 at the right. */
  x: Scalars['Float']['output'];
  /** From 0 at the top to 1 at the bottom. */
  y: Scalars['Float']['output'];
};

/** A place on the map. */
export type MapPointInput = {
  /** From 0 at the left to 1 at the right. */
  x: Scalars['Float']['input'];
  /** From 0 at the top to 1 at the bottom. */
  y: Scalars['Float']['input'];
};

/** A location on the map. */
export type MapShape = {
  /** Its outline. */
  corners: Array<MapPoint>;
  /** The location. */
  locationId: Scalars['ID']['output'];
  /** How many of the plants that match are in it, or in a location inside it that has no shape. */
  matches: Scalars['Int']['output'];
  /** Its name. */
  name: Scalars['String']['output'];
};

/** The tile server that the operator has named. */
export type MapTiles = {
  /** Who is to be credited, as plain text. */
  credit: Scalars['String']['output'];
  /** An address with `{z}`, `{x}` and `{y}`. */
  url: Scalars['String']['output'];
};

/** Someone in a collection, as its other members see them. */
export type Member = {
  /** Their full name. */
  name: Maybe<Scalars['String']['output']>;
  /** What they may do. */
  role: Role;
  /** The id of their account. */
  userId: Scalars['ID']['output'];
  /** Their username. */
  username: Scalars['String']['output'];
};

/** Records of one collection that are one thing. */
export type MergePlacesInput = {
  /** Those that go. */
  ids: Array<Scalars['ID']['input']>;
  /** The one that stays. */
  intoId: Scalars['ID']['input'];
};

export type Mutation = {
  /** Has the digest sent to ntfy, Gotify or Apprise. */
  addNotifier: Channel;
  /** Adds plants to an open problem. */
  addProblemPlants: Problem;
  /** Records that plants came from a cross. */
  addSeedlings: Cross;
  /** Adds the fields of a set that the collection lacks, and gives all. */
  addStarterFields: Array<Field>;
  /** Sets `ServerInfo.ownersMayInvite`. For administrators. */
  allowOwnerInvites: Scalars['Boolean']['output'];
  /** Remembers what doubtful names mean. Gives the number of plants mended. */
  answerNames: Scalars['Int']['output'];
  /** Gives photos in the inbox to plants: all of them, or none. */
  assignPhotos: Array<Photo>;
  /** Makes a blank label lead to a plant. Its other labels keep working. */
  attachLabel: Plant;
  /** Changes your password, and ends your other sessions. */
  changePassword: Scalars['Boolean']['output'];
  /** Records that plants were found, or looked for in vain. A carer may. */
  checkStock: StockTake;
  /** Takes a gift into a collection. Its label then opens the new plant. */
  claimGift: Plant;
  /** Ends a problem and its tasks, and returns its plants from quarantine. */
  closeProblem: Problem;
  /** Ticks a chore off and says so in `locationNotes`, at most once for a day. */
  completeChore: Chore;
  /** Shares a variety, with its species and genus. For administrators. */
  confirmVariety: PlantVariety;
  /** Plans again, a year later, what was planned for the year before and not given up. Gives those that were not there already. */
  copyLastYearsPlan: Array<PlannedSowing>;
  /** Makes a token. It cannot make tokens, change credentials, manage members or administer. */
  createApiToken: NewApiToken;
  /** Adds a badge, which can be earned at once. For administrators. */
  createBadge: Badge;
  /** Makes a private feed of tasks. Any earlier address stops working. */
  createCalendarFeed: NewCalendarFeed;
  /** Sets a task for a location or the garden. */
  createChore: Chore;
  /** Records a cross. */
  createCross: Cross;
  /** Adds a field. */
  createField: Field;
  /** Adds a genus, or gives the one of that name. */
  createGenus: Genus;
  /** Makes a gift label. It passes on the plant's variety, original source and descent, and nothing else. */
  createGift: Gift;
  /** Makes an invite. For administrators. */
  createInvite: Invite;
  /** Adds a location. */
  createLocation: Location;
  /** Writes a note about a location or the garden. */
  createLocationNote: LocationNote;
  /** Records what grew in a bed in some year, without making a plant. */
  createPastCrop: PastCrop;
  /** Adds a plant, with a number and a QR code. */
  createPlant: Plant;
  /** Adds a plant whose QR code is a blank label, in the collection that printed it. */
  createPlantWithLabel: Plant;
  /** Makes a reset link without sending mail. For administrators. */
  createResetLink: ResetLink;
  /** Makes a sitter's link. It also ends when you stop being an editor. */
  createSitterLink: SitterLink;
  /** Adds a source. */
  createSource: PlantSource;
  /** Gives a source a QR code and a public page, unless it has them. */
  createSourceQrCode: PlantSource;
  /** Adds a species, or gives the one of that name. */
  createSpecies: Species;
  /** Adds a variety, or gives the one of that name. */
  createVariety: PlantVariety;
  /** Saves a view. */
  createView: PlantView;
  /** Has an address told of what happens from now on. For the owner. */
  createWebhook: NewWebhook;
  /** Puts a plant on the wishlist. */
  createWish: Wish;
  /** Deletes your account, and each collection that has no other member. */
  deleteAccount: Scalars['ID']['output'];
  /** Moves an attachment to the bin. */
  deleteAttachment: Scalars['ID']['output'];
  /** Deletes a badge, also from those who earned it. For administrators. */
  deleteBadge: Scalars['ID']['output'];
  /** Moves a chore to the bin. */
  deleteChore: Scalars['ID']['output'];
  /** Moves a cross to the bin. Its seedlings stay. */
  deleteCross: Scalars['ID']['output'];
  /** Moves a field to the bin, with its values. */
  deleteField: Scalars['ID']['output'];
  /** Deletes a genus that has no varieties. For administrators. */
  deleteGenus: Scalars['ID']['output'];
  /** Deletes entries, all or none, and puts their tasks back. Undoes `logCare`. */
  deleteJournalEntries: Array<Scalars['ID']['output']>;
  /** Deletes a location. Its plants stay, without a location; locations inside it move up a level. */
  deleteLocation: Scalars['ID']['output'];
  /** Moves a note to the bin. */
  deleteLocationNote: Scalars['ID']['output'];
  /** Moves such a record to the bin. */
  deletePastCrop: Scalars['ID']['output'];
  /** Moves a photo to the bin. */
  deletePhoto: Scalars['ID']['output'];
  /** Moves photos to the bin, from their plants or the inbox: all of them, or none. */
  deletePhotos: Array<Scalars['ID']['output']>;
  /** Moves planned sowings to the bin. Their plants stay. */
  deletePlannedSowings: Array<Scalars['ID']['output']>;
  /** Moves a plant to the bin. Plants raised from it stay. */
  deletePlant: Scalars['ID']['output'];
  /** Deletes several plants: all of them, or none. */
  deletePlants: Array<Scalars['ID']['output']>;
  /** Moves a problem and its tasks to the bin. Its plants and their journals stay. */
  deleteProblem: Scalars['ID']['output'];
  /** Deletes one sensor's readings for good, and says how many there were. */
  deleteReadings: Scalars['Int']['output'];
  /** Deletes a source. Its plants stay. */
  deleteSource: Scalars['ID']['output'];
  /** Takes a sowing off the record. Its seedlings stay. */
  deleteSowing: Scalars['ID']['output'];
  /** Deletes a species that has no varieties. For administrators. */
  deleteSpecies: Scalars['ID']['output'];
  /** Moves a stock-take to the bin. Its plants keep their `lastSeenOn`. */
  deleteStockTake: Scalars['ID']['output'];
  /** Moves schedules to the bin. The journal stays. */
  deleteTasks: Array<Scalars['ID']['output']>;
  /** Deletes a variety that no plant uses. For administrators. */
  deleteVariety: Scalars['ID']['output'];
  /** Deletes a view, and ends its public link. */
  deleteView: Scalars['ID']['output'];
  /** Ends a webhook, with whatever it has not been sent yet. */
  deleteWebhook: Scalars['ID']['output'];
  /** Moves a wish to the bin. */
  deleteWish: Scalars['ID']['output'];
  /** Ticks a step off. Sowing makes the plants as `sowPacket` does, and planting out moves them to the bed. */
  doPlanStep: PlannedSowing;
  /** Gives a location its shape on the map. */
  drawLocation: Location;
  /** Adds a plant with another's details, but none of its photos, journal or schedules. */
  duplicatePlant: Plant;
  /** Changes plants cell by cell, as in a spreadsheet. */
  editCells: EditedCells;
  /** Erases what is in the bin for good, and gives how many things that was. */
  emptyBin: Scalars['Int']['output'];
  /** Gives a bloom its end. A carer may, whoever logged its start. */
  endBloom: JournalEntry;
  /** Ends one of your sessions. */
  endSession: Scalars['ID']['output'];
  /** Ends a `linkingAttempt`. The link takes the place of any earlier one. */
  finishLinking: Scalars['Boolean']['output'];
  /** Ends a `signOnAttempt`. It never matches an account by its email. */
  finishSignOn: SignOnOutcome;
  /** Applies the moves and losses that are named, and ends the stock-take. */
  finishStockTake: StockTake;
  /** Settles the sowings that were planned for other frost dates and are not in the ground yet, and counts them. */
  followFrostDates: Scalars['Int']['output'];
  /** Makes a plant with a wish's name, variety, source and note, and takes the wish off the list. */
  fulfilWish: Plant;
  /** Makes a member the owner, and you an editor. If it was your home collection, you get a new one. */
  handOverCollection: Collection;
  /** Makes a link to join, which works once, for 7 days. For the owner. */
  inviteMember: Invite;
  /** Takes up a link to join. */
  joinCollection: Collection;
  /** Takes you out of a collection that you do not own. */
  leaveCollection: Scalars['ID']['output'];
  /** Writes an entry in each plant's journal, and moves its tasks on. */
  logCare: Array<JournalEntry>;
  /** Signs in. A wrong email or password gives `INVALID_CREDENTIALS`. */
  login: SignIn;
  /** Ends this session. */
  logout: Scalars['Boolean']['output'];
  /** Takes a sitter's message off every editor's dashboard. */
  markSitterMessageRead: SitterMessage;
  /** Moves the values of a field into another, and deletes it. */
  mergeField: Field;
  /** Gives the species of a genus to another, and deletes it. For administrators. */
  mergeGenus: Genus;
  /** Gives all that is in some locations to one beside them, and deletes them. */
  mergeLocations: Location;
  /** Gives the plants and codes of sources to another, and deletes them. */
  mergeSources: PlantSource;
  /** Gives the varieties of a species to another, and deletes it. For administrators. */
  mergeSpecies: Species;
  /** Gives the plants and names of a variety to another, and deletes it. For administrators. */
  mergeVariety: PlantVariety;
  /** Moves a variety to another species. For administrators. */
  moveVariety: PlantVariety;
  /** Opens a problem on one plant or many. */
  openProblem: Problem;
  /** Puts fields in order, and gives all. */
  orderFields: Array<Field>;
  /** Sends a webhook an event of the type `ping`. */
  pingWebhook: Webhook;
  /** Says exactly where a plant stands. */
  placePlant: Plant;
  /** Adds sowings to the plan, with their days proposed from the frosts. */
  planSowings: Array<PlannedSowing>;
  /** Gives the server's public key for Web Push, which it makes at first use. */
  preparePush: Scalars['String']['output'];
  /** Raises plants from one. They keep its variety, source, tags and public switch, and none of its history. */
  propagatePlant: Array<Plant>;
  /** Shows some columns of a view to anyone with its link, and shares it with all members. */
  publishView: PlantView;
  /** Shows a photo on the garden's public page, or stops. For the owner. */
  putPhotoOnShow: LocationPhoto;
  /** Moves its living plants to one location. Each remembers where it stood. */
  quarantinePlants: Problem;
  /** Makes plants from a cross, named by its formula. */
  raiseSeedlings: Array<Plant>;
  /** Adds to a plant's chart, and not to its journal. A carer may. */
  recordReading: ReadingPoint;
  /** Makes an account with an invite, and signs in. */
  register: SignIn;
  /** Makes an account for a newcomer from the provider, and signs in. */
  registerWithSignOn: SignIn;
  /** Chooses which tasks your feed and daily email have. */
  remindOnlyOfMine: Reminders;
  /** Stops the digest to one of your channels. */
  removeChannel: Scalars['ID']['output'];
  /** Takes a member out, from their next request on. For the owner. */
  removeMember: Collection;
  /** Takes plants off a problem, with their tasks, and returns them from its quarantine. */
  removeProblemPlants: Problem;
  /** Records that plants did not come from a cross after all. They stay. */
  removeSeedlings: Cross;
  /** Opens a closed problem again. The rounds that were not done come back. */
  reopenProblem: Problem;
  /** Adds a succession, of which each is a sowing of its own. Gives those that were not there already. */
  repeatPlannedSowing: Array<PlannedSowing>;
  /** Mails a reset link if the account exists. The answer is always true. */
  requestPasswordReset: Scalars['Boolean']['output'];
  /** Sends an event again, under the same id. */
  resendWebhookDelivery: WebhookDelivery;
  /** Sets a new password with a reset link, and ends all sessions. */
  resetPassword: Scalars['Boolean']['output'];
  /** Puts an account back on the default caps. For administrators. */
  resetUserCaps: User;
  /** Undoes a chore's last tick, skip or snooze. Sent twice, it does no more. */
  restoreChore: Chore;
  /** Brings things back from the bin. A part of a plant that is in the bin too brings the plant with it. */
  restoreFromBin: Array<BinItem>;
  /** Undoes each task's last snooze or skip. */
  restoreTasks: Array<Task>;
  /** Moves each plant back to its own place, unless another problem keeps it in quarantine. */
  returnFromQuarantine: Problem;
  /** Takes photos from their plants, and puts them in the inbox. */
  returnPhotosToInbox: Array<InboxPhoto>;
  /** Takes an action back, but for what has been changed again since. */
  revertAction: Reversion;
  /** Stops one of your tokens at once. */
  revokeApiToken: Scalars['ID']['output'];
  /** Stops your calendar feed at once. */
  revokeCalendarFeed: Reminders;
  /** Withdraws an invite. For administrators. */
  revokeInvite: Invite;
  /** Ends a sitter's link at once. What was logged through it stays. */
  revokeSitterLink: Scalars['ID']['output'];
  /** Gives each plant a schedule. An `INTERVAL` one replaces one of its kind, unless it brings a different note. */
  scheduleCare: Array<Task>;
  /** Makes a photo the cover of its plant. */
  setCoverPhoto: Plant;
  /** Turns the daily email of due tasks on or off. */
  setDailyEmail: Reminders;
  /** Sets `defaultCaps`. Nothing is deleted. For administrators. */
  setDefaultCaps: Caps;
  /** Chooses when your channels get the digest. */
  setDigestHour: User;
  /** Changes a member's role. For the owner. */
  setMemberRole: Collection;
  /** Gives an account caps of its own, in place of the default. For administrators. */
  setUserCaps: User;
  /** Signs in with a link from `sprigbook sign-in-link`. */
  signInWithLink: SignIn;
  /** Moves a chore on as if it were done today, writing no note. */
  skipChore: Chore;
  /** Moves tasks on as if they were done today, writing nothing in the journal. */
  skipTasks: Array<Task>;
  /** Puts a chore off. */
  snoozeChore: Chore;
  /** Puts off its next step, and with it those after. */
  snoozePlannedSowing: PlannedSowing;
  /** Puts tasks off, counting from today or their due day if that is later. */
  snoozeTasks: Array<Task>;
  /** Sows as `propagatePlant` does: makes the plants, takes from the stock and settles the packet's task. */
  sowPacket: Sowing;
  /** Starts a scheduled backup now, unless one is running, and does not wait for it. For administrators. */
  startBackup: BackupStatus;
  /** Begins a stock-take of up to 2,000 plants, or gives the one that is open there. */
  startStockTake: StockTake;
  /** Has the digest pushed to a browser. */
  subscribeToPush: Channel;
  /** Sends a test, and says how it went. A dead subscription is dropped. */
  testChannel: CallTry;
  /** Records a germination test, and takes its seeds from the packet's stock. */
  testGermination: Sowing;
  /** Logs a treatment of its living plants, and makes a task of each round that is to come. */
  treatProblem: Problem;
  /** Makes locations, sources or tags of the values of a field. */
  turnField: TurnedField;
  /** Stops that, and forgets the coordinates. */
  turnWeatherOff: Scalars['Boolean']['output'];
  /** Has the server send these coordinates to Open-Meteo every two hours. */
  turnWeatherOn: Weather;
  /** Takes back a `logCare` of your own, whether or not it has arrived yet. Gives the deleted entries. */
  undoCare: Array<Scalars['ID']['output']>;
  /** Takes back the last step that was ticked off, and all that it did. */
  undoPlanStep: PlannedSowing;
  /** Takes a sowing back: its seed returns to the stock, its plants go to the bin and the packet's task is due again. */
  undoSowing: Scalars['ID']['output'];
  /** Ends your account's link to the provider, if it has a password. */
  unlinkSignOn: Scalars['Boolean']['output'];
  /** Ends a view's public link for good. */
  unpublishView: PlantView;
  /** Renames an attachment. */
  updateAttachment: Attachment;
  /** Changes a badge. For administrators. */
  updateBadge: Badge;
  /** Changes a chore. */
  updateChore: Chore;
  /** Renames a collection, or changes what visitors see. For its owner. */
  updateCollection: Collection;
  /** Overrules a variety's values in a collection, and those of its cultivars. */
  updateCrop: Crop;
  /** Changes a cross. Its seedlings keep their names. */
  updateCross: Cross;
  /** Changes a field. No value is lost, whatever its kind becomes. */
  updateField: Field;
  /** Renames a genus or sets its family. For administrators. */
  updateGenus: Genus;
  /** Changes an entry. The plant's tasks follow. */
  updateJournalEntry: JournalEntry;
  /** Renames a location, or moves it with all that is in it. */
  updateLocation: Location;
  /** Changes a note. */
  updateLocationNote: LocationNote;
  /** Changes a photo of a location or the garden. */
  updateLocationPhoto: LocationPhoto;
  /** Changes a map's picture or size. Its pins and shapes stay. */
  updateMap: GardenMap;
  /** Changes a photo, or moves it to another plant. */
  updatePhoto: Photo;
  /** Changes a planned sowing. */
  updatePlannedSowing: PlannedSowing;
  /** Changes a plant. */
  updatePlant: Plant;
  /** Changes several plants: all of them, or none. */
  updatePlants: Array<Plant>;
  /** Changes a problem. */
  updateProblem: Problem;
  /** Changes your name, email or time zone. */
  updateProfile: User;
  /** Changes a sitter's link that has not ended. Its address stays. */
  updateSitterLink: SitterLink;
  /** Changes a source. */
  updateSource: PlantSource;
  /** Records how many seeds came up, or corrects how many were sown. */
  updateSowing: Sowing;
  /** Renames a species or moves it to another genus. For administrators. */
  updateSpecies: Species;
  /** Changes a schedule. */
  updateTask: Task;
  /** Promotes, demotes, disables or enables a user. For administrators. */
  updateUser: User;
  /** Changes a variety. For its creator until others use it, and for administrators. */
  updateVariety: PlantVariety;
  /** Changes a view. If it is published, the public page follows its filter. */
  updateView: PlantView;
  /** Changes a wish. */
  updateWish: Wish;
  /** Stops a gift that nobody has claimed. */
  withdrawGift: Scalars['ID']['output'];
  /** Stops a link to join. For the owner. */
  withdrawMemberInvite: Scalars['ID']['output'];
};


export type MutationAddNotifierArgs = {
  input: AddNotifierInput;
};


export type MutationAddProblemPlantsArgs = {
  id: Scalars['ID']['input'];
  input: AffectedPlantsInput;
};


export type MutationAddSeedlingsArgs = {
  id: Scalars['ID']['input'];
  input: SeedlingsInput;
};


export type MutationAddStarterFieldsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  set: StarterSet;
};


export type MutationAllowOwnerInvitesArgs = {
  allowed: Scalars['Boolean']['input'];
};


export type MutationAnswerNamesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: AnswerNamesInput;
};


export type MutationAssignPhotosArgs = {
  input: AssignPhotosInput;
};


export type MutationAttachLabelArgs = {
  plantId: Scalars['ID']['input'];
  qrCodeId: Scalars['ID']['input'];
};


export type MutationChangePasswordArgs = {
  input: ChangePasswordInput;
};


export type MutationCheckStockArgs = {
  id: Scalars['ID']['input'];
  input: CheckStockInput;
};


export type MutationClaimGiftArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  qrCodeId: Scalars['ID']['input'];
};


export type MutationCloseProblemArgs = {
  id: Scalars['ID']['input'];
  input: CloseProblemInput;
};


export type MutationCompleteChoreArgs = {
  date?: InputMaybe<Scalars['Date']['input']>;
  id: Scalars['ID']['input'];
};


export type MutationConfirmVarietyArgs = {
  id: Scalars['ID']['input'];
};


export type MutationCopyLastYearsPlanArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  year: Scalars['Int']['input'];
};


export type MutationCreateApiTokenArgs = {
  input: CreateApiTokenInput;
};


export type MutationCreateBadgeArgs = {
  input: CreateBadgeInput;
};


export type MutationCreateCalendarFeedArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationCreateChoreArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateChoreInput;
};


export type MutationCreateCrossArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateCrossInput;
};


export type MutationCreateFieldArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateFieldInput;
};


export type MutationCreateGenusArgs = {
  input: CreateGenusInput;
};


export type MutationCreateGiftArgs = {
  displayName?: InputMaybe<Scalars['String']['input']>;
  plantId: Scalars['ID']['input'];
};


export type MutationCreateInviteArgs = {
  input?: InputMaybe<CreateInviteInput>;
};


export type MutationCreateLocationArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateLocationInput;
};


export type MutationCreateLocationNoteArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateLocationNoteInput;
};


export type MutationCreatePastCropArgs = {
  input: CreatePastCropInput;
};


export type MutationCreatePlantArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreatePlantInput;
};


export type MutationCreatePlantWithLabelArgs = {
  input: CreatePlantInput;
  qrCodeId: Scalars['ID']['input'];
};


export type MutationCreateResetLinkArgs = {
  userId: Scalars['ID']['input'];
};


export type MutationCreateSitterLinkArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateSitterLinkInput;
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
  refuseExisting?: InputMaybe<Scalars['Boolean']['input']>;
};


export type MutationCreateViewArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateViewInput;
};


export type MutationCreateWebhookArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateWebhookInput;
};


export type MutationCreateWishArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: CreateWishInput;
};


export type MutationDeleteAccountArgs = {
  password?: InputMaybe<Scalars['String']['input']>;
};


export type MutationDeleteAttachmentArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteBadgeArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteChoreArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteCrossArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteFieldArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteGenusArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteJournalEntriesArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationDeleteLocationArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteLocationNoteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeletePastCropArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeletePhotoArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeletePhotosArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationDeletePlannedSowingsArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationDeletePlantArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeletePlantsArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationDeleteProblemArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteReadingsArgs = {
  name: Scalars['String']['input'];
  plantId: Scalars['ID']['input'];
};


export type MutationDeleteSourceArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteSowingArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteSpeciesArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteStockTakeArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteTasksArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationDeleteVarietyArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteViewArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteWebhookArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDeleteWishArgs = {
  id: Scalars['ID']['input'];
};


export type MutationDoPlanStepArgs = {
  id: Scalars['ID']['input'];
  input: DoPlanStepInput;
};


export type MutationDrawLocationArgs = {
  id: Scalars['ID']['input'];
  input: DrawLocationInput;
};


export type MutationDuplicatePlantArgs = {
  id: Scalars['ID']['input'];
};


export type MutationEditCellsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: EditCellsInput;
};


export type MutationEmptyBinArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input?: InputMaybe<EmptyBinInput>;
};


export type MutationEndBloomArgs = {
  endedOn?: InputMaybe<Scalars['Date']['input']>;
  id: Scalars['ID']['input'];
};


export type MutationEndSessionArgs = {
  id: Scalars['ID']['input'];
};


export type MutationFinishLinkingArgs = {
  input: SignOnReturnInput;
};


export type MutationFinishSignOnArgs = {
  input: SignOnReturnInput;
};


export type MutationFinishStockTakeArgs = {
  id: Scalars['ID']['input'];
  input: FinishStockTakeInput;
};


export type MutationFollowFrostDatesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  move: Scalars['Boolean']['input'];
};


export type MutationFulfilWishArgs = {
  id: Scalars['ID']['input'];
};


export type MutationHandOverCollectionArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  userId: Scalars['ID']['input'];
};


export type MutationInviteMemberArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  role: Role;
};


export type MutationJoinCollectionArgs = {
  code: Scalars['String']['input'];
};


export type MutationLeaveCollectionArgs = {
  collectionId: Scalars['ID']['input'];
};


export type MutationLogCareArgs = {
  input: LogCareInput;
};


export type MutationLoginArgs = {
  input: LoginInput;
};


export type MutationMarkSitterMessageReadArgs = {
  id: Scalars['ID']['input'];
};


export type MutationMergeFieldArgs = {
  id: Scalars['ID']['input'];
  intoId: Scalars['ID']['input'];
};


export type MutationMergeGenusArgs = {
  id: Scalars['ID']['input'];
  intoId: Scalars['ID']['input'];
};


export type MutationMergeLocationsArgs = {
  input: MergePlacesInput;
};


export type MutationMergeSourcesArgs = {
  input: MergePlacesInput;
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


export type MutationOpenProblemArgs = {
  input: OpenProblemInput;
};


export type MutationOrderFieldsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  ids: Array<Scalars['ID']['input']>;
};


export type MutationPingWebhookArgs = {
  id: Scalars['ID']['input'];
};


export type MutationPlacePlantArgs = {
  id: Scalars['ID']['input'];
  input: PlacePlantInput;
};


export type MutationPlanSowingsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: PlanSowingsInput;
};


export type MutationPropagatePlantArgs = {
  id: Scalars['ID']['input'];
  input: PropagatePlantInput;
};


export type MutationPublishViewArgs = {
  id: Scalars['ID']['input'];
  input: PublishViewInput;
};


export type MutationPutPhotoOnShowArgs = {
  id: Scalars['ID']['input'];
  isOnShow: Scalars['Boolean']['input'];
};


export type MutationQuarantinePlantsArgs = {
  id: Scalars['ID']['input'];
  input: QuarantineInput;
};


export type MutationRaiseSeedlingsArgs = {
  id: Scalars['ID']['input'];
  input: RaiseSeedlingsInput;
};


export type MutationRecordReadingArgs = {
  input: RecordReadingInput;
};


export type MutationRegisterArgs = {
  input: RegisterInput;
};


export type MutationRegisterWithSignOnArgs = {
  input: SignOnRegisterInput;
};


export type MutationRemindOnlyOfMineArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  onlyMine: Scalars['Boolean']['input'];
};


export type MutationRemoveChannelArgs = {
  id: Scalars['ID']['input'];
};


export type MutationRemoveMemberArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  userId: Scalars['ID']['input'];
};


export type MutationRemoveProblemPlantsArgs = {
  id: Scalars['ID']['input'];
  input: ProblemPlantsInput;
};


export type MutationRemoveSeedlingsArgs = {
  id: Scalars['ID']['input'];
  input: SeedlingsInput;
};


export type MutationReopenProblemArgs = {
  id: Scalars['ID']['input'];
};


export type MutationRepeatPlannedSowingArgs = {
  id: Scalars['ID']['input'];
  input: RepeatSowingInput;
};


export type MutationRequestPasswordResetArgs = {
  email: Scalars['String']['input'];
};


export type MutationResendWebhookDeliveryArgs = {
  id: Scalars['ID']['input'];
};


export type MutationResetPasswordArgs = {
  input: ResetPasswordInput;
};


export type MutationResetUserCapsArgs = {
  userId: Scalars['ID']['input'];
};


export type MutationRestoreChoreArgs = {
  doneOn?: InputMaybe<Scalars['Date']['input']>;
  id: Scalars['ID']['input'];
};


export type MutationRestoreFromBinArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationRestoreTasksArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationReturnFromQuarantineArgs = {
  id: Scalars['ID']['input'];
  input: ProblemPlantsInput;
};


export type MutationReturnPhotosToInboxArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationRevertActionArgs = {
  id: Scalars['ID']['input'];
  plantId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRevokeApiTokenArgs = {
  id: Scalars['ID']['input'];
};


export type MutationRevokeCalendarFeedArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationRevokeInviteArgs = {
  id: Scalars['ID']['input'];
};


export type MutationRevokeSitterLinkArgs = {
  id: Scalars['ID']['input'];
};


export type MutationScheduleCareArgs = {
  input: ScheduleCareInput;
};


export type MutationSetCoverPhotoArgs = {
  id: Scalars['ID']['input'];
};


export type MutationSetDailyEmailArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  hour?: InputMaybe<Scalars['Int']['input']>;
};


export type MutationSetDefaultCapsArgs = {
  input: CapsInput;
};


export type MutationSetDigestHourArgs = {
  hour: Scalars['Int']['input'];
};


export type MutationSetMemberRoleArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  role: Role;
  userId: Scalars['ID']['input'];
};


export type MutationSetUserCapsArgs = {
  input: CapsInput;
  userId: Scalars['ID']['input'];
};


export type MutationSignInWithLinkArgs = {
  token: Scalars['String']['input'];
};


export type MutationSkipChoreArgs = {
  id: Scalars['ID']['input'];
};


export type MutationSkipTasksArgs = {
  ids: Array<Scalars['ID']['input']>;
};


export type MutationSnoozeChoreArgs = {
  days?: InputMaybe<Scalars['Int']['input']>;
  from?: InputMaybe<Scalars['Date']['input']>;
  id: Scalars['ID']['input'];
};


export type MutationSnoozePlannedSowingArgs = {
  id: Scalars['ID']['input'];
  until?: InputMaybe<Scalars['Date']['input']>;
};


export type MutationSnoozeTasksArgs = {
  days?: InputMaybe<Scalars['Int']['input']>;
  from?: InputMaybe<Scalars['Date']['input']>;
  ids: Array<Scalars['ID']['input']>;
};


export type MutationSowPacketArgs = {
  id: Scalars['ID']['input'];
  input: SowPacketInput;
};


export type MutationStartStockTakeArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: StartStockTakeInput;
};


export type MutationSubscribeToPushArgs = {
  input: PushSubscriptionInput;
};


export type MutationTestChannelArgs = {
  id: Scalars['ID']['input'];
};


export type MutationTestGerminationArgs = {
  id: Scalars['ID']['input'];
  input: GerminationTestInput;
};


export type MutationTreatProblemArgs = {
  id: Scalars['ID']['input'];
  input: TreatProblemInput;
};


export type MutationTurnFieldArgs = {
  id: Scalars['ID']['input'];
  into: FieldTarget;
};


export type MutationTurnWeatherOffArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type MutationTurnWeatherOnArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: WeatherSiteInput;
};


export type MutationUndoCareArgs = {
  clientKey: Scalars['String']['input'];
};


export type MutationUndoPlanStepArgs = {
  id: Scalars['ID']['input'];
  input: PlanStepInput;
};


export type MutationUndoSowingArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUnpublishViewArgs = {
  id: Scalars['ID']['input'];
};


export type MutationUpdateAttachmentArgs = {
  id: Scalars['ID']['input'];
  input: AttachmentInput;
};


export type MutationUpdateBadgeArgs = {
  id: Scalars['ID']['input'];
  input: UpdateBadgeInput;
};


export type MutationUpdateChoreArgs = {
  id: Scalars['ID']['input'];
  input: UpdateChoreInput;
};


export type MutationUpdateCollectionArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: UpdateCollectionInput;
};


export type MutationUpdateCropArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: UpdateCropInput;
  varietyId: Scalars['ID']['input'];
};


export type MutationUpdateCrossArgs = {
  id: Scalars['ID']['input'];
  input: UpdateCrossInput;
};


export type MutationUpdateFieldArgs = {
  id: Scalars['ID']['input'];
  input: UpdateFieldInput;
};


export type MutationUpdateGenusArgs = {
  id: Scalars['ID']['input'];
  input: UpdateGenusInput;
};


export type MutationUpdateJournalEntryArgs = {
  id: Scalars['ID']['input'];
  input: UpdateJournalEntryInput;
};


export type MutationUpdateLocationArgs = {
  id: Scalars['ID']['input'];
  input: UpdateLocationInput;
};


export type MutationUpdateLocationNoteArgs = {
  id: Scalars['ID']['input'];
  input: UpdateLocationNoteInput;
};


export type MutationUpdateLocationPhotoArgs = {
  id: Scalars['ID']['input'];
  input: PhotoDetailsInput;
};


export type MutationUpdateMapArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: UpdateMapInput;
};


export type MutationUpdatePhotoArgs = {
  id: Scalars['ID']['input'];
  input: UpdatePhotoInput;
};


export type MutationUpdatePlannedSowingArgs = {
  id: Scalars['ID']['input'];
  input: UpdatePlannedSowingInput;
};


export type MutationUpdatePlantArgs = {
  id: Scalars['ID']['input'];
  input: UpdatePlantInput;
};


export type MutationUpdatePlantsArgs = {
  ids: Array<Scalars['ID']['input']>;
  input: UpdatePlantsInput;
};


export type MutationUpdateProblemArgs = {
  id: Scalars['ID']['input'];
  input: UpdateProblemInput;
};


export type MutationUpdateProfileArgs = {
  input: UpdateProfileInput;
};


export type MutationUpdateSitterLinkArgs = {
  id: Scalars['ID']['input'];
  input: UpdateSitterLinkInput;
};


export type MutationUpdateSourceArgs = {
  id: Scalars['ID']['input'];
  input: UpdateSourceInput;
};


export type MutationUpdateSowingArgs = {
  id: Scalars['ID']['input'];
  input: UpdateSowingInput;
};


export type MutationUpdateSpeciesArgs = {
  id: Scalars['ID']['input'];
  input: UpdateSpeciesInput;
};


export type MutationUpdateTaskArgs = {
  id: Scalars['ID']['input'];
  input: UpdateTaskInput;
};


export type MutationUpdateUserArgs = {
  id: Scalars['ID']['input'];
  input: UpdateUserInput;
};


export type MutationUpdateVarietyArgs = {
  id: Scalars['ID']['input'];
  input: UpdateVarietyInput;
};


export type MutationUpdateViewArgs = {
  id: Scalars['ID']['input'];
  input: UpdateViewInput;
};


export type MutationUpdateWishArgs = {
  id: Scalars['ID']['input'];
  input: UpdateWishInput;
};


export type MutationWithdrawGiftArgs = {
  id: Scalars['ID']['input'];
};


export type MutationWithdrawMemberInviteArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  id: Scalars['ID']['input'];
};

/** What one doubtful text means. */
export type NameAnswerInput = {
  /** Without one, the text is left as it is. */
  name?: InputMaybe<VarietyNameInput>;
  /** The text, as the review gives it. */
  text: Scalars['String']['input'];
};

/** A variety that a text may name. */
export type NameCandidate = {
  /** Its common name. */
  commonName: Scalars['String']['output'];
  /** The cultivar, without its quotes. */
  cultivar: Maybe<Scalars['String']['output']>;
  /** Its genus. */
  genus: Scalars['String']['output'];
  /** Whether the catalogue lacks it. */
  isNew: Scalars['Boolean']['output'];
  /** Its epithet, or `sp.` */
  species: Scalars['String']['output'];
  /** Any lower rank, group, grex or hybrid formula. */
  subspecies: Maybe<Scalars['String']['output']>;
};

/** A token that has just been made. */
export type NewApiToken = {
  /** Its record. */
  apiToken: ApiToken;
  /** Send it as `Authorization: Bearer …`. It is shown only this once. */
  token: Scalars['String']['output'];
};

/** A calendar feed, as it is shown this once. */
export type NewCalendarFeed = {
  /** Its iCalendar address. Anyone who has it can read the tasks. */
  url: Scalars['String']['output'];
};

/** A sowing to plan. It needs a packet, a variety or a name, and the rest is proposed. */
export type NewPlannedSowingInput = {
  /** Whether it is sown indoors and planted out. As its window says unless given. */
  indoors?: InputMaybe<Scalars['Boolean']['input']>;
  /** The bed that it goes in. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** That of its packet or variety unless given. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Up to 1,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The packet to sow from. */
  packetId?: InputMaybe<Scalars['ID']['input']>;
  /** Its variety. A new one takes its packet's unless given. */
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  /** How many plants are wanted. Unless given, as many as fill a row of two metres. */
  quantity?: InputMaybe<Scalars['Int']['input']>;
  /** The first day of the crop's next window unless given. */
  sowOn?: InputMaybe<Scalars['Date']['input']>;
};

/** A webhook that has just been made. */
export type NewWebhook = {
  /** Verifies its events, as Standard Webhooks says. It is shown only this once. */
  secret: Scalars['String']['output'];
  /** Its record. */
  webhook: Webhook;
};

/** Someone whom the provider knows, and who has no account linked to that. */
export type Newcomer = {
  /** As the provider has it. */
  email: Maybe<Scalars['String']['output']>;
  /** As the provider has it. */
  name: Maybe<Scalars['String']['output']>;
  /** They cannot make an account without an invite. */
  needsInvite: Scalars['Boolean']['output'];
  /** For `registerWithSignOn`. */
  ticket: Scalars['String']['output'];
  /** As the provider has it. */
  username: Maybe<Scalars['String']['output']>;
};

/** Something that the gardener should be told. */
export type Notice = {
  /** In English. */
  message: Scalars['String']['output'];
  /** The same, for an app to translate. */
  wording: Scalars['Wording']['output'];
};

/** A new problem. */
export type OpenProblemInput = {
  /** What sort of problem it is. */
  kind: ProblemKind;
  /** Up to 100 characters. */
  name: Scalars['String']['input'];
  /** Up to 1,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The day it was noticed: today unless given, and never later. */
  openedOn?: InputMaybe<Scalars['Date']['input']>;
  /** Up to 5,000 plants of one collection. */
  plantIds: Array<Scalars['ID']['input']>;
  /** A location to move them to. Each remembers where it stood. */
  quarantineId?: InputMaybe<Scalars['ID']['input']>;
};

/** A plant whose status is `SEED`, as the seed box shows it. */
export type Packet = {
  /** Whether it is old. */
  freshness: Freshness;
  /** The id of the plant. */
  id: Scalars['ID']['output'];
  /** What is left of its next window for sowing. Null if the frosts or the crop are not known. */
  nextSowing: Maybe<SowingWindow>;
  /** The packet itself. */
  plant: Plant;
};

/** A part of the seed box. */
export type PacketChoice =
  | 'OLD'
  | 'THIS_WEEK'
  | 'USED_UP';

/** One page of a list. */
export type PacketPage = {
  /** What is on this page. */
  items: Array<Packet>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** What a gardener remembers growing in a bed. It is not a plant, and is in no count. */
export type PastCrop = {
  /** Identifies the record. */
  id: Scalars['ID']['output'];
  /** What it was. */
  name: Scalars['String']['output'];
  /** The year. */
  year: Scalars['Int']['output'];
};

/** A photo of a plant: upright, and without its EXIF data. Upload one through REST. */
export type Photo = {
  /** A few words about it, which no public page shows. */
  caption: Maybe<Scalars['String']['output']>;
  /** When it was added. */
  createdAt: Scalars['DateTime']['output'];
  /** Of the full size, in pixels. */
  height: Scalars['Int']['output'];
  /** Identifies the photo. */
  id: Scalars['ID']['output'];
  /** You added it, and so may change or delete it even as a carer. */
  isMine: Scalars['Boolean']['output'];
  /** The id of the plant that it shows. */
  plantId: Scalars['ID']['output'];
  /** The path of a copy that fits a screen. */
  previewUrl: Scalars['String']['output'];
  /** The day it was taken: the camera's date, or else the day of the upload. */
  takenOn: Scalars['Date']['output'];
  /** The path of a copy that fits a card. */
  thumbnailUrl: Scalars['String']['output'];
  /** The path of the full-size JPEG. It takes the Bearer token. */
  url: Scalars['String']['output'];
  /** Of the full size, in pixels. */
  width: Scalars['Int']['output'];
};

/** A photo in the inbox, and the plant that it shows. */
export type PhotoAssignmentInput = {
  /** The photo. */
  id: Scalars['ID']['input'];
  /** A plant of the same collection. */
  plantId: Scalars['ID']['input'];
};

/** Changes to a photo of a location or the garden. An absent field is kept. */
export type PhotoDetailsInput = {
  /** A few words about it. */
  caption?: InputMaybe<Scalars['String']['input']>;
  /** The day it was taken, today at the latest. */
  takenOn?: InputMaybe<Scalars['Date']['input']>;
};

/** One page of a list. */
export type PhotoPage = {
  /** What is on this page. */
  items: Array<Photo>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Changes to a plant's position. An absent field is kept; null clears it. */
export type PlacePlantInput = {
  /** Its coordinates. */
  coordinates?: InputMaybe<CoordinatesInput>;
  /** Keeps it off a public map. */
  isPrivate?: InputMaybe<Scalars['Boolean']['input']>;
  /** Its pin on the map. */
  pin?: InputMaybe<MapPointInput>;
};

/** A plant on the map. */
export type PlacedPlant = {
  /** Its coordinates, which no public page shows. */
  coordinates: Maybe<Coordinates>;
  /** The plant has gone to another location since, so this may be wrong. */
  hasMoved: Scalars['Boolean']['output'];
  /** It matches the filter. */
  isMatch: Scalars['Boolean']['output'];
  /** Even a public map leaves it out. */
  isPrivate: Scalars['Boolean']['output'];
  /** Its display name. */
  name: Scalars['String']['output'];
  /** Its pin on the map. */
  pin: Maybe<MapPoint>;
  /** The plant. */
  plantId: Scalars['ID']['output'];
};

/** Sowings to add to the plan. */
export type PlanSowingsInput = {
  /** The first day that may be proposed. Today unless given. */
  from?: InputMaybe<Scalars['Date']['input']>;
  /** Up to 200. */
  sowings: Array<NewPlannedSowingInput>;
};

/** One step of a planned sowing. */
export type PlanStep = {
  /** The day it was done. A harvest in the journal of its plants counts. */
  doneOn: Maybe<Scalars['Date']['output']>;
  /** The planned day, put off by as much as the step before it is late, or by a snooze. */
  dueOn: Scalars['Date']['output'];
  /** It is a task. None is, once the sowing is given up or all its plants are gone. */
  isOpen: Scalars['Boolean']['output'];
  /** The day that was planned. */
  plannedOn: Scalars['Date']['output'];
  /** What to do. */
  step: SowingStep;
};

/** A step of a planned sowing. */
export type PlanStepInput = {
  /** Which. Either way of sowing stands for the one that is planned. */
  step: SowingStep;
};

/** A sowing in the plan. It is no plant, and in no count, until it is sown. */
export type PlannedSowing = {
  /** The collection that it belongs to. */
  collectionId: Scalars['ID']['output'];
  /** The planned first day of the harvest. */
  harvestFrom: Maybe<Scalars['Date']['output']>;
  /** The planned last day of the harvest. */
  harvestTo: Maybe<Scalars['Date']['output']>;
  /** Identifies it. */
  id: Scalars['ID']['output'];
  /** It has been given up, and asks for nothing more. */
  isDropped: Scalars['Boolean']['output'];
  /** The bed that it goes in. */
  location: Maybe<Location>;
  /** What the crop is called. */
  name: Scalars['String']['output'];
  /** Private notes. */
  note: Maybe<Scalars['String']['output']>;
  /** Its plants and their harvests. */
  outcome: SowingOutcome;
  /** The packet that it was planned from. */
  packet: Maybe<Plant>;
  /** The day planned for planting out. Null for a sowing outside. */
  plantOutOn: Maybe<Scalars['Date']['output']>;
  /** How many plants are wanted. */
  quantity: Scalars['Int']['output'];
  /** The day that its next step is put off to. */
  snoozedUntil: Maybe<Scalars['Date']['output']>;
  /** The day planned for sowing. Like the next three, it stays when a step is late: see `steps`. */
  sowOn: Scalars['Date']['output'];
  /** Its steps in order: planned, due and done. */
  steps: Array<PlanStep>;
  /** Its variety. */
  variety: Maybe<PlantVariety>;
};

/** One page of a list. */
export type PlannedSowingPage = {
  /** What is on this page. */
  items: Array<PlannedSowing>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A plant, a tray or a seed packet in a collection. */
export type Plant = {
  /** When it was acquired: a day, or a partial date like `plantedAbout`. */
  acquiredDate: Maybe<Scalars['String']['output']>;
  /** Up to 50 generations, ending with its parent. */
  ancestors: Array<Plant>;
  /** Its receipts, permits and other PDFs, the earliest first. */
  attachments: AttachmentPage;
  /** The plant badges that its variety earns. */
  badges: Array<Badge>;
  /** The months in which it was in bloom, the latest year first. */
  blooms: Array<BloomYear>;
  /** Each column as text, or null where it is empty. */
  cells: Array<Maybe<Scalars['String']['output']>>;
  /** How many plants were raised from it. */
  childCount: Scalars['Int']['output'];
  /** The plants raised from it, the eldest first. */
  children: PlantPage;
  /** The collection that it belongs to. */
  collectionId: Scalars['ID']['output'];
  /** The photo on its card and its public page: the chosen one, or else the first added. */
  coverPhoto: Maybe<Photo>;
  /** When it was added. */
  createdAt: Scalars['DateTime']['output'];
  /** The crosses that it is a parent of, the latest first. */
  crosses: Array<Cross>;
  /** Its latest bloom, if that has no end and began in the last 180 days. */
  currentBloom: Maybe<JournalEntry>;
  /** Its forebears in other gardens, nearest first, if it or an ancestor came as a gift. */
  descent: Array<Forebear>;
  /** What the gardener calls it. */
  displayName: Scalars['String']['output'];
  /** The values of the collection’s own `fields`, as they were typed. */
  extraFields: Array<ExtraField>;
  /** What it was taken for before it was identified again. Search still finds it by these. */
  formerNames: Array<Scalars['String']['output']>;
  /** Of a packet: whether it is old. */
  freshness: Maybe<Freshness>;
  /** The cross that it is a seedling of, which has both its parents. */
  fromCross: Maybe<Cross>;
  /** The share of its seeds that came up, from 0 to 1, over the sowings that have been counted. */
  germinationRate: Maybe<Scalars['Float']['output']>;
  /** Gift labels made from it, newest first. Viewers get none, since the address claims the gift. */
  gifts: Array<Gift>;
  /** Identifies the plant. */
  id: Scalars['ID']['output'];
  /** It has a position, or stands in a location that has a shape. */
  isOnMap: Scalars['Boolean']['output'];
  /** Whether its QR code opens a public page. */
  isPublic: Scalars['Boolean']['output'];
  /** A label of it has been printed. */
  labelPrinted: Scalars['Boolean']['output'];
  /** The last day on which a stock-take found it. */
  lastSeenOn: Maybe<Scalars['Date']['output']>;
  /** Its newest journal entry of each kind. */
  latestEntries: Array<JournalEntry>;
  /** Where it stands. */
  location: Maybe<Location>;
  /** The id of its location. */
  locationId: Maybe<Scalars['ID']['output']>;
  /** Of a packet: the next sowing that is planned from it. */
  nextPlannedSowing: Maybe<PlannedSowing>;
  /** Private notes. Never on the public page. */
  notes: Maybe<Scalars['String']['output']>;
  /** 1, 2, 3… in its collection, or the garden's own accession number. */
  number: Scalars['String']['output'];
  /** The problems that it has now. */
  openProblems: Array<Problem>;
  /** Of a packet: the year its seed was packed or saved. */
  packetYear: Maybe<Scalars['Int']['output']>;
  /** The plant that it was raised from. */
  parent: Maybe<Plant>;
  /** The id of the plant that it was raised from. */
  parentId: Maybe<Scalars['ID']['output']>;
  /** Its photos, the latest taken first. */
  photos: PhotoPage;
  /** The id of its variety. */
  plantVarietyId: Maybe<Scalars['ID']['output']>;
  /** When it was planted, if the day is not known: `2019`, `2021-03` or, in doubt, `2025?`. */
  plantedAbout: Maybe<Scalars['String']['output']>;
  /** The day it was planted. Null if that is known only in part. */
  plantedDate: Maybe<Scalars['Date']['output']>;
  /** Exactly where it stands. */
  position: Maybe<PlantPosition>;
  /** The problems that it has or has had, the open ones first. */
  problems: Array<Problem>;
  /** A note for visitors, on the public page. */
  publicNote: Maybe<Scalars['String']['output']>;
  /** The address in its QR code. */
  publicUrl: Scalars['String']['output'];
  /** The id in its QR code. */
  qrCodeId: Scalars['String']['output'];
  /** The ids on all its labels, `qrCodeId` first. */
  qrCodeIds: Array<Scalars['String']['output']>;
  /** How many there are. */
  quantity: Scalars['Int']['output'];
  /** The words that `PlantFilter.search` looks through, without case or accents. */
  searchText: Scalars['String']['output'];
  /** Of a packet: the seeds left, such as `40`, or their weight, such as `2.5 g`. Null is "some". */
  seedStock: Maybe<Scalars['String']['output']>;
  /** Where it came from. */
  source: Maybe<PlantSource>;
  /** The id of its source. */
  sourceId: Maybe<Scalars['ID']['output']>;
  /** Of a packet: its sow-by date, which is a day or a partial date like `plantedAbout`. */
  sowBy: Maybe<Scalars['String']['output']>;
  /** What has been sown from it, the latest first. */
  sowings: Array<Sowing>;
  /** Where it is in its life. */
  status: PlantStatus;
  /** The gardener's own tags. */
  tags: Array<Scalars['String']['output']>;
  /** Its tasks, soonest first. None while it is finished, dead or given away. */
  tasks: Array<Task>;
  /** When it was last changed. */
  updatedAt: Scalars['DateTime']['output'];
  /** What kind of plant it is. */
  variety: Maybe<PlantVariety>;
  /** Goes up with each change. See `UpdatePlantInput.expectedVersion`. */
  version: Scalars['Int']['output'];
};


/** A plant, a tray or a seed packet in a collection. */
export type PlantAttachmentsArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


/** A plant, a tray or a seed packet in a collection. */
export type PlantCellsArgs = {
  columns: Array<Scalars['String']['input']>;
};


/** A plant, a tray or a seed packet in a collection. */
export type PlantChildrenArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


/** A plant, a tray or a seed packet in a collection. */
export type PlantPhotosArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};

/** Which plants to list. Every given field must match. */
export type PlantFilter = {
  /** Passing these tests. */
  conditions?: InputMaybe<Array<ColumnCondition>>;
  /** With these values in its own fields. */
  fields?: InputMaybe<Array<FieldFilter>>;
  /** With an open problem, or with none. */
  hasProblem?: InputMaybe<Scalars['Boolean']['input']>;
  /** Among these plants. */
  ids?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** Whose label has been printed, or with false, has not. */
  labelPrinted?: InputMaybe<Scalars['Boolean']['input']>;
  /** In this location, or in one inside it. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** With exactly this number. */
  number?: InputMaybe<Scalars['String']['input']>;
  /** Raised from this plant. */
  parentId?: InputMaybe<Scalars['ID']['input']>;
  /** Whose variety is of this plant type. */
  plantType?: InputMaybe<Scalars['String']['input']>;
  /** Of this variety. */
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  /** With this problem, while it is open. */
  problemId?: InputMaybe<Scalars['ID']['input']>;
  /** Words in its name, number, notes, tags, extra fields, variety or source. */
  search?: InputMaybe<Scalars['String']['input']>;
  /** From this source. */
  sourceId?: InputMaybe<Scalars['ID']['input']>;
  /** With any of these statuses. */
  statuses?: InputMaybe<Array<PlantStatus>>;
  /** With this tag. */
  tag?: InputMaybe<Scalars['String']['input']>;
  /** Wholly or partly toxic to pets. False gives the rest, which need not be safe. */
  toxicToPets?: InputMaybe<Scalars['Boolean']['input']>;
};

/** The plants that have the same value in a column. */
export type PlantGroup = {
  /** How many plants. */
  count: Scalars['Int']['output'];
  /** The value. Null for those that have none. */
  label: Maybe<Scalars['String']['output']>;
  /** For each of `sums`. Null where no value fits, or the column is neither a number nor money. */
  sums: Array<Maybe<Scalars['Float']['output']>>;
};

/** One page of a list. */
export type PlantGroupPage = {
  /** What is on this page. */
  items: Array<PlantGroup>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** One page of a list. */
export type PlantPage = {
  /** What is on this page. */
  items: Array<Plant>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Exactly where a plant stands. */
export type PlantPosition = {
  /** Its coordinates, which no public page shows. */
  coordinates: Maybe<Coordinates>;
  /** The plant has gone to another location since, so this may be wrong. */
  hasMoved: Scalars['Boolean']['output'];
  /** Even a public map leaves it out. */
  isPrivate: Scalars['Boolean']['output'];
  /** Its pin on the map. */
  pin: Maybe<MapPoint>;
};

/** The order of plants. */
export type PlantSort = {
  /** `CREATED_AT` unless given. */
  by?: InputMaybe<PlantSortField>;
  /** Instead of `by`, and ascending unless given: `field:` and the id of a field, or one of: name, number, variety, genus, family, status, quantity, location, source, planted, acquired, tags, notes, publicNote, added, changed, lastWatered, lastFed, lastRepotted, lastBloomed. */
  column?: InputMaybe<Scalars['String']['input']>;
  /** Instead of `by`: the name of a field. Empty values come last. */
  field?: InputMaybe<Scalars['String']['input']>;
  /** Unless given, `ASC` for names and numbers and `DESC` for dates. */
  order?: InputMaybe<SortOrder>;
};

/** What to sort plants by. */
export type PlantSortField =
  | 'CREATED_AT'
  | 'NAME'
  | 'NUMBER'
  | 'PLANTED_DATE'
  | 'UPDATED_AT';

/** Where plants came from: a nursery, a seed company, a friend. */
export type PlantSource = {
  /** When it was added. */
  createdAt: Scalars['DateTime']['output'];
  /** Identifies the source. */
  id: Scalars['ID']['output'];
  /** How many of its plants are seeds, growing or dormant. */
  livingCount: Scalars['Int']['output'];
  /** What it is called. */
  name: Scalars['String']['output'];
  /** How many plants came from it. */
  plantCount: Scalars['Int']['output'];
  /** The address in its QR code, once one has been made. */
  publicUrl: Maybe<Scalars['String']['output']>;
  /** The id in its QR code, once one has been made. */
  qrCodeId: Maybe<Scalars['String']['output']>;
  /** What kind of place it is. */
  type: SourceType;
  /** When it was last changed. */
  updatedAt: Scalars['DateTime']['output'];
  /** An http or https address. */
  website: Maybe<Scalars['String']['output']>;
};

/** One page of a list. */
export type PlantSourcePage = {
  /** What is on this page. */
  items: Array<PlantSource>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Where a plant is in its life. */
export type PlantStatus =
  | 'DEAD'
  | 'DORMANT'
  | 'FINISHED'
  | 'GIVEN_AWAY'
  | 'GROWING'
  | 'MISSING'
  | 'SEED';

/** A kind of plant: a species, a lower rank of one, or a cultivar. */
export type PlantVariety = {
  /** Its other common names. */
  alternativeNames: Array<Scalars['String']['output']>;
  /** The whole name as plain text: `Acer palmatum 'Bloodgood'`. */
  botanicalName: Scalars['String']['output'];
  /** Whether you may change it with `updateVariety`. */
  canEdit: Scalars['Boolean']['output'];
  /** Free text, which plant badges look in. */
  category: Maybe<Scalars['String']['output']>;
  /** The cultivar, without its quotes. */
  cultivarName: Maybe<Scalars['String']['output']>;
  /** How long it lives. */
  growthPattern: Maybe<GrowthPattern>;
  /** Identifies the variety. */
  id: Scalars['ID']['output'];
  /** Model-compiled general guidance. */
  light: Maybe<Light>;
  /** Its common name in the language of the `Sprigbook-Language` header, or else `primaryCommonName`. */
  localName: Scalars['String']['output'];
  /** Such as `vegetable` or `houseplant`. `herb` means a kitchen herb. */
  plantType: Maybe<Scalars['String']['output']>;
  /** What most people call it. */
  primaryCommonName: Scalars['String']['output'];
  /** Its species. */
  species: Species;
  /** The id of its species. */
  speciesId: Scalars['ID']['output'];
  /** Any rank below the species, such as `var. capitata`. */
  subspecies: Maybe<Scalars['String']['output']>;
  /** Its old botanical names. */
  synonyms: Array<Scalars['String']['output']>;
  /** Special attributes, such as `heirloom`. */
  tags: Array<Scalars['String']['output']>;
  /** Model-compiled general guidance. Null means unknown, never safe. */
  toxicToPeople: Maybe<Toxicity>;
  /** Model-compiled general guidance. Null means unknown, never safe. */
  toxicToPets: Maybe<Toxicity>;
  /** A watering interval to start from. Model-compiled general guidance. */
  waterEveryDays: Maybe<Scalars['Int']['output']>;
};

/** One page of a list. */
export type PlantVarietyPage = {
  /** What is on this page. */
  items: Array<PlantVariety>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A saved filter, sort, grouping and choice of columns. */
export type PlantView = {
  /** The query of its address in My Plants, such as `sort=name&where=genus~is~Hoya`. */
  address: Scalars['String']['output'];
  /** Identifies the view. */
  id: Scalars['ID']['output'];
  /** Every member sees it. */
  isShared: Scalars['Boolean']['output'];
  /** What it is called. */
  name: Scalars['String']['output'];
  /** All that its public page shows. Adding a column to the view does not add it here. */
  publicColumns: Array<Scalars['String']['output']>;
  /** Its link, if it is published. Given only to a signed-in editor. */
  publicUrl: Maybe<Scalars['String']['output']>;
};

/** A pest, a disease or damage, on one plant or many. */
export type Problem = {
  /** Its plants, by name. */
  affected: AffectedPlantPage;
  /** The day it was over. Null while it is open. */
  closedOn: Maybe<Scalars['Date']['output']>;
  /** The collection that it belongs to. */
  collectionId: Scalars['ID']['output'];
  /** Identifies the problem. */
  id: Scalars['ID']['output'];
  /** What sort of problem it is. */
  kind: ProblemKind;
  /** What the gardener calls it, such as `Spider mites`. */
  name: Scalars['String']['output'];
  /** Private notes. */
  note: Maybe<Scalars['String']['output']>;
  /** The day it was noticed. */
  openedOn: Scalars['Date']['output'];
  /** The photos taken of its plants while it lasted, newest first. */
  photos: PhotoPage;
  /** How many plants it has. */
  plantCount: Scalars['Int']['output'];
  /** How many of them wait in its quarantine. */
  quarantineCount: Scalars['Int']['output'];
  /** The rounds still to be done. `journal` has those that were. */
  rounds: Array<TreatmentRound>;
};


/** A pest, a disease or damage, on one plant or many. */
export type ProblemAffectedArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


/** A pest, a disease or damage, on one plant or many. */
export type ProblemPhotosArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};

/** What sort of problem it is. */
export type ProblemKind =
  | 'DAMAGE'
  | 'DISEASE'
  | 'PEST';

/** One page of a list. */
export type ProblemPage = {
  /** What is on this page. */
  items: Array<Problem>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Some of a problem's plants. */
export type ProblemPlantsInput = {
  /** All of its plants unless given. */
  plantIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

/** New plants to raise from one. */
export type PropagatePlantInput = {
  /** How many plants to make, each with a number and a QR code. Up to 500. */
  count: Scalars['Int']['input'];
  /** The parent's name unless given. Several plants get 1, 2, 3… after it. */
  displayName?: InputMaybe<Scalars['String']['input']>;
  /** For `SOW`: how many came up, if that is known already. */
  germinated?: InputMaybe<Scalars['Int']['input']>;
  /** For `SOW`: what to take from a stock that is weighed. */
  gramsSown?: InputMaybe<Scalars['Float']['input']>;
  /** Where they stand. If absent, the parent's location, except for `SOW`. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** `SPLIT` takes the plants out of the tray, which must hold them and is finished once it is empty. */
  method: PropagationMethod;
  /** Today unless given; for `SPLIT`, the tray's own date. */
  plantedDate?: InputMaybe<Scalars['Date']['input']>;
  /** The quantity of each: 1 unless given, and more for a tray. */
  quantity?: InputMaybe<Scalars['Int']['input']>;
  /** For `SOW`: how many seeds were sown. `count` times `quantity` unless given. */
  seedsSown?: InputMaybe<Scalars['Int']['input']>;
};

/** A way to raise plants from another. */
export type PropagationMethod =
  | 'CUTTINGS'
  | 'DIVIDE'
  | 'SOW'
  | 'SPLIT';

/** What a published view shows. */
export type PublishViewInput = {
  /** As in `Plant.cells`. Nothing else is given out. */
  columns: Array<Scalars['String']['input']>;
};

/** What `PushSubscription.toJSON` gives in a browser. */
export type PushSubscriptionInput = {
  /** Its `keys.auth`. */
  auth: Scalars['String']['input'];
  /** Its `endpoint`. */
  endpoint: Scalars['String']['input'];
  /** Its `keys.p256dh`. */
  p256dh: Scalars['String']['input'];
};

/** A quarantine for a problem's plants. */
export type QuarantineInput = {
  /** Where they are to stand. */
  locationId: Scalars['ID']['input'];
  /** All of its plants unless given. */
  plantIds?: InputMaybe<Array<Scalars['ID']['input']>>;
};

export type Query = {
  /** What has been done in the collection, the latest first. */
  activity: ActionPage;
  /** Everyone who has changed something in the collection. */
  actorNames: Array<Scalars['String']['output']>;
  /** Up to 500 sets of locations that stand side by side and seem to be one. */
  alikeLocations: Array<Array<AlikePlace>>;
  /** Up to 500 sets of sources that seem to be one. */
  alikeSources: Array<Array<AlikePlace>>;
  /** Your API tokens, newest first. */
  apiTokens: Array<ApiToken>;
  /** Null if none are scheduled. For administrators. */
  backupStatus: Maybe<BackupStatus>;
  /** How often badges are earned. For administrators. */
  badgeAnalytics: BadgeAnalytics;
  /** Every badge that can be earned. */
  badges: Array<Badge>;
  /** What is in a bed on a day, how full it is, and what grew there in other years. */
  bed: Bed;
  /** What has been deleted and can still be restored, the latest first. */
  bin: BinItemPage;
  /** The plants that have been in bloom, by name. Ask each for its `blooms`. */
  bloomCalendar: PlantPage;
  /** The years in which any plant was in bloom, the latest first. */
  bloomYears: Array<Scalars['Int']['output']>;
  /** What was done and what will be due, day by day. */
  careCalendar: Array<CareDay>;
  /** What `editCells` would do. It changes nothing. */
  cellPreview: Array<EditedCell>;
  /** Who changed what in a plant or in the whole collection, the latest first. */
  changes: ChangePage;
  /** Where you get the daily digest. */
  channels: Array<Channel>;
  /** The chores of the garden and its locations: soonest first, undated last. */
  chores: ChorePage;
  /** One collection. */
  collection: Collection;
  /** A collection in figures. */
  collectionSummary: CollectionSummary;
  /** The collections that you are in, your home one first. */
  collections: Array<Collection>;
  /** How your own account signs in. */
  credentials: Credentials;
  /** How a variety is grown. Its values are null where nobody has said. */
  crop: Crop;
  /** One cross, whichever of your collections it is in. */
  cross: Maybe<Cross>;
  /** A collection's crosses, the latest first. */
  crosses: CrossPage;
  /** The caps of each account that has none of its own. For administrators. */
  defaultCaps: Caps;
  /** What `sprigbook doctor` checks. For administrators. */
  diagnoses: Array<Diagnosis>;
  /** Which values would not fit after `updateField`. */
  fieldPreview: FieldPreview;
  /** The collection's own fields, in order. A new name in `extraFields` makes one. */
  fields: Array<Field>;
  /** The tasks that `careCalendar` counts as `gardenTasks` on one day. */
  forecastGardenTasks: GardenTaskPage;
  /** The tasks that `careCalendar` counts as due on one day. */
  forecastTasks: TaskPage;
  /** A collection's map. With no filter, nothing on it matches. */
  gardenMap: GardenMap;
  /** The dated tasks that have no plant, longest overdue first. */
  gardenTasks: GardenTaskPage;
  /** Genera by name; those that begin with the search come first. */
  genera: GenusPage;
  /** A gift that can still be claimed. Needs no token. */
  giftOffer: GiftOffer;
  /** An import's report. */
  importProblems: Array<ImportProblem>;
  /** Past imports, newest first. `DELETE /api/imports/{id}` undoes one. */
  imports: ImportPage;
  /** What a link to join offers. Needs no token. */
  invitation: Invitation;
  /** Invites, newest first. For administrators. */
  invites: InvitePage;
  /** The server has the address of a weather service, so owners can turn it on. */
  isWeatherAvailable: Scalars['Boolean']['output'];
  /** The journal of a collection or of one plant, newest first. */
  journal: JournalEntryPage;
  /** What a label leads to, or null with a `NOT_FOUND` error. */
  labelCode: Maybe<LabelCode>;
  /** One page of the labels that `POST /api/labels/pdf` would print. Changes nothing. */
  labelPreview: LabelPreview;
  /** A new attempt to link your account to the provider. Nothing is stored. */
  linkingAttempt: SignOnAttempt;
  /** One location, or null with a `NOT_FOUND` error. */
  location: Maybe<Location>;
  /** The journal of the garden and its locations, the latest first. */
  locationNotes: LocationNotePage;
  /** The photos of the garden and its locations, the latest taken first. */
  locationPhotos: LocationPhotoPage;
  /** The locations of a collection by name, each before those inside it. */
  locations: LocationPage;
  /** Who is asking. */
  me: User;
  /** Links to join that still work, newest first. For the owner. */
  memberInvites: Array<Invite>;
  /** Your achievements and milestones. Asking awards any that are due. */
  myBadges: BadgeSummary;
  /** A collection's seed box, by name. */
  packets: PacketPage;
  /** The photos that have no plant yet, in the order they were taken. */
  photoInbox: InboxPhotoPage;
  /** One planned sowing. */
  plannedSowing: PlannedSowing;
  /** The sowings that touch a year of the plan, the earliest first. */
  plannedSowings: PlannedSowingPage;
  /** One plant, or null with a `NOT_FOUND` error. */
  plant: Maybe<Plant>;
  /** The plant that a label leads to, or null with a `NOT_FOUND` error. */
  plantByQrCode: Maybe<Plant>;
  /** Counts and totals over all the plants that match. */
  plantGroups: PlantGroupPage;
  /** The ids of the first 5,000 plants that match, for acting on all of them. */
  plantIds: Array<Scalars['ID']['output']>;
  /** The plants of a collection. */
  plants: PlantPage;
  /** One problem, whichever of your collections it is in. */
  problem: Maybe<Problem>;
  /** A collection's problems: the open ones, and then the latest closed. */
  problems: ProblemPage;
  /** What a whole name may mean, the likeliest first. */
  readName: Array<NameCandidate>;
  /** What a plant's sensors have said, by name. */
  readings: Array<ReadingSeries>;
  /** Your calendar feed and daily email. */
  reminders: Reminders;
  /** What `revertAction` would do now. */
  revertPreview: Reversion;
  /** Null unless a variety's family would be back in a bed too soon. */
  rotationWarning: Maybe<RotationWarning>;
  /** Every harvest, planned or not, by crop or bed and then by year of the plan. */
  seasonYields: SeasonYieldPage;
  /** How this server is set up. Needs no token. */
  server: ServerInfo;
  /** Where you are signed in, newest first. */
  sessions: Array<Session>;
  /** What is still to be sown by the end of a year and lacks seed, the most urgent first. */
  shoppingList: SeedNeedPage;
  /** A new attempt to sign in through the provider. Nothing is stored. */
  signOnAttempt: SignOnAttempt;
  /** The sitters' links that have not ended, soonest first. For editors. */
  sitterLinks: Array<SitterLink>;
  /** What sitters have written, newest first. For editors. */
  sitterMessages: SitterMessagePage;
  /** One source, or null with a `NOT_FOUND` error. */
  source: Maybe<PlantSource>;
  /** The sources of a collection. */
  sources: PlantSourcePage;
  /** A variety's windows that begin in a year, earliest first. None until the collection has both frosts. */
  sowingWindows: Array<SowingWindow>;
  /** How many sowings `followFrostDates` would move. */
  sowingsBehindFrosts: Scalars['Int']['output'];
  /** Species by name. */
  species: SpeciesPage;
  /** The plants of a stock-take, each with its outcome. */
  stockReport: StockReport;
  /** One stock-take. */
  stockTake: Maybe<StockTake>;
  /** A collection's stock-takes: the open ones, and then the latest. */
  stockTakes: StockTakePage;
  /** Each schedule's next task, longest overdue first. */
  tasks: TaskPage;
  /** The unconfirmed names, by botanical name. For administrators. */
  unconfirmedNames: UnconfirmedNamePage;
  /** What undoing an import would take away and put back. */
  undoForecast: UndoForecast;
  /** Up to 500 names of plants with no variety, or a misspelt one. */
  untidyNames: Array<UntidyName>;
  /** Everyone with an account, by username. For administrators. */
  users: UserPage;
  /** Varieties by any of their names, likeliest first. One typo a word is forgiven. */
  varieties: PlantVarietyPage;
  /** One variety, or null with a `NOT_FOUND` error. */
  variety: Maybe<PlantVariety>;
  /** Your own views and the collection's, by name. */
  views: Array<PlantView>;
  /** Null unless the owner has turned it on. */
  weather: Maybe<Weather>;
  /** A webhook's events of the last 14 days, the latest first. */
  webhookDeliveries: WebhookDeliveryPage;
  /** A collection's webhooks. For its owner. */
  webhooks: Array<Webhook>;
  /** A collection's wishlist, by name. */
  wishes: WishPage;
  /** Harvests totalled by variety and year: newest year first, then heaviest. */
  yields: YieldPage;
};


export type QueryActivityArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  filter?: InputMaybe<ActivityFilter>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryActorNamesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryAlikeLocationsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryAlikeSourcesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryBadgeAnalyticsArgs = {
  category?: InputMaybe<BadgeCategory>;
  from?: InputMaybe<Scalars['Date']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
};


export type QueryBedArgs = {
  id: Scalars['ID']['input'];
  on?: InputMaybe<Scalars['Date']['input']>;
};


export type QueryBinArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  kind?: InputMaybe<RecordKind>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryBloomCalendarArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  month?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  year?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryBloomYearsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryCareCalendarArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  from: Scalars['Date']['input'];
  to: Scalars['Date']['input'];
};


export type QueryCellPreviewArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  input: EditCellsInput;
};


export type QueryChangesArgs = {
  actionId?: InputMaybe<Scalars['ID']['input']>;
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  plantId?: InputMaybe<Scalars['ID']['input']>;
  withoutCare?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryChoresArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  isFinished?: InputMaybe<Scalars['Boolean']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryCollectionArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryCollectionSummaryArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  living?: InputMaybe<Scalars['Boolean']['input']>;
};


export type QueryCropArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  varietyId: Scalars['ID']['input'];
};


export type QueryCrossArgs = {
  id: Scalars['ID']['input'];
};


export type QueryCrossesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryDiagnosesArgs = {
  time?: InputMaybe<Scalars['DateTime']['input']>;
};


export type QueryFieldPreviewArgs = {
  id: Scalars['ID']['input'];
  input: UpdateFieldInput;
};


export type QueryFieldsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryForecastGardenTasksArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  on: Scalars['Date']['input'];
};


export type QueryForecastTasksArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  on: Scalars['Date']['input'];
};


export type QueryGardenMapArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  filter?: InputMaybe<PlantFilter>;
};


export type QueryGardenTasksArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  dueBy?: InputMaybe<Scalars['Date']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  mine?: InputMaybe<Scalars['Boolean']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryGeneraArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryGiftOfferArgs = {
  qrCodeId: Scalars['ID']['input'];
};


export type QueryImportProblemsArgs = {
  id: Scalars['ID']['input'];
};


export type QueryImportsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryInvitationArgs = {
  code: Scalars['String']['input'];
};


export type QueryInvitesArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryJournalArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  from?: InputMaybe<Scalars['Date']['input']>;
  kinds?: InputMaybe<Array<JournalKind>>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  plantId?: InputMaybe<Scalars['ID']['input']>;
  problemId?: InputMaybe<Scalars['ID']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
};


export type QueryLabelCodeArgs = {
  id: Scalars['ID']['input'];
};


export type QueryLabelPreviewArgs = {
  input: LabelRunInput;
  page?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryLinkingAttemptArgs = {
  password?: InputMaybe<Scalars['String']['input']>;
};


export type QueryLocationArgs = {
  id: Scalars['ID']['input'];
};


export type QueryLocationNotesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  from?: InputMaybe<Scalars['Date']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
  to?: InputMaybe<Scalars['Date']['input']>;
};


export type QueryLocationPhotosArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryLocationsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryMemberInvitesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryPacketsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  from?: InputMaybe<Scalars['Date']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  only?: InputMaybe<PacketChoice>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryPhotoInboxArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryPlannedSowingArgs = {
  id: Scalars['ID']['input'];
};


export type QueryPlannedSowingsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  year: Scalars['Int']['input'];
};


export type QueryPlantArgs = {
  id: Scalars['ID']['input'];
};


export type QueryPlantByQrCodeArgs = {
  qrCodeId: Scalars['ID']['input'];
};


export type QueryPlantGroupsArgs = {
  by?: InputMaybe<Scalars['String']['input']>;
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  filter?: InputMaybe<PlantFilter>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  sums?: InputMaybe<Array<Scalars['String']['input']>>;
};


export type QueryPlantIdsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  filter?: InputMaybe<PlantFilter>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  sort?: InputMaybe<PlantSort>;
};


export type QueryPlantsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  filter?: InputMaybe<PlantFilter>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  sort?: InputMaybe<PlantSort>;
};


export type QueryProblemArgs = {
  id: Scalars['ID']['input'];
};


export type QueryProblemsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  isOpen?: InputMaybe<Scalars['Boolean']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryReadNameArgs = {
  text: Scalars['String']['input'];
};


export type QueryReadingsArgs = {
  days?: InputMaybe<Scalars['Int']['input']>;
  plantId: Scalars['ID']['input'];
};


export type QueryRemindersArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryRevertPreviewArgs = {
  id: Scalars['ID']['input'];
  plantId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryRotationWarningArgs = {
  locationId: Scalars['ID']['input'];
  on?: InputMaybe<Scalars['Date']['input']>;
  varietyId: Scalars['ID']['input'];
};


export type QuerySeasonYieldsArgs = {
  by: YieldGroup;
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  years?: InputMaybe<Array<Scalars['Int']['input']>>;
};


export type QueryShoppingListArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  year: Scalars['Int']['input'];
};


export type QuerySitterLinksArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QuerySitterMessagesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  unread?: InputMaybe<Scalars['Boolean']['input']>;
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


export type QuerySowingWindowsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  varietyId: Scalars['ID']['input'];
  year: Scalars['Int']['input'];
};


export type QuerySowingsBehindFrostsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QuerySpeciesArgs = {
  genusId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryStockReportArgs = {
  id: Scalars['ID']['input'];
};


export type QueryStockTakeArgs = {
  id: Scalars['ID']['input'];
};


export type QueryStockTakesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryTasksArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  dueBy?: InputMaybe<Scalars['Date']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  locationId?: InputMaybe<Scalars['ID']['input']>;
  mine?: InputMaybe<Scalars['Boolean']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};


export type QueryUnconfirmedNamesArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryUndoForecastArgs = {
  id: Scalars['ID']['input'];
};


export type QueryUntidyNamesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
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


export type QueryViewsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryWeatherArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryWebhookDeliveriesArgs = {
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  webhookId: Scalars['ID']['input'];
};


export type QueryWebhooksArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
};


export type QueryWishesArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
  search?: InputMaybe<Scalars['String']['input']>;
};


export type QueryYieldsArgs = {
  collectionId?: InputMaybe<Scalars['ID']['input']>;
  limit?: InputMaybe<Scalars['Int']['input']>;
  offset?: InputMaybe<Scalars['Int']['input']>;
};

/** New plants from a cross. */
export type RaiseSeedlingsInput = {
  /** How many plants to make. Up to 500. */
  count: Scalars['Int']['input'];
  /** The formula unless given. Several plants get 1, 2, 3… after it. */
  displayName?: InputMaybe<Scalars['String']['input']>;
  /** True makes packets of seed, to sow later. */
  isSeed?: InputMaybe<Scalars['Boolean']['input']>;
  /** Where they stand. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** The day they were sown: today unless given. A packet has none. */
  plantedDate?: InputMaybe<Scalars['Date']['input']>;
  /** The quantity of each: 1 unless given, and more for a flask. */
  quantity?: InputMaybe<Scalars['Int']['input']>;
};

/** A value in time. */
export type ReadingPoint = {
  /** The start of its hour or day. */
  at: Scalars['DateTime']['output'];
  /** The value. */
  value: Scalars['Float']['output'];
};

/** What one sensor has said of a plant. */
export type ReadingSeries = {
  /** The latest reading, however old. */
  latest: ReadingPoint;
  /** What is measured. */
  name: Scalars['String']['output'];
  /** Those of the days asked for, oldest first. */
  points: Array<ReadingPoint>;
  /** Its unit, which may be empty. */
  unit: Scalars['String']['output'];
};

/** At least 5 mm in the last 24 hours. */
export type RecentRain = {
  /** How much. */
  millimetres: Scalars['Float']['output'];
  /** The waterings that are due outside, for `skipTasks`. */
  taskIds: Array<Scalars['ID']['output']>;
};

/** What sort of thing a record is. */
export type RecordKind =
  | 'AFFECTED_PLANT'
  | 'ATTACHMENT'
  | 'CHORE'
  | 'COLLECTION'
  | 'CROP'
  | 'CROSS'
  | 'ENTRY'
  | 'FIELD'
  | 'GIFT'
  | 'LABEL'
  | 'LOCATION'
  | 'LOCATION_NOTE'
  | 'MAP'
  | 'MEMBER'
  | 'PAST_CROP'
  | 'PHOTO'
  | 'PLANNED_SOWING'
  | 'PLANT'
  | 'POSITION'
  | 'PROBLEM'
  | 'SCHEDULE'
  | 'SEEDLING'
  | 'SHAPE'
  | 'SOURCE'
  | 'SOWING'
  | 'STOCK_TAKE'
  | 'WISH';

/** A sensor's reading. The last of each hour is kept. */
export type RecordReadingInput = {
  /** Now unless given, and never later. */
  at?: InputMaybe<Scalars['DateTime']['input']>;
  /** What is measured, such as `Soil moisture`. A plant can have ten. */
  name: Scalars['String']['input'];
  /** The plant. */
  plantId: Scalars['ID']['input'];
  /** Such as `%` or `°C`. It must stay the same. */
  unit?: InputMaybe<Scalars['String']['input']>;
  /** It may be below zero. */
  value: Scalars['Float']['input'];
};

/** Enough to tell which record is meant, as it is now or as it was when it was deleted. */
export type RecordSummary = {
  /** The day of a journal entry, photo, sowing or problem. */
  day: Maybe<Scalars['String']['output']>;
  /** False once it has been deleted. */
  exists: Scalars['Boolean']['output'];
  /** Its name. For a journal entry or a schedule, its kind, such as `WATER`. */
  name: Maybe<Scalars['String']['output']>;
  /** The start of the note of a journal entry or a schedule. */
  note: Maybe<Scalars['String']['output']>;
};

/** A new account. */
export type RegisterInput = {
  /** The address to sign in with. */
  email: Scalars['String']['input'];
  /** As `XXX-XXX-XXX`; case and hyphens do not matter. */
  inviteCode: Scalars['String']['input'];
  /** Full name. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** 12 to 128 characters. */
  password: Scalars['String']['input'];
  /** An IANA time zone. UTC unless given. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
  /** 3 to 25 letters, digits, hyphens and underscores. */
  username: Scalars['String']['input'];
};

/** How you are reminded of one collection's tasks outside the app. */
export type Reminders = {
  /** The hour of the daily email in your time zone, from 0 to 23. Null if it is off. */
  emailHour: Maybe<Scalars['Int']['output']>;
  /** When your calendar feed was made. Null if you have none. */
  feedCreatedAt: Maybe<Scalars['DateTime']['output']>;
  /** The feed and the email have only the tasks whose `assignee` you are. */
  onlyMine: Scalars['Boolean']['output'];
};

/** Every so many days after it was last done, yearly on a date, or once. */
export type Repeat =
  | 'INTERVAL'
  | 'ONCE'
  | 'YEARLY';

/** More sowings like one, at even intervals after it. */
export type RepeatSowingInput = {
  /** The weeks from one to the next. */
  everyWeeks: Scalars['Int']['input'];
  /** How many to add. */
  times: Scalars['Int']['input'];
};

/** A link that sets a new password. It works once. */
export type ResetLink = {
  /** When it stops working. */
  expiresAt: Scalars['DateTime']['output'];
  /** Hand it to the user. */
  url: Scalars['String']['output'];
};

/** A new password, with the token from a reset link. */
export type ResetPasswordInput = {
  /** Also ends the account's API tokens, calendar feeds, sitters' links, published views, webhooks and channels. False unless given. */
  endTokensAndFeeds?: InputMaybe<Scalars['Boolean']['input']>;
  /** 12 to 128 characters. */
  password: Scalars['String']['input'];
  /** What follows `#token=` in the link. */
  token: Scalars['String']['input'];
};

/** What reverting an action did, or would do. */
export type Reversion = {
  /** Records that the action added, and that go to the bin. */
  binned: Scalars['Int']['output'];
  /** Records that get earlier values back. */
  changedBack: Scalars['Int']['output'];
  /** The first 200 of those. */
  leftAlone: Array<LeftAlone>;
  /** How many things are left as they are. */
  leftAloneCount: Scalars['Int']['output'];
  /** The first 200 ways in which restored records differ from what was deleted. */
  notices: Array<Notice>;
  /** Records that come back from the bin. */
  restored: Scalars['Int']['output'];
};

/** A viewer looks, a carer also logs care, an editor also changes, and the owner also manages members. */
export type Role =
  | 'CARER'
  | 'EDITOR'
  | 'OWNER'
  | 'VIEWER';

/** Says that a family comes back to a bed within three years. */
export type RotationWarning = {
  /** Such as `Solanaceae`. */
  family: Scalars['String']['output'];
  /** A crop of the family that grew there then. */
  name: Scalars['String']['output'];
  /** The last of those years in which it grew there. */
  year: Scalars['Int']['output'];
};

/** A schedule for each of some plants. */
export type ScheduleCareInput = {
  /** The member who does it, whoever looks after the plant's location. Not a viewer. */
  assigneeId?: InputMaybe<Scalars['ID']['input']>;
  /** For `INTERVAL`: the days from when it was last done. */
  everyDays?: InputMaybe<Scalars['Int']['input']>;
  /** Unless given, today, or for `INTERVAL` one interval after it was last done. */
  firstDueOn?: InputMaybe<Scalars['Date']['input']>;
  /** What to do. */
  kind: CareKind;
  /** A few words about it, up to 255 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Up to 5,000 plants. */
  plantIds: Array<Scalars['ID']['input']>;
  /** Unless given, `INTERVAL` with `everyDays` and `ONCE` without. */
  repeat?: InputMaybe<Repeat>;
  /** The interval in `seasonMonths`. Without it, those months are a pause. */
  seasonEveryDays?: InputMaybe<Scalars['Int']['input']>;
  /** For `INTERVAL`: months, from 1 to 12, with another interval or a pause. */
  seasonMonths?: InputMaybe<Array<Scalars['Int']['input']>>;
};

/** One crop's or one bed's harvests in one year of the plan. */
export type SeasonYield = {
  /** The total of those that were weighed, in grams. */
  grams: Maybe<Scalars['Float']['output']>;
  /** How many harvests were logged. */
  harvests: Scalars['Int']['output'];
  /** The crop or the bed. Null for plants that stood nowhere. */
  name: Maybe<Scalars['String']['output']>;
  /** The total of those that were counted. */
  pieces: Maybe<Scalars['Float']['output']>;
  /** The year in which that year of the plan begins. */
  year: Scalars['Int']['output'];
};

/** One page of a list. */
export type SeasonYieldPage = {
  /** What is on this page. */
  items: Array<SeasonYield>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Seed that the plan needs and the box lacks. */
export type SeedNeed = {
  /** How many seeds there are that are not old. */
  inStock: Scalars['Int']['output'];
  /** What the crop is called. */
  name: Scalars['String']['output'];
  /** How many plants are still to be sown. */
  needed: Scalars['Int']['output'];
  /** The day of its next sowing. */
  neededOn: Scalars['Date']['output'];
  /** The packet that falls short. */
  packet: Maybe<Plant>;
  /** What is wrong. */
  shortage: Shortage;
  /** Its variety. */
  variety: Maybe<PlantVariety>;
};

/** One page of a list. */
export type SeedNeedPage = {
  /** What is on this page. */
  items: Array<SeedNeed>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Plants that are in the collection already. */
export type SeedlingsInput = {
  /** Up to 5,000 plants. */
  plantIds: Array<Scalars['ID']['input']>;
};

/** How this server is set up. */
export type ServerInfo = {
  /** How many days deleted things wait in the bin. */
  binDays: Scalars['Int']['output'];
  /** Only for those who are signed in, since its address may hold a key. */
  mapTiles: Maybe<MapTiles>;
  /** An owner's link to join a collection can also make an account. */
  ownersMayInvite: Scalars['Boolean']['output'];
  /** The address in QR codes and mail. */
  publicUrl: Scalars['String']['output'];
  /** False when mail only goes to the outbox folder. */
  sendsMail: Scalars['Boolean']['output'];
  /** The release of Sprigbook. */
  version: Scalars['String']['output'];
};

/** One sign-in on one device. */
export type Session = {
  /** When it began. */
  createdAt: Scalars['DateTime']['output'];
  /** When it ends. */
  expiresAt: Scalars['DateTime']['output'];
  /** Identifies the session. */
  id: Scalars['ID']['output'];
  /** It is the session that is asking. */
  isCurrent: Scalars['Boolean']['output'];
  /** What the browser or program called itself. */
  userAgent: Maybe<Scalars['String']['output']>;
};

/** Why the seed box cannot supply a crop. */
export type Shortage =
  | 'NO_PACKET'
  | 'OLD'
  | 'TOO_FEW'
  | 'USED_UP';

/** A new session. */
export type SignIn = {
  /** Send it as `Authorization: Bearer …`. */
  sessionToken: Scalars['String']['output'];
  /** Who is signed in. */
  user: User;
};

/** The start of a visit to the provider. */
export type SignOnAttempt = {
  /** The browser keeps this, and shows it when it has been sent back. */
  secret: Scalars['String']['output'];
  /** Where to send the browser. */
  url: Scalars['String']['output'];
};

/** How a visit to the provider ended. One of its fields is set. */
export type SignOnOutcome = {
  /** For anyone else. */
  newcomer: Maybe<Newcomer>;
  /** For a linked account. */
  signIn: Maybe<SignIn>;
};

/** A new account with no password. */
export type SignOnRegisterInput = {
  /** The address to sign in with. */
  email: Scalars['String']['input'];
  /** Needed if the newcomer `needsInvite`. */
  inviteCode?: InputMaybe<Scalars['String']['input']>;
  /** Full name. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** From `finishSignOn`. It is good for 30 minutes. */
  ticket: Scalars['String']['input'];
  /** An IANA time zone. UTC unless given. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
  /** 3 to 25 letters, digits, hyphens and underscores. */
  username: Scalars['String']['input'];
};

/** What a browser has when the provider sends it back. */
export type SignOnReturnInput = {
  /** The query of the address that it was sent back to. */
  query: Scalars['String']['input'];
  /** Stay signed in for 30 days instead of 24 hours. */
  rememberMe?: InputMaybe<Scalars['Boolean']['input']>;
  /** That of the attempt. */
  secret: Scalars['String']['input'];
};

/** Lets someone with no account tick off the tasks of some locations, for some days. */
export type SitterLink = {
  /** The last day on which it opens. */
  endsOn: Scalars['Date']['output'];
  /** Identifies the link. It is not the secret in its address. */
  id: Scalars['ID']['output'];
  /** Words for the top of the sitter's page. */
  instructions: Maybe<Scalars['String']['output']>;
  /** Those of its locations that still exist. Null if it is for every plant. */
  locations: Maybe<Array<Location>>;
  /** The name, or else username, of whoever made it. */
  makerName: Maybe<Scalars['String']['output']>;
  /** The sitter's name, for the journal and the history. */
  name: Scalars['String']['output'];
  /** The first day on which tasks can be ticked off. */
  startsOn: Scalars['Date']['output'];
  /** The time zone of its days. */
  timeZone: Scalars['String']['output'];
  /** Its address, under which `/sheet` is the tick-sheet. Only its maker sees it, since it lasts as long as their right. */
  url: Maybe<Scalars['String']['output']>;
};

/** What a sitter wrote to the gardeners. */
export type SitterMessage = {
  /** Identifies the message. */
  id: Scalars['ID']['output'];
  /** An editor has marked it as read. */
  isRead: Scalars['Boolean']['output'];
  /** When it was sent. */
  sentAt: Scalars['DateTime']['output'];
  /** Who wrote it. */
  sitterName: Scalars['String']['output'];
  /** Their words. */
  text: Scalars['String']['output'];
};

/** One page of a list. */
export type SitterMessagePage = {
  /** What is on this page. */
  items: Array<SitterMessage>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Ascending or descending. */
export type SortOrder =
  | 'ASC'
  | 'DESC';

/** Which sources to list. */
export type SourceFilter = {
  /** Words in the name, in any case and accents. */
  search?: InputMaybe<Scalars['String']['input']>;
  /** Only this kind. */
  type?: InputMaybe<SourceType>;
};

/** The order of sources. */
export type SourceSort = {
  /** `NAME` unless given. */
  by?: InputMaybe<SourceSortField>;
  /** `ASC` unless given. */
  order?: InputMaybe<SortOrder>;
};

/** What to sort sources by. */
export type SourceSortField =
  | 'CREATED_AT'
  | 'NAME'
  | 'TYPE'
  | 'UPDATED_AT';

/** The kind of place that plants come from. */
export type SourceType =
  | 'LOCAL_GARDEN_CENTER'
  | 'NURSERY'
  | 'ONLINE_RETAILER'
  | 'OTHER'
  | 'PERSONAL_COLLECTION'
  | 'SEED_COMPANY';

/** A sowing from a packet, and the plants that it makes. */
export type SowPacketInput = {
  /** How many plants to make, each with a number and a QR code. Up to 500. */
  count: Scalars['Int']['input'];
  /** The parent's name unless given. Several plants get 1, 2, 3… after it. */
  displayName?: InputMaybe<Scalars['String']['input']>;
  /** For `SOW`: how many came up, if that is known already. */
  germinated?: InputMaybe<Scalars['Int']['input']>;
  /** For `SOW`: what to take from a stock that is weighed. */
  gramsSown?: InputMaybe<Scalars['Float']['input']>;
  /** Where they stand. If absent, the parent's location, except for `SOW`. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Today unless given; for `SPLIT`, the tray's own date. */
  plantedDate?: InputMaybe<Scalars['Date']['input']>;
  /** The quantity of each: 1 unless given, and more for a tray. */
  quantity?: InputMaybe<Scalars['Int']['input']>;
  /** For `SOW`: how many seeds were sown. `count` times `quantity` unless given. */
  seedsSown?: InputMaybe<Scalars['Int']['input']>;
  /** The packet's task that this is done for. */
  taskId?: InputMaybe<Scalars['ID']['input']>;
};

/** Seeds sown from one packet on one day. It stays whatever becomes of the seedlings. */
export type Sowing = {
  /** How many came up, once they have been counted. */
  germinated: Maybe<Scalars['Int']['output']>;
  /** Identifies the sowing. */
  id: Scalars['ID']['output'];
  /** It is a germination test, which makes no plants. */
  isTest: Scalars['Boolean']['output'];
  /** The id of the packet. */
  plantId: Scalars['ID']['output'];
  /** The ids of the plants that it made. Empty if it came in a zip or from release 0.1. */
  seedlingIds: Array<Scalars['ID']['output']>;
  /** How many seeds were sown. */
  seedsSown: Scalars['Int']['output'];
  /** The day they were sown. */
  sownOn: Scalars['Date']['output'];
};

/** What came of a planned sowing. */
export type SowingOutcome = {
  /** The day of the first harvest in their journals. */
  firstHarvestOn: Maybe<Scalars['Date']['output']>;
  /** The total of those that were weighed, in grams. */
  grams: Maybe<Scalars['Float']['output']>;
  /** How many harvests were logged. */
  harvests: Scalars['Int']['output'];
  /** The day of the last. */
  lastHarvestOn: Maybe<Scalars['Date']['output']>;
  /** The total of those that were counted. */
  pieces: Maybe<Scalars['Float']['output']>;
  /** The living plants that it made, and those that were split from them. */
  plantIds: Array<Scalars['ID']['output']>;
};

/** A step in raising a crop. */
export type SowingStep =
  | 'HARVEST'
  | 'PLANT_OUT'
  | 'SOW_INDOORS'
  | 'SOW_OUTSIDE';

/** The days on which a step can be taken. */
export type SowingWindow = {
  /** Its first day. */
  from: Scalars['Date']['output'];
  /** The step. */
  step: SowingStep;
  /** Its last day, which may be in the next year. */
  to: Scalars['Date']['output'];
};

/** A species of a genus. */
export type Species = {
  /** Its genus. */
  genus: Genus;
  /** The id of its genus. */
  genusId: Scalars['ID']['output'];
  /** Identifies the species. */
  id: Scalars['ID']['output'];
  /** The epithet alone: `deliciosa`, `× piperita`, or `sp.` when unknown. */
  name: Scalars['String']['output'];
};

/** One page of a list. */
export type SpeciesPage = {
  /** What is on this page. */
  items: Array<Species>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A new stock-take. */
export type StartStockTakeInput = {
  /** It covers this location and those inside it. Without one, the whole collection. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
};

/** Fields that go together. */
export type StarterSet =
  | 'HOUSEPLANTS'
  | 'ORCHIDS'
  | 'PROVENANCE'
  | 'SEEDS';

/** A plant in a stock-take. */
export type StockItem = {
  /** The username of whoever checked it. */
  checkedBy: Maybe<Scalars['String']['output']>;
  /** Where it was found. */
  foundInId: Maybe<Scalars['ID']['output']>;
  /** Where the records have it now. */
  locationId: Maybe<Scalars['ID']['output']>;
  /** Its display name. */
  name: Scalars['String']['output'];
  /** Its number. */
  number: Scalars['String']['output'];
  /** What is known of it. */
  outcome: StockOutcome;
  /** The plant. */
  plantId: Scalars['ID']['output'];
  /** The ids on its labels. */
  qrCodeIds: Array<Scalars['ID']['output']>;
};

/** A plant is `MISSING` only once someone has looked for it. One that had been given up and turns up is `ELSEWHERE`. */
export type StockOutcome =
  | 'ELSEWHERE'
  | 'FOUND'
  | 'MISSING'
  | 'UNCHECKED';

/** A location that a stock-take covers or mentions. */
export type StockPlace = {
  /** The stock-take covers it. */
  isCovered: Scalars['Boolean']['output'];
  /** The location. */
  locationId: Scalars['ID']['output'];
  /** The location that it is inside. */
  parentId: Maybe<Scalars['ID']['output']>;
  /** Its name, after those of the locations around it. */
  path: Scalars['String']['output'];
};

/** How a stock-take stands, or stood when it was finished. */
export type StockReport = {
  /** Its plants, by number. A finished one lists only those that were checked. */
  items: Array<StockItem>;
  /** Each location before those inside it. */
  places: Array<StockPlace>;
  /** How many plants nobody has checked. */
  unchecked: Scalars['Int']['output'];
};

/** A check of whether the plants of a location are still there. Members share it. */
export type StockTake = {
  /** The day it was finished. */
  closedOn: Maybe<Scalars['Date']['output']>;
  /** The collection that it belongs to. */
  collectionId: Scalars['ID']['output'];
  /** Identifies the stock-take. */
  id: Scalars['ID']['output'];
  /** Null for the whole collection, and once its location has been deleted. */
  locationId: Maybe<Scalars['ID']['output']>;
  /** What its location was called. Null for the whole collection. */
  name: Maybe<Scalars['String']['output']>;
  /** The day it began. */
  openedOn: Scalars['Date']['output'];
};

/** One page of a list. */
export type StockTakePage = {
  /** What is on this page. */
  items: Array<StockTake>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** How many plants share something. */
export type Tally = {
  /** How many they are. */
  count: Scalars['Int']['output'];
  /** What they share. */
  label: Scalars['String']['output'];
};

/** A plant's schedule for one kind of care, and when it is next due. */
export type Task = {
  /** Set if it is a round of a problem's treatment, which ends when the problem is closed. */
  affectedPlantId: Maybe<Scalars['ID']['output']>;
  /** Whose task it is: the schedule's assignee, or else that of the nearest location around the plant. */
  assignee: Maybe<Member>;
  /** The member that the schedule itself is assigned to. */
  assigneeId: Maybe<Scalars['ID']['output']>;
  /** The day it is next due. */
  dueOn: Scalars['Date']['output'];
  /** For `INTERVAL`: the days from when it was last done. */
  everyDays: Maybe<Scalars['Int']['output']>;
  /** The day it was first due, which is also the date of a yearly one. */
  firstDueOn: Scalars['Date']['output'];
  /** Identifies the schedule. It stays the same from one time to the next. */
  id: Scalars['ID']['output'];
  /** True for a one-off that was done or skipped. Lists leave it out. */
  isFinished: Scalars['Boolean']['output'];
  /** What to do. */
  kind: CareKind;
  /** A few words about it. */
  note: Maybe<Scalars['String']['output']>;
  /** The plant that needs it. */
  plant: Plant;
  /** How it comes round. */
  repeat: Repeat;
  /** The interval in `seasonMonths`. Null pauses it in those months. */
  seasonEveryDays: Maybe<Scalars['Int']['output']>;
  /** The months, from 1 to 12, in which `seasonEveryDays` holds instead. */
  seasonMonths: Array<Scalars['Int']['output']>;
};

/** One page of a list. */
export type TaskPage = {
  /** What is on this page. */
  items: Array<Task>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** Whether a plant is poisonous to eat. */
export type Toxicity =
  | 'NON_TOXIC'
  | 'TOXIC'
  | 'TOXIC_PARTS';

/** A treatment for a problem's plants, once or in several rounds. */
export type TreatProblemInput = {
  /** The first round: today unless given. It is logged as done, unless it is still to come. */
  date?: InputMaybe<Scalars['Date']['input']>;
  /** The days between rounds. */
  everyDays?: InputMaybe<Scalars['Int']['input']>;
  /** All of its plants unless given. */
  plantIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** How many rounds there are in all: 1 unless given. */
  times?: InputMaybe<Scalars['Int']['input']>;
  /** What is used or done, up to 200 characters. */
  treatment: Scalars['String']['input'];
};

/** One round of a treatment that is still to be done, over all the plants that it is for. */
export type TreatmentRound = {
  /** The day it is due. */
  dueOn: Scalars['Date']['output'];
  /** Its tasks' note, such as `Neem oil (2/3)`. */
  note: Maybe<Scalars['String']['output']>;
  /** Their plants. */
  plantIds: Array<Scalars['ID']['output']>;
  /** Its tasks, for `logCare` or `deleteTasks`. */
  taskIds: Array<Scalars['ID']['output']>;
};

/** What became of the values of a field. */
export type TurnedField = {
  /** Plants that keep their value, since they have one of those already or it is too long. */
  kept: Scalars['Int']['output'];
  /** Plants whose value became a location, a source or tags. */
  turned: Scalars['Int']['output'];
};

/** A name that an import made, which only the collections that use it see. */
export type UnconfirmedName = {
  /** The id of its variety. */
  id: Scalars['ID']['output'];
  /** The confirmed variety that is most like it. */
  nearest: Maybe<PlantVariety>;
  /** The variety. */
  variety: PlantVariety;
};

/** One page of a list. */
export type UnconfirmedNamePage = {
  /** What is on this page. */
  items: Array<UnconfirmedName>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** What undoing an import would do now. */
export type UndoForecast = {
  /** How many of those have been edited since. */
  editedPlants: Scalars['Int']['output'];
  /** Journal entries that would be deleted, those added since included. */
  entries: Scalars['Int']['output'];
  /** Plants that it changed, and that would stay as they are because they have been edited since. */
  leftAlone: Scalars['Int']['output'];
  /** Records of no one plant, such as tasks, notes and problems, that would go to the bin. */
  others: Scalars['Int']['output'];
  /** Photos that would be deleted, those added since included. */
  photos: Scalars['Int']['output'];
  /** Plants that would be deleted. */
  plants: Scalars['Int']['output'];
  /** Plants that would get their earlier values back. */
  restored: Scalars['Int']['output'];
  /** Schedules that would be deleted, those added since included. */
  schedules: Scalars['Int']['output'];
};

/** A unit of length or weight, `COUNT` for pieces, or `PERCENT`. */
export type Unit =
  | 'CM'
  | 'COUNT'
  | 'FT'
  | 'G'
  | 'IN'
  | 'KG'
  | 'LB'
  | 'M'
  | 'MM'
  | 'OZ'
  | 'PERCENT';

/** A name that some plants share, and the varieties that it may mean. */
export type UntidyName = {
  /** The likeliest first. */
  candidates: Array<NameCandidate>;
  /** How many plants have it. */
  plants: Scalars['Int']['output'];
  /** The name. */
  text: Scalars['String']['output'];
};

/** Changes to a badge. An absent field is kept. Those who have earned it keep it. */
export type UpdateBadgeInput = {
  /** What kind of badge it is. */
  category?: InputMaybe<BadgeCategory>;
  /** What it is for. */
  description?: InputMaybe<Scalars['String']['input']>;
  /** See `Badge.icon`. */
  icon?: InputMaybe<Scalars['String']['input']>;
  /** What it is called. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** What earns it. */
  rule?: InputMaybe<BadgeRuleInput>;
  /** See `Badge.variant`. */
  variant?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to a chore. An absent field is kept; null clears it. `dueOn` starts it afresh. */
export type UpdateChoreInput = {
  /** The member who does it, whoever looks after its location. Not a viewer. */
  assigneeId?: InputMaybe<Scalars['ID']['input']>;
  /** The day it is next due. Without one, a chore that repeats is due today. */
  dueOn?: InputMaybe<Scalars['Date']['input']>;
  /** For `INTERVAL`: the days from when it was last done. */
  everyDays?: InputMaybe<Scalars['Int']['input']>;
  /** Where. Without one, it belongs to the garden. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Up to 10,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** How it comes round. */
  repeat?: InputMaybe<Repeat>;
  /** The interval in `seasonMonths`. Without it, those months are a pause. */
  seasonEveryDays?: InputMaybe<Scalars['Int']['input']>;
  /** For `INTERVAL`: months, from 1 to 12, with another interval or a pause. */
  seasonMonths?: InputMaybe<Array<Scalars['Int']['input']>>;
  /** What to do, in up to 255 characters. */
  title?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to a collection. An absent field is kept. */
export type UpdateCollectionInput = {
  /** That of an average autumn, as `10-25`. */
  firstFrost?: InputMaybe<Scalars['String']['input']>;
  /** Whether that page shows the map. */
  hasPublicMap?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether it has a public garden page. */
  hasPublicPage?: InputMaybe<Scalars['Boolean']['input']>;
  /** For the top of that page. Up to 2,000 characters. */
  introduction?: InputMaybe<Scalars['String']['input']>;
  /** It never freezes. */
  isFrostFree?: InputMaybe<Scalars['Boolean']['input']>;
  /** Turns off every plant's public page and the garden page, and keeps each plant's own switch for later. */
  isPrivate?: InputMaybe<Scalars['Boolean']['input']>;
  /** That of an average spring, as `04-20`. */
  lastFrost?: InputMaybe<Scalars['String']['input']>;
  /** What it is called. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** `{year}` is the year, and a run of `#` the count. */
  numberPattern?: InputMaybe<Scalars['String']['input']>;
};

/** A collection's own values for a crop. An absent field is kept; null brings back the usual value. */
export type UpdateCropInput = {
  /** From sowing. */
  daysToGermination?: InputMaybe<Scalars['Int']['input']>;
  /** From sowing outside or planting out. */
  daysToHarvest?: InputMaybe<Scalars['Int']['input']>;
  /** How long the harvest lasts. */
  harvestWeeks?: InputMaybe<Scalars['Int']['input']>;
  /** Frost kills it. */
  isTender?: InputMaybe<Scalars['Boolean']['input']>;
  /** How long its seed keeps. */
  seedLifeYears?: InputMaybe<Scalars['Int']['input']>;
  /** Between plants, each way. */
  spacingCm?: InputMaybe<Scalars['Int']['input']>;
  /** All of them. A planting out belongs to the sowing indoors before it. */
  timings?: InputMaybe<Array<CropTimingInput>>;
};

/** Each parent is an own plant, or else a name. An absent field is kept; null clears it. */
export type UpdateCrossInput = {
  /** From the pollination up to today. */
  harvestedOn?: InputMaybe<Scalars['Date']['input']>;
  /** Up to 1,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The own plant that gave the pollen. */
  pollenParentId?: InputMaybe<Scalars['ID']['input']>;
  /** Its name, if it is not an own plant. */
  pollenParentName?: InputMaybe<Scalars['String']['input']>;
  /** Today at the latest. */
  pollinatedOn?: InputMaybe<Scalars['Date']['input']>;
  /** The own plant that bore the seed. */
  seedParentId?: InputMaybe<Scalars['ID']['input']>;
  /** Its name, if it is not an own plant. */
  seedParentName?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to a field. An absent value is kept. */
export type UpdateFieldInput = {
  /** What a choice can be. With none, the values in use. */
  choices?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Settles a date such as `03/04/2024`. */
  dateOrder?: InputMaybe<DateOrder>;
  /** Settles a number such as `1.500`. */
  decimalMark?: InputMaybe<DecimalMark>;
  /** Gives cuttings and splits the value of their parent. */
  isInherited?: InputMaybe<Scalars['Boolean']['input']>;
  /** Shows it at the top of each plant's page. */
  isPinned?: InputMaybe<Scalars['Boolean']['input']>;
  /** Shows it on each plant's public page. */
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  /** How its values are read. A new field is `TEXT` unless given. */
  kind?: InputMaybe<FieldKind>;
  /** Its heading, which changes in every plant's `extraFields` too. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** The unit of a number, or the currency of money. */
  unit?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to a genus. An absent field is kept; null clears it. */
export type UpdateGenusInput = {
  /** Its family. */
  family?: InputMaybe<Scalars['String']['input']>;
  /** Up to 100 characters. */
  name?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to an entry. An absent field is kept; null clears it. */
export type UpdateJournalEntryInput = {
  /** For `MEASURE` and `HARVEST`: how much, for each plant. */
  amount?: InputMaybe<Scalars['Float']['input']>;
  /** Today at the latest. */
  date?: InputMaybe<Scalars['Date']['input']>;
  /** For `BLOOM`: its last day, from `date` up to today. */
  endedOn?: InputMaybe<Scalars['Date']['input']>;
  /** What was done. A change of status or location keeps its kind. */
  kind?: InputMaybe<CareKind>;
  /** What a measurement is of: `Height` unless given. */
  measured?: InputMaybe<Scalars['String']['input']>;
  /** Up to 10,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Up to 20 photos of the same plant, to show with the entry. */
  photoIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** The unit of `amount`. A harvest is weighed or counted. */
  unit?: InputMaybe<Unit>;
};

/** Changes to a location. An absent field is kept; null clears it. */
export type UpdateLocationInput = {
  /** The member who looks after it and the locations inside it. Not a viewer. */
  assigneeId?: InputMaybe<Scalars['ID']['input']>;
  /** Whether crops grow in it. */
  isBed?: InputMaybe<Scalars['Boolean']['input']>;
  /** Whether frost and rain reach it. Null follows the location around it. */
  isOutside?: InputMaybe<Scalars['Boolean']['input']>;
  /** A bed's length, in centimetres. */
  lengthCm?: InputMaybe<Scalars['Int']['input']>;
  /** Up to 100 characters, and unlike its neighbours. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** The location that it is inside. */
  parentId?: InputMaybe<Scalars['ID']['input']>;
  /** A bed's width, in centimetres. */
  widthCm?: InputMaybe<Scalars['Int']['input']>;
};

/** Changes to a note. An absent field is kept. */
export type UpdateLocationNoteInput = {
  /** Today at the latest. */
  date?: InputMaybe<Scalars['Date']['input']>;
  /** The location that it is about, or null for the garden. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Up to 10,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to what the map lies on. An absent field is kept. */
export type UpdateMapInput = {
  /** From top to bottom. */
  lengthMetres?: InputMaybe<Scalars['Float']['input']>;
  /** A photo of the garden, from `POST /api/location-photos`. Null for a plain grid. */
  pictureId?: InputMaybe<Scalars['ID']['input']>;
  /** From left to right. */
  widthMetres?: InputMaybe<Scalars['Float']['input']>;
};

/** Changes to a photo. An absent field is kept. */
export type UpdatePhotoInput = {
  /** A few words about it. */
  caption?: InputMaybe<Scalars['String']['input']>;
  /** Another plant of the collection, to move it to. */
  plantId?: InputMaybe<Scalars['ID']['input']>;
  /** The day it was taken, today at the latest. */
  takenOn?: InputMaybe<Scalars['Date']['input']>;
};

/** Changes to a planned sowing. An absent field is kept; null clears it. */
export type UpdatePlannedSowingInput = {
  /** The planned first day of the harvest. */
  harvestFrom?: InputMaybe<Scalars['Date']['input']>;
  /** The planned last day of the harvest. */
  harvestTo?: InputMaybe<Scalars['Date']['input']>;
  /** True ends its tasks, and keeps it in the plan. */
  isDropped?: InputMaybe<Scalars['Boolean']['input']>;
  /** The bed that it goes in. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Up to 255 characters. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Up to 1,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The packet to sow from. */
  packetId?: InputMaybe<Scalars['ID']['input']>;
  /** The day planned for planting out. Null makes it a sowing outside. */
  plantOutOn?: InputMaybe<Scalars['Date']['input']>;
  /** Its variety. A new one takes its packet's unless given. */
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  /** How many plants are wanted. */
  quantity?: InputMaybe<Scalars['Int']['input']>;
  /** The day planned for sowing. */
  sowOn?: InputMaybe<Scalars['Date']['input']>;
};

/** Changes to a plant. An absent field is kept; null clears it. */
export type UpdatePlantInput = {
  /** When it was acquired: a day, a month or a year. */
  acquiredDate?: InputMaybe<Scalars['String']['input']>;
  /** Up to 255 characters. */
  displayName?: InputMaybe<Scalars['String']['input']>;
  /** The `version` that you saw. If the plant has changed since, the answer is `CONFLICT`. */
  expectedVersion?: InputMaybe<Scalars['Int']['input']>;
  /** Anything else, as headings and values. */
  extraFields?: InputMaybe<Array<ExtraFieldInput>>;
  /** A change of variety adds to these. */
  formerNames?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Whether its QR code opens a public page. */
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  /** Where it stands. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Private notes, up to 1,000 characters. */
  notes?: InputMaybe<Scalars['String']['input']>;
  /** The garden's own accession number. Without one, it gets the next free number. */
  number?: InputMaybe<Scalars['String']['input']>;
  /** The year its seed was packed or saved. */
  packetYear?: InputMaybe<Scalars['Int']['input']>;
  /** The plant that it was raised from. */
  parentId?: InputMaybe<Scalars['ID']['input']>;
  /** Its variety. */
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  /** Instead of `plantedDate`: such as `2019`, `2025?` or `March 2021`. */
  plantedAbout?: InputMaybe<Scalars['String']['input']>;
  /** The day it was planted, today at the latest. */
  plantedDate?: InputMaybe<Scalars['Date']['input']>;
  /** A note for visitors, up to 1,000 characters. */
  publicNote?: InputMaybe<Scalars['String']['input']>;
  /** How many there are. */
  quantity?: InputMaybe<Scalars['Int']['input']>;
  /** What a packet holds: seeds, such as `40`, a weight, such as `2.5 g`, or `some`. */
  seedStock?: InputMaybe<Scalars['String']['input']>;
  /** Where it came from. */
  sourceId?: InputMaybe<Scalars['ID']['input']>;
  /** A packet's sow-by date: a day, a month or a year. */
  sowBy?: InputMaybe<Scalars['String']['input']>;
  /** Where it is in its life. */
  status?: InputMaybe<PlantStatus>;
  /** The gardener's own tags. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** Changes to several plants. An absent field is kept. */
export type UpdatePlantsInput = {
  /** A day, a month or a year. */
  acquiredDate?: InputMaybe<Scalars['String']['input']>;
  /** Tags to add to those that each has. */
  addTags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Their other values are kept. */
  fieldValues?: InputMaybe<Array<FieldValueInput>>;
  /** Whether their QR codes open a public page. */
  isPublic?: InputMaybe<Scalars['Boolean']['input']>;
  /** Where they now stand. Null takes them out of any location. */
  locationId?: InputMaybe<Scalars['ID']['input']>;
  /** Replaces their private notes. */
  notes?: InputMaybe<Scalars['String']['input']>;
  /** Their variety. */
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  /** A day, a month or a year. Null clears `plantedDate` too. */
  plantedAbout?: InputMaybe<Scalars['String']['input']>;
  /** Replaces their notes for visitors. */
  publicNote?: InputMaybe<Scalars['String']['input']>;
  /** How many there are of each. */
  quantity?: InputMaybe<Scalars['Int']['input']>;
  /** Tags to take off. */
  removeTags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Where they came from. */
  sourceId?: InputMaybe<Scalars['ID']['input']>;
  /** Their new status. */
  status?: InputMaybe<PlantStatus>;
};

/** Changes to a problem. An absent field is kept; null clears it. */
export type UpdateProblemInput = {
  /** What sort of problem it is. */
  kind?: InputMaybe<ProblemKind>;
  /** Up to 100 characters. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Up to 1,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** The day it was noticed. */
  openedOn?: InputMaybe<Scalars['Date']['input']>;
};

/** Changes to your own account. An absent field is kept. */
export type UpdateProfileInput = {
  /** Confirms a change of email. */
  currentPassword?: InputMaybe<Scalars['String']['input']>;
  /** A new address. Needs `currentPassword`. */
  email?: InputMaybe<Scalars['String']['input']>;
  /** One of: en, de, es, fr, it, nl, pt. Null follows the browser. */
  language?: InputMaybe<Scalars['String']['input']>;
  /** Full name. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** An IANA time zone. */
  timeZone?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to a sitter's link. An absent field is kept; null clears it. */
export type UpdateSitterLinkInput = {
  /** The last day, of at most 92. */
  endsOn?: InputMaybe<Scalars['Date']['input']>;
  /** For the top of the page, up to 2,000 characters. */
  instructions?: InputMaybe<Scalars['String']['input']>;
  /** Up to 200 locations, each with those inside it. Null stands for every plant of the collection. */
  locationIds?: InputMaybe<Array<Scalars['ID']['input']>>;
  /** At most a year ahead. */
  startsOn?: InputMaybe<Scalars['Date']['input']>;
};

/** Changes to a source. An absent field is kept; null clears it. */
export type UpdateSourceInput = {
  /** Up to 255 characters. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** What kind of place it is. */
  type?: InputMaybe<SourceType>;
  /** An http or https address. */
  website?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to a sowing. An absent field is kept; null clears it. */
export type UpdateSowingInput = {
  /** How many came up. */
  germinated?: InputMaybe<Scalars['Int']['input']>;
  /** How many seeds were sown. */
  seedsSown?: InputMaybe<Scalars['Int']['input']>;
};

/** Changes to a species. An absent field is kept. */
export type UpdateSpeciesInput = {
  /** The genus to move it to. */
  genusId?: InputMaybe<Scalars['ID']['input']>;
  /** The epithet alone. */
  name?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to a schedule. An absent field is kept; null clears it. */
export type UpdateTaskInput = {
  /** The member who does it, whoever looks after the plant's location. Not a viewer. */
  assigneeId?: InputMaybe<Scalars['ID']['input']>;
  /** For `INTERVAL`: the days from when it was last done. */
  everyDays?: InputMaybe<Scalars['Int']['input']>;
  /** Starts it afresh, due on this day. */
  firstDueOn?: InputMaybe<Scalars['Date']['input']>;
  /** A few words about it, up to 255 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** How it comes round. */
  repeat?: InputMaybe<Repeat>;
  /** The interval in `seasonMonths`. Without it, those months are a pause. */
  seasonEveryDays?: InputMaybe<Scalars['Int']['input']>;
  /** For `INTERVAL`: months, from 1 to 12, with another interval or a pause. */
  seasonMonths?: InputMaybe<Array<Scalars['Int']['input']>>;
};

/** What an administrator can change about a user. An absent field is kept. */
export type UpdateUserInput = {
  /** Promote or demote. */
  isAdmin?: InputMaybe<Scalars['Boolean']['input']>;
  /** Disabling also ends their sessions. */
  isDisabled?: InputMaybe<Scalars['Boolean']['input']>;
};

/** Changes to a variety. An absent field is kept; null clears it. */
export type UpdateVarietyInput = {
  /** Its other common names. */
  alternativeNames?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Free text of up to 100 characters. */
  category?: InputMaybe<Scalars['String']['input']>;
  /** The cultivar, without its quotes. */
  cultivarName?: InputMaybe<Scalars['String']['input']>;
  /** How long it lives. */
  growthPattern?: InputMaybe<GrowthPattern>;
  /** The light that it likes. For administrators. */
  light?: InputMaybe<Light>;
  /** Such as `vegetable`. Up to 50 characters. */
  plantType?: InputMaybe<Scalars['String']['input']>;
  /** What most people call it. */
  primaryCommonName?: InputMaybe<Scalars['String']['input']>;
  /** Any rank below the species, such as `var. capitata`. */
  subspecies?: InputMaybe<Scalars['String']['input']>;
  /** Its old botanical names. */
  synonyms?: InputMaybe<Array<Scalars['String']['input']>>;
  /** Any of: native, heirloom, rare, endangered, threatened, heritage, historic, unusual, exotic, experimental, shared, donated, seed-swap, award-winner, record-holder. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
  /** For administrators. With null, its species' warning applies. */
  toxicToPeople?: InputMaybe<Toxicity>;
  /** For administrators. With null, its species' warning applies. */
  toxicToPets?: InputMaybe<Toxicity>;
  /** To start from. For administrators. */
  waterEveryDays?: InputMaybe<Scalars['Int']['input']>;
};

/** Changes to a view. An absent field is kept. */
export type UpdateViewInput = {
  /** The query of an address of My Plants. */
  address?: InputMaybe<Scalars['String']['input']>;
  /** For every member, or else for you alone. */
  isShared?: InputMaybe<Scalars['Boolean']['input']>;
  /** Up to 100 characters. */
  name?: InputMaybe<Scalars['String']['input']>;
};

/** Changes to a wish. An absent field is kept; null clears it. */
export type UpdateWishInput = {
  /** Up to 255 characters. */
  name?: InputMaybe<Scalars['String']['input']>;
  /** Up to 1,000 characters. */
  note?: InputMaybe<Scalars['String']['input']>;
  /** Its variety. */
  plantVarietyId?: InputMaybe<Scalars['ID']['input']>;
  /** Where it can be had. */
  sourceId?: InputMaybe<Scalars['ID']['input']>;
};

/** What the collections that an account owns hold, whoever added it. The bin does not count. */
export type Usage = {
  /** Those that hold for the account. */
  caps: Caps;
  /** They are its own, and not the default. */
  hasOwnCaps: Scalars['Boolean']['output'];
  /** Of every stored size of every photo. */
  photoBytes: Scalars['Float']['output'];
  /** Of any status. */
  plants: Scalars['Int']['output'];
};

/** Someone with an account. Only they and administrators see it. */
export type User = {
  /** When the account was made. */
  createdAt: Scalars['DateTime']['output'];
  /** The hour at which their channels get the digest. */
  digestHour: Scalars['Int']['output'];
  /** The address to sign in with, in any case. */
  email: Scalars['String']['output'];
  /** Identifies the user. */
  id: Scalars['ID']['output'];
  /** Keeps the taxonomy, badges and users. */
  isAdmin: Scalars['Boolean']['output'];
  /** A disabled user cannot sign in. */
  isDisabled: Scalars['Boolean']['output'];
  /** The language that they chose, such as `de`. Without one, the app follows the browser. */
  language: Maybe<Scalars['String']['output']>;
  /** Full name. */
  name: Maybe<Scalars['String']['output']>;
  /** The IANA time zone that decides which day is today. */
  timeZone: Scalars['String']['output'];
  /** How much they keep on this server, and how much they may. */
  usage: Usage;
  /** A unique short name, in lower case. */
  username: Scalars['String']['output'];
};

/** One page of a list. */
export type UserPage = {
  /** What is on this page. */
  items: Array<User>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** The figures that badges count, of the gardener's home collection. */
export type UserStats = {
  /** Whole days since registering. */
  accountAge: Scalars['Int']['output'];
  /** Different genera. */
  genusCount: Scalars['Int']['output'];
  /** Plants, whatever their status unless only the living were asked for. */
  plantCount: Scalars['Int']['output'];
  /** Plants with a QR code. */
  qrCodeCount: Scalars['Int']['output'];
  /** Sources with a QR code, and plants handed on. */
  sourcesShared: Scalars['Int']['output'];
  /** Different species; `sp.` is not one. */
  speciesCount: Scalars['Int']['output'];
  /** Different varieties. */
  varietyCount: Scalars['Int']['output'];
};

/** Which varieties to list. Every given field must match. */
export type VarietyFilter = {
  /** With this growth pattern. */
  growthPattern?: InputMaybe<GrowthPattern>;
  /** Of this species. */
  speciesId?: InputMaybe<Scalars['ID']['input']>;
  /** With all of these tags. */
  tags?: InputMaybe<Array<Scalars['String']['input']>>;
};

/** A variety by its names. The catalogue need not have it. */
export type VarietyNameInput = {
  /** Its common name. */
  commonName: Scalars['String']['input'];
  /** The cultivar, without its quotes. */
  cultivar?: InputMaybe<Scalars['String']['input']>;
  /** Its genus. */
  genus: Scalars['String']['input'];
  /** Its epithet, or `sp.` */
  species: Scalars['String']['input'];
  /** Any lower rank. */
  subspecies?: InputMaybe<Scalars['String']['input']>;
};

/** A problem needs mending; a warning may be meant. */
export type Verdict =
  | 'GOOD'
  | 'PROBLEM'
  | 'WARNING';

/** A scheduled backup that was written and read back. */
export type VerifiedBackup = {
  /** What it added. The rest it shares with earlier backups. */
  bytesWritten: Scalars['Float']['output'];
  /** The moment that it holds. */
  createdAt: Scalars['DateTime']['output'];
  /** How many files it holds. A photo has one for each size. */
  files: Scalars['Int']['output'];
  /** How many files it lacks, because the server had lost them. */
  lostFiles: Scalars['Int']['output'];
  /** What `sprigbook restore --from` calls it. */
  name: Scalars['String']['output'];
};

/** How a change came. */
export type Way =
  | 'APP'
  | 'COMMAND'
  | 'SERVER'
  | 'SITTER'
  | 'TOKEN';

/** What the weather means for a collection's plants outside. It comes from Open-Meteo. */
export type Weather = {
  /** When a forecast last arrived. */
  fetchedAt: Maybe<Scalars['DateTime']['output']>;
  /** Set if frost is likely tonight or tomorrow night. */
  frost: Maybe<FrostWarning>;
  /** The forecast is under 12 hours old. An older one warns of nothing. */
  isCurrent: Scalars['Boolean']['output'];
  /** As it is sent, to two decimals. */
  latitude: Scalars['Float']['output'];
  /** How many locations are outside. */
  locationsOutside: Scalars['Int']['output'];
  /** As it is sent, to two decimals. */
  longitude: Scalars['Float']['output'];
  /** Set after real rain. */
  rain: Maybe<RecentRain>;
};

/** Where the garden is. Both are rounded to two decimals, which is about a kilometre. */
export type WeatherSiteInput = {
  /** Negative in the south. */
  latitude: Scalars['Float']['input'];
  /** Negative in the west. */
  longitude: Scalars['Float']['input'];
};

/** An address that is told of a collection's changes. It ends if its maker stops being the owner. */
export type Webhook = {
  /** When it was made. */
  createdAt: Scalars['DateTime']['output'];
  /** The types of event that it is told of. Empty for all. */
  events: Array<Scalars['String']['output']>;
  /** Identifies the webhook. */
  id: Scalars['ID']['output'];
  /** How it went with the latest event that was tried. */
  lastTry: Maybe<CallTry>;
  /** The origin of its address. The rest may be a secret. */
  origin: Scalars['String']['output'];
};

/** One event, on its way to a webhook or delivered. */
export type WebhookDelivery = {
  /** When the event happened. */
  createdAt: Scalars['DateTime']['output'];
  /** Its `webhook-id`, the same in every try. */
  id: Scalars['ID']['output'];
  /** How the latest try went. */
  lastTry: Maybe<CallTry>;
  /** Null once it has been delivered, or given up. */
  nextTryAt: Maybe<Scalars['DateTime']['output']>;
  /** How often it has been tried. */
  tries: Scalars['Int']['output'];
  /** The type of the event. */
  type: Scalars['String']['output'];
};

/** One page of a list. */
export type WebhookDeliveryPage = {
  /** What is on this page. */
  items: Array<WebhookDelivery>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** A plant that is wanted. It is in no count, and has no number or label. */
export type Wish = {
  /** When it was wished for. */
  createdAt: Scalars['DateTime']['output'];
  /** Identifies the wish. */
  id: Scalars['ID']['output'];
  /** What the gardener calls it. */
  name: Scalars['String']['output'];
  /** Private notes. */
  note: Maybe<Scalars['String']['output']>;
  /** Where it can be had. */
  source: Maybe<PlantSource>;
  /** Its variety. */
  variety: Maybe<PlantVariety>;
};

/** One page of a list. */
export type WishPage = {
  /** What is on this page. */
  items: Array<Wish>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};

/** One variety's harvests in one year. A plant with no variety stands for itself. */
export type Yield = {
  /** The total of those that were weighed, in grams. */
  grams: Maybe<Scalars['Float']['output']>;
  /** How many harvests were logged. */
  harvests: Scalars['Int']['output'];
  /** The total of those that were counted. */
  pieces: Maybe<Scalars['Float']['output']>;
  /** The plant, if it has no variety. */
  plant: Maybe<Plant>;
  /** The variety. */
  variety: Maybe<PlantVariety>;
  /** The calendar year. */
  year: Scalars['Int']['output'];
};

/** What harvests are added up by. */
export type YieldGroup =
  | 'BED'
  | 'CROP';

/** One page of a list. */
export type YieldPage = {
  /** What is on this page. */
  items: Array<Yield>;
  /** How many there are on all pages. */
  total: Scalars['Int']['output'];
};
