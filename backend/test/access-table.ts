// Who may call what. `access.test.ts` tries every row as every kind of caller, and fails on an operation with no row.

/** The records that a row acts on. They are made afresh for each call that may change them. */
export type Things = Record<string, string>;

/**
 * - `anyone`: no token needed.
 * - `account`: any session or token. `session`: not a token. `admin`: an administrator's session.
 * - `viewer`, `carer`, `editor`, `owner`: at least that role in the collection. To anyone outside it, it does not exist.
 * - `self`: only the user that it belongs to.
 */
export type Who = 'anyone' | 'account' | 'session' | 'admin' | 'viewer' | 'carer' | 'editor' | 'owner' | 'self';

export interface Row {
  who: Who;
  /** A read-only token may not. True for mutations and for any method but GET, unless given. */
  writes?: boolean;
  /** Even for those whom `who` allows, an API token may not. */
  noTokens?: boolean;
  /** GraphQL: the arguments and selection. REST: the path under /api, then any body. */
  call: (things: Things) => string | [path: string, body?: unknown];
}

const unique = () => Math.random().toString(36).slice(2, 10);
const row = (who: Who, call: Row['call'] = () => '', extra: Partial<Row> = {}): Row => ({ who, call, ...extra });

const BADGE = {
  name: 'B',
  description: 'D',
  icon: 'Star',
  variant: 'gold',
  category: 'milestone',
  rule: { kind: 'SEASONS' },
};
const IN_PERSON = { noTokens: true };
const STRANGER = { email: 'nobody@example.org', password: 'not the password' };

