export const paths = {
  login: '/login',
  register: '/register',
  resetPassword: '/reset-password',
  signOn: '/sign-on',
  dashboard: '/dashboard',
  plants: '/plants',
  plantsWith: (filter: Record<string, string>): string => `/plants?${new URLSearchParams(filter).toString()}`,
  addPlantFrom: (sourceId: string): string => `/plants/add?sourceId=${sourceId}`,
  printPlants: '/plants/print',
  addPlant: '/plants/add',
  plant: (id: string): string => `/plants/${id}`,
  editPlant: (id: string): string => `/plants/${id}/edit`,
  locations: '/locations',
  location: (id: string): string => `/locations/${id}`,
  garden: '/locations/garden',
  calendarOn: (day: string): string => `/calendar?day=${day}`,
  map: '/map',
  plantOnMap: (id: string): string => `/map?plant=${id}`,
  stockTakes: '/stock-takes',
  stockTake: (id: string): string => `/stock-takes/${id}`,
  calendar: '/calendar',
  seedBox: '/seeds',
  plan: '/plan',
  planOf: (year: number): string => `/plan?year=${year}`,
  plannedSowing: (id: string): string => `/plan/sowings/${id}`,
  shoppingList: '/plan/shopping',
  planOutcome: '/plan/outcome',
  journal: '/journal',
  records: '/records',
  problems: '/records/health',
  problem: (id: string): string => `/records/health/${id}`,
  crosses: '/records/crosses',
  cross: (id: string): string => `/records/crosses/${id}`,
  blooms: '/records/blooms',
  wishlist: '/records/wishlist',
  photoInbox: '/photo-inbox',
  activity: '/activity',
  bin: '/bin',
  import: '/import',
  imports: '/imports',
  fields: '/fields',
  tidy: '/tidy',
  sources: '/sources',
  addSource: '/sources/add',
  badges: '/badges',
  labels: '/labels',
  plantLabel: (id: string): string => `/labels?plants=${id}`,
  sourceLabel: (id: string): string => `/labels?sources=${id}`,
  code: (qrCodeId: string): string => `/codes/${qrCodeId}`,
  giftLabel: (id: string): string => `/labels?gifts=${id}`,
  gift: (qrCodeId: string): string => `/gifts/${qrCodeId}`,
  scan: '/scan',
  label: (qrCodeId: string): string => `/plant/${qrCodeId}`,
  sharing: '/sharing',
  join: (code: string): string => `/join/${code}`,
  graphiql: '/graphiql',
  profile: '/profile',
  admin: '/admin',
  adminBadges: '/admin/badges',
  adminTaxonomy: '/admin/taxonomy',
  adminUsers: '/admin/users',
  adminBackup: '/admin/backup',
  adminDoctor: '/admin/check',
} as const;

/** Where to go after signing in: the remembered location if it is a path in this app, else the dashboard. */
export function destinationAfterSignIn(state: unknown): string {
  const from = typeof state === 'object' && state !== null && 'from' in state ? state.from : undefined;
  // Browsers read `//host`, `/\host` and `/<tab>/host` as another site.
  return typeof from === 'string' && /^\/(?![/\\])\P{Cc}*$/u.test(from) ? from : paths.dashboard;
}

/** An address with this parameter is left to the server by the service worker. */
export const FROM_SERVER = 'fromServer';

export function fromServer(address: string): string {
  const url = new URL(address);
  url.searchParams.set(FROM_SERVER, '1');
  return url.href;
}