export const GRAPHQL: Record<string, Row> = {
  server: row('anyone', () => '{ version }'),
  login: row('anyone', () => '(input: { email: "nobody@example.org", password: "x" }) { sessionToken }'),
  register: row('anyone', () => '(input: { email: "", username: "", password: "", inviteCode: "" }) { sessionToken }'),
  requestPasswordReset: row('anyone', () => '(email: "nobody@example.org")'),
  resetPassword: row('anyone', () => '(input: { token: "x", password: "x" })'),
  me: row('account', () => '{ id }'),
  sessions: row('session', () => '{ id }'),
  logout: row('session'),
  endSession: row('self', (t) => `(id: "${t.session}")`, { noTokens: true }),
  updateProfile: row('session', () => '(input: { name: "N" }) { id }'),
  changePassword: row('session', () => '(input: { currentPassword: "x", newPassword: "x" })'),
  deleteAccount: row('session', () => '(password: "")'),
  apiTokens: row('session', () => '{ id }'),
  createApiToken: row('session', () => '(input: { name: "T" }) { token }'),
  revokeApiToken: row('self', (t) => `(id: "${t.apiToken}")`, { noTokens: true }),
  allowOwnerInvites: row('admin', () => '(allowed: false)'),
  backupStatus: row('admin', () => '{ place }'),
  startBackup: row('admin', () => '{ place }'),
  defaultCaps: row('admin', () => '{ plants }'),
  setDefaultCaps: row('admin', () => '(input: {}) { plants }'),
  setUserCaps: row('admin', (t) => `(userId: "${t.user}", input: {}) { id }`),
  resetUserCaps: row('admin', (t) => `(userId: "${t.user}") { id }`),
  users: row('admin', () => '{ total }'),
  updateUser: row('admin', (t) => `(id: "${t.user}", input: {}) { id }`),
  createResetLink: row('admin', (t) => `(userId: "${t.user}") { url }`),
  invites: row('admin', () => '{ total }'),
  createInvite: row('admin', () => '{ code }'),
  revokeInvite: row('admin', (t) => `(id: "${t.invite}") { id }`),

  collections: row('account', () => '{ id }'),
  collection: row('viewer', (t) => `(collectionId: "${t.collection}") { id }`),
  updateCollection: row('owner', (t) => `(collectionId: "${t.collection}", input: {}) { id }`, IN_PERSON),
  // These name the owner, whom none of them can move, so the cast stays as it is.
  setMemberRole: row(
    'owner',
    (t) => `(collectionId: "${t.collection}", userId: "${t.user}", role: VIEWER) { id }`,
    IN_PERSON,
  ),
  removeMember: row('owner', (t) => `(collectionId: "${t.collection}", userId: "${t.user}") { id }`, IN_PERSON),
  handOverCollection: row('owner', (t) => `(collectionId: "${t.collection}", userId: "${t.user}") { id }`, IN_PERSON),
  leaveCollection: row('viewer', (t) => `(collectionId: "${t.collection}")`, IN_PERSON),
  memberInvites: row('owner', (t) => `(collectionId: "${t.collection}") { id }`, IN_PERSON),
  inviteMember: row('owner', (t) => `(collectionId: "${t.collection}", role: VIEWER) { id }`, IN_PERSON),
  withdrawMemberInvite: row('owner', (t) => `(collectionId: "${t.collection}", id: "${t.memberInvite}")`, IN_PERSON),
  invitation: row('anyone', () => '(code: "") { role }'),
  joinCollection: row('session', () => '(code: "") { id }'),
  giftOffer: row('anyone', (t) => `(qrCodeId: "${t.giftCode}") { displayName }`),
  createGift: row('editor', (t) => `(plantId: "${t.plant}") { id }`),
  withdrawGift: row('editor', (t) => `(id: "${t.gift}")`),
  claimGift: row('editor', (t) => `(qrCodeId: "${t.giftCode}", collectionId: "${t.collection}") { id }`),
  locations: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  location: row('viewer', (t) => `(id: "${t.location}") { id }`),
  createLocation: row('editor', (t) => `(collectionId: "${t.collection}", input: { name: "${unique()}" }) { id }`),
  updateLocation: row('editor', (t) => `(id: "${t.location}", input: {}) { id }`),
  deleteLocation: row('editor', (t) => `(id: "${t.location}")`),
  updatePhoto: row('editor', (t) => `(id: "${t.photo}", input: {}) { id }`),
  setCoverPhoto: row('editor', (t) => `(id: "${t.photo}") { id }`),
  deletePhoto: row('editor', (t) => `(id: "${t.photo}")`),
  deletePhotos: row('editor', (t) => `(ids: ["${t.photo}"])`),
  photoInbox: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  assignPhotos: row(
    'editor',
    (t) => `(input: { assignments: [{ id: "${t.inboxPhoto}", plantId: "${t.plant}" }] }) { id }`,
  ),
  returnPhotosToInbox: row('editor', (t) => `(ids: ["${t.photo}"]) { id }`),
  updateAttachment: row('editor', (t) => `(id: "${t.attachment}", input: { name: "N" }) { id }`),
  deleteAttachment: row('editor', (t) => `(id: "${t.attachment}")`),
  propagatePlant: row('editor', (t) => `(id: "${t.plant}", input: { method: DIVIDE, count: 1 }) { id }`),
  updateSowing: row('editor', (t) => `(id: "${t.sowing}", input: {}) { id }`),
  deleteSowing: row('editor', (t) => `(id: "${t.sowing}")`),

  problems: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  problem: row('viewer', (t) => `(id: "${t.problem}") { id }`),
  openProblem: row('editor', (t) => `(input: { plantIds: ["${t.plant}"], kind: PEST, name: "P" }) { id }`),
  updateProblem: row('editor', (t) => `(id: "${t.problem}", input: {}) { id }`),
  addProblemPlants: row('editor', (t) => `(id: "${t.problem}", input: { plantIds: ["${t.plant}"] }) { id }`),
  removeProblemPlants: row('editor', (t) => `(id: "${t.problem}", input: {}) { id }`),
  treatProblem: row('carer', (t) => `(id: "${t.problem}", input: { treatment: "T" }) { id }`),
  quarantinePlants: row('editor', (t) => `(id: "${t.problem}", input: { locationId: "${t.location}" }) { id }`),
  returnFromQuarantine: row('editor', (t) => `(id: "${t.problem}", input: {}) { id }`),
  closeProblem: row('editor', (t) => `(id: "${t.problem}", input: {}) { id }`),
  reopenProblem: row('editor', (t) => `(id: "${t.problem}") { id }`),
  deleteProblem: row('editor', (t) => `(id: "${t.problem}")`),

  genera: row('account', () => '{ total }'),
  species: row('account', () => '{ total }'),
  varieties: row('account', () => '{ total }'),
  variety: row('account', (t) => `(id: "${t.variety}") { id }`),
  createGenus: row('account', () => '(input: { name: "Rosa" }) { id }'),
  createSpecies: row('account', (t) => `(input: { name: "sp.", genusId: "${t.genus}" }) { id }`),
  createVariety: row('account', (t) => `(input: { primaryCommonName: "V", speciesId: "${t.species}" }) { id }`),
  updateVariety: row('admin', (t) => `(id: "${t.variety}", input: {}) { id }`),
  updateGenus: row('admin', (t) => `(id: "${t.genus}", input: {}) { id }`),
  updateSpecies: row('admin', (t) => `(id: "${t.species}", input: {}) { id }`),
  moveVariety: row('admin', (t) => `(id: "${t.variety}", speciesId: "${t.species}") { id }`),
  mergeGenus: row('admin', (t) => `(id: "${t.genus}", intoId: "${t.genus}") { id }`),
  mergeSpecies: row('admin', (t) => `(id: "${t.species}", intoId: "${t.species}") { id }`),
  mergeVariety: row('admin', (t) => `(id: "${t.variety}", intoId: "${t.variety}") { id }`),
  unconfirmedNames: row('admin', () => '{ total }'),
  confirmVariety: row('admin', (t) => `(id: "${t.variety}") { id }`),
  readName: row('account', () => '(text: "Rosa") { genus }'),
  untidyNames: row('editor', (t) => `(collectionId: "${t.collection}") { text }`),
  alikeSources: row('editor', (t) => `(collectionId: "${t.collection}") { id }`),
  alikeLocations: row('editor', (t) => `(collectionId: "${t.collection}") { id }`),
  answerNames: row('editor', (t) => `(collectionId: "${t.collection}", input: { answers: [{ text: "Fern" }] })`),
  mergeSources: row('editor', (t) => `(input: { ids: ["${t.source}"], intoId: "${t.source}" }) { id }`),
  mergeLocations: row('editor', (t) => `(input: { ids: ["${t.location}"], intoId: "${t.location}" }) { id }`),
  deleteGenus: row('admin', (t) => `(id: "${t.genus}")`),
  deleteSpecies: row('admin', (t) => `(id: "${t.species}")`),
  deleteVariety: row('admin', (t) => `(id: "${t.variety}")`),

  sources: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  source: row('viewer', (t) => `(id: "${t.source}") { id }`),
  createSource: row('editor', (t) => `(input: { name: "S" }, collectionId: "${t.collection}") { id }`),
  updateSource: row('editor', (t) => `(id: "${t.source}", input: {}) { id }`),
  deleteSource: row('editor', (t) => `(id: "${t.source}")`),
  createSourceQrCode: row('editor', (t) => `(id: "${t.source}") { id }`),

  plants: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  plant: row('viewer', (t) => `(id: "${t.plant}") { id }`),
  plantByQrCode: row('viewer', (t) => `(qrCodeId: "${t.plantCode}") { id }`),
  collectionSummary: row('viewer', (t) => `(collectionId: "${t.collection}") { plantCount }`),
  createPlant: row('editor', (t) => `(input: { displayName: "P" }, collectionId: "${t.collection}") { id }`),
  duplicatePlant: row('editor', (t) => `(id: "${t.plant}") { id }`),
  updatePlant: row('editor', (t) => `(id: "${t.plant}", input: {}) { id }`),
  deletePlant: row('editor', (t) => `(id: "${t.plant}")`),
  deletePlants: row('editor', (t) => `(ids: ["${t.plant}"])`),
  updatePlants: row('editor', (t) => `(ids: ["${t.plant}"], input: {}) { id }`),

  fields: row('viewer', (t) => `(collectionId: "${t.collection}") { id }`),
  plantGroups: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  fieldPreview: row('viewer', (t) => `(id: "${t.field}", input: {}) { misfits }`),
  createField: row('editor', (t) => `(collectionId: "${t.collection}", input: { name: "${unique()}" }) { id }`),
  addStarterFields: row('editor', (t) => `(collectionId: "${t.collection}", set: SEEDS) { id }`),
  orderFields: row('editor', (t) => `(collectionId: "${t.collection}", ids: []) { id }`),
  updateField: row('editor', (t) => `(id: "${t.field}", input: {}) { id }`),
  mergeField: row('editor', (t) => `(id: "${t.field}", intoId: "${t.field}") { id }`),
  turnField: row('editor', (t) => `(id: "${t.field}", into: TAGS) { kept }`),
  deleteField: row('editor', (t) => `(id: "${t.field}")`),
  bin: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  restoreFromBin: row('editor', (t) => `(ids: ["${t.binItem}"]) { id }`),
  emptyBin: row('owner', (t) => `(collectionId: "${t.collection}")`, IN_PERSON),
  changes: row('viewer', (t) => `(plantId: "${t.plant}") { total }`),
  activity: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  actorNames: row('viewer', (t) => `(collectionId: "${t.collection}")`),
  revertPreview: row('editor', (t) => `(id: "${t.import}") { binned }`),
  revertAction: row('editor', (t) => `(id: "${t.import}") { binned }`),
  imports: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  importProblems: row('viewer', (t) => `(id: "${t.import}") { row }`),
  undoForecast: row('viewer', (t) => `(id: "${t.import}") { plants }`),
  journal: row('viewer', (t) => `(plantId: "${t.plant}") { total }`),
  yields: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  logCare: row('carer', (t) => `(input: { plantIds: ["${t.plant}"], kind: WATER }) { id }`),
  updateJournalEntry: row('editor', (t) => `(id: "${t.entry}", input: {}) { id }`),
  // A carer may delete their own: see `carers.test.ts`.
  deleteJournalEntries: row('editor', (t) => `(ids: ["${t.entry}"])`),
  undoCare: row('account', () => `(clientKey: "${unique()}")`),
  tasks: row('viewer', (t) => `(collectionId: "${t.collection}") { total }`),
  forecastTasks: row('viewer', (t) => `(on: "2024-06-01", collectionId: "${t.collection}") { total }`),
  careCalendar: row(
    'viewer',
    (t) => `(from: "2024-06-01", to: "2024-06-02", collectionId: "${t.collection}") { date }`,
  ),
  scheduleCare: row('editor', (t) => `(input: { plantIds: ["${t.plant}"], kind: WATER }) { id }`),
  updateTask: row('editor', (t) => `(id: "${t.task}", input: {}) { id }`),
  deleteTasks: row('editor', (t) => `(ids: ["${t.task}"])`),
  snoozeTasks: row('carer', (t) => `(ids: ["${t.task}"]) { id }`),
  skipTasks: row('carer', (t) => `(ids: ["${t.task}"]) { id }`),
  restoreTasks: row('carer', (t) => `(ids: ["${t.task}"]) { id }`),
  reminders: row('viewer', (t) => `(collectionId: "${t.collection}") { emailHour }`, { noTokens: true }),
  createCalendarFeed: row('viewer', (t) => `(collectionId: "${t.collection}") { url }`, { noTokens: true }),
  revokeCalendarFeed: row('viewer', (t) => `(collectionId: "${t.collection}") { emailHour }`, { noTokens: true }),
  setDailyEmail: row('viewer', (t) => `(collectionId: "${t.collection}") { emailHour }`, { noTokens: true }),
  remindOnlyOfMine: row('viewer', (t) => `(collectionId: "${t.collection}", onlyMine: true) { onlyMine }`, IN_PERSON),
  sitterLinks: row('editor', (t) => `(collectionId: "${t.collection}") { id }`, IN_PERSON),
  createSitterLink: row(
    'editor',
    (t) => `(collectionId: "${t.collection}", input: { name: "S", endsOn: "2024-06-01" }) { id }`,
    IN_PERSON,
  ),
  updateSitterLink: row('editor', (t) => `(id: "${t.sitterLink}", input: {}) { id }`, IN_PERSON),
  revokeSitterLink: row('editor', (t) => `(id: "${t.sitterLink}")`, IN_PERSON),
  sitterMessages: row('editor', (t) => `(collectionId: "${t.collection}") { total }`),
  markSitterMessageRead: row('editor', (t) => `(id: "${t.sitterMessage}") { id }`),

  badges: row('account', () => '{ id }'),
  myBadges: row('account', () => '{ checkedAt }'),
  badgeAnalytics: row('admin', () => '{ totalBadges }'),
  createBadge: row(
    'admin',
    () =>
      '(input: { badgeId: "", name: "", description: "", icon: "", variant: "", category: plant, rule: { kind: SEASONS } }) { id }',
  ),
  updateBadge: row('admin', (t) => `(id: "${t.badge}", input: {}) { id }`),
  deleteBadge: row('admin', (t) => `(id: "${t.badge}")`),

  labelPreview: row('viewer', (t) => `(input: { stock: "avery-5160", plantIds: ["${t.plant}"] }) { pageCount }`),
  plantIds: row('viewer', (t) => `(collectionId: "${t.collection}")`),
  labelCode: row('viewer', (t) => `(id: "${t.blankCode}") { isBlank }`),
  attachLabel: row('editor', (t) => `(qrCodeId: "${t.blankCode}", plantId: "${t.plant}") { id }`),
  createPlantWithLabel: row('editor', (t) => `(qrCodeId: "${t.blankCode}", input: { displayName: "P" }) { id }`),
};

export const REST: Record<string, Row> = {
  'POST /auth/login': row('anyone', () => ['/auth/login', STRANGER]),
  'POST /auth/register': row('anyone', () => ['/auth/register', {}]),
  'POST /auth/request-password-reset': row('anyone', () => ['/auth/request-password-reset', STRANGER]),
  'POST /auth/reset-password': row('anyone', () => ['/auth/reset-password', {}]),
  'GET /auth/me': row('account', () => '/auth/me'),
  'POST /auth/logout': row('session', () => '/auth/logout'),

  'GET /plant-varieties/search': row('account', () => '/plant-varieties/search?query=rose'),
  'POST /plant-varieties': row('account', (t) => [
    '/plant-varieties',
    { primaryCommonName: 'V', speciesId: t.species },
  ]),
  'POST /plant-varieties/complete': row('account', () => [
    '/plant-varieties/complete',
    { primaryCommonName: 'V', genusName: 'G', speciesName: 's' },
  ]),
  'PUT /plant-varieties/:id': row('admin', (t) => [`/plant-varieties/${t.variety}`, {}]),
  'GET /genera': row('account', () => '/genera'),
  'POST /genera': row('account', () => ['/genera', { name: 'Rosa' }]),
  'GET /species': row('account', () => '/species?limit=1'),
  'POST /species': row('account', (t) => ['/species', { name: 'sp.', genusId: t.genus }]),

  'GET /sources': row('viewer', (t) => `/sources?collectionId=${t.collection}`),
  'POST /sources': row('editor', (t) => [`/sources?collectionId=${t.collection}`, { name: 'S' }]),
  'GET /sources/:id': row('viewer', (t) => `/sources/${t.source}`),
  'PUT /sources/:id': row('editor', (t) => [`/sources/${t.source}`, {}]),
  'DELETE /sources/:id': row('editor', (t) => `/sources/${t.source}`),
  'POST /sources/:id/qrcode': row('editor', (t) => `/sources/${t.source}/qrcode`),
  'GET /sources/public/:qrCode': row('anyone', (t) => `/sources/public/${t.sourceCode}`),

  'GET /plants/my-plants': row('viewer', (t) => `/plants/my-plants?collectionId=${t.collection}`),
  'POST /plants': row('editor', (t) => [`/plants?collectionId=${t.collection}`, { displayName: 'P' }]),
  'GET /plants/:id': row('viewer', (t) => `/plants/${t.plant}`),
  'PUT /plants/:id': row('editor', (t) => [`/plants/${t.plant}`, {}]),
  'DELETE /plants/:id': row('editor', (t) => `/plants/${t.plant}`),
  'GET /plants/:id/qrcode': row('viewer', (t) => `/plants/${t.plant}/qrcode`),
  'GET /plants/public/:qrCode': row('anyone', (t) => `/plants/public/${t.plantCode}`),
  'POST /plants/:id/photos': row('carer', (t) => [`/plants/${t.plant}/photos`, new FormData()]),
  'POST /photo-inbox': row('carer', (t) => [`/photo-inbox?collectionId=${t.collection}`, new FormData()]),
  'POST /plants/:id/attachments': row('editor', (t) => [`/plants/${t.plant}/attachments`, new FormData()]),
  'GET /attachments/:id': row('viewer', (t) => `/attachments/${t.attachment}`),
  'POST /auth/media-cookie': row('session', () => '/auth/media-cookie', { writes: false }),

  'POST /imports': row('editor', (t) => [`/imports?collectionId=${t.collection}`, Buffer.from('Name\nFern')]),
  'GET /imports/:id/report.csv': row('viewer', (t) => `/imports/${t.import}/report.csv`),
  'DELETE /imports/:id': row('editor', (t) => `/imports/${t.import}`),
  'GET /exports/plants.csv': row('viewer', (t) => `/exports/plants.csv?collectionId=${t.collection}`),
  'GET /exports/plants.xlsx': row('viewer', (t) => `/exports/plants.xlsx?collectionId=${t.collection}`),
  'GET /exports/collection.zip': row('viewer', (t) => `/exports/collection.zip?collectionId=${t.collection}`),
  'GET /admin/backup': row('admin', () => '/admin/backup'),

  'GET /badges/definitions': row('account', () => '/badges/definitions'),
  'GET /badges/plant/:plantId': row('viewer', (t) => `/badges/plant/${t.plant}`),
  'GET /badges/user/:userId': row('self', (t) => `/badges/user/${t.user}`),
  'POST /badges/evaluate/:userId': row('self', (t) => `/badges/evaluate/${t.user}`, { writes: false }),
  'GET /badges/admin/badges': row('admin', () => '/badges/admin/badges'),
  'POST /badges/admin/badges': row('admin', () => ['/badges/admin/badges', { ...BADGE, badgeId: unique() }]),
  'PUT /badges/admin/badges/:id': row('admin', (t) => [`/badges/admin/badges/${t.badge}`, {}]),
  'DELETE /badges/admin/badges/:id': row('admin', (t) => `/badges/admin/badges/${t.badge}`),
  'GET /badges/admin/badges/analytics': row('admin', () => '/badges/admin/badges/analytics'),

  'POST /labels/pdf': row('viewer', (t) => ['/labels/pdf', { stock: 'avery-5160', plantIds: [t.plant] }], {
    writes: false,
  }),
  // Either route needs an editor once it has to make a code.
  'POST /labels/csv': row('editor', (t) => [`/labels/csv?collectionId=${t.collection}`, { blanks: 1 }]),
  'POST /labels/calibration': row('account', () => ['/labels/calibration', { stock: 'avery-5160' }], { writes: false }),
  'GET /codes/:qrCode/image': row('viewer', (t) => `/codes/${t.plantCode}/image`),
};

export const newBadge = () => ({ ...BADGE, badgeId: unique() });
