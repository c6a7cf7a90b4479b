import { createECDH } from 'node:crypto';
import { addDays, dayIn } from '../../src/contract/days';
import type { Row } from '../access-table';
import { thingsFor } from '../access-things';
import { type Gardener, PASSWORD } from '../support/client';
import type { TestServer } from '../support/server';
import { inviteAs, joinAs } from '../support/sharing';
import type { Sensible } from './values';

// Generated input names a record as `«plant»`, or a second one as `«plant 2»`. The stage makes it and puts its id in.

const NEXT_WEEK = addDays(dayIn('UTC', new Date()), 7);

const BY_FIELD: Record<string, unknown> = {
  plantVarietyId: '«variety»',
  genus_id: '«genus»',
  userId: '«member»',
  assigneeId: '«member»',
  email: '«email»',
  password: PASSWORD,
  newPassword: PASSWORD,
  currentPassword: PASSWORD,
  inviteCode: '«inviteCode»',
  code: '«memberCode»',
  token: '«resetToken»',
  timeZone: 'Pacific/Kiritimati',
  website: 'https://example.org',
  icon: 'Star',
  variant: 'gold',
  stock: 'avery-5160',
  from: '2024-06-01',
  startsOn: NEXT_WEEK,
  endsOn: NEXT_WEEK,
  sortBy: 'createdAt',
  sortOrder: 'asc',
  expectedVersion: 1,
  year: 2024,
  column: 'notes',
  columns: 'name',
  x: 0.5,
  y: 0.5,
  seedParentId: '«plant»',
  pollenParentId: '«plant 2»',
  seedlingIds: '«plant 3»',
  url: '«sink»',
  address: '«sink»',
  endpoint: '«sink»',
  events: 'task.due',
  p256dh: createECDH('prime256v1').generateKeys('base64url'),
  auth: 'A'.repeat(22),
  pictureId: '«locationPhoto»',
  movedPlantIds: '«plant»',
  lostPlantIds: '«plant»',
  packetId: '«plant»',
};

/** Optional fields without which an operation does nothing. */
const WANTED: Array<[RegExp, string]> = [
  [/label(Preview|s\/pdf|s\/csv)/, 'plantIds'],
  [/label(Preview|s\/)/, 'stock'],
  [/createVariety|POST \/plant-varieties/, 'speciesId'],
  [/varieties\/search/, 'query'],
  [/createCross/, 'seedParentName'],
  [/createCross/, 'pollenParentName'],
  [/changePassword/, 'currentPassword'],
  [/deleteAccount/, 'password'],
  [/scheduleCare/, 'everyDays'],
  [/planSowings/, 'name'],
  [/createBadge|POST \/badges/, 'keywords'],
  [/createBadge|POST \/badges/, 'atLeast'],
];

/** What kind of record an id names is read from the operation's row in the access table, or else from its name. */
export function sensibleFor(operation: string, row: Row): Sensible {
  const example = String([row.call(new Proxy({}, { get: (_, name: string) => `«${name}»` }))].flat()[0]);
  const subject = /«\w+»/.exec(example)?.[0];
  return (field, kind) => {
    if (field.endsWith('!')) return WANTED.some(([name, wanted]) => name.test(operation) && field === `${wanted}!`);
    if (field === 'userId' && operation.includes('/')) return '«user»';
    if (field === 'email' && operation.endsWith('login')) return '«knownEmail»';
    if (field === 'address' && operation.includes('View')) return undefined;
    if (field in BY_FIELD || kind !== 'id') return BY_FIELD[field];
    if (field === 'parentId') return /Location/.test(operation) ? '«location 2»' : '«plant 2»';
    if (field === 'intoId') return subject?.replace('»', ' 2»');
    if (field === 'id' && operation === 'updateUser') return '«member»';
    const named = new RegExp(`\\b${field}: \\[?"(«\\w+»)`).exec(example)?.[1];
    if (field === 'ids') return named ?? '«plant»';
    return named ?? (/^(id|qrCode)$/.test(field) ? subject : `«${field.replace(/Ids?$/, '')}»`);
  };
}

/** An administrator with a garden, so that every operation is open to the caller. */
export class Stage {
  caller!: Gardener;
  private other?: Gardener;
  private readonly made = new Map<string, string>();
  private count = 0;

  constructor(private readonly server: TestServer) {}

  async recast() {
    this.other ??= await this.server.admin();
    this.caller = await this.server.admin();
    this.made.clear();
  }

  /** Forgets the records that `input` names, which a call may have used up. */
  forget(input: unknown) {
    for (const name of namesIn(input)) this.made.delete(name);
  }

  async fill(input: unknown) {
    for (const name of namesIn(input)) {
      if (!this.made.has(name)) this.made.set(name, await this.make(/\w+/.exec(name)![0]));
    }
    // From a new address each time, so that the limits on guessing do not answer in the operation's place.
    this.caller.address = `10.1.${(++this.count >> 8) & 255}.${this.count & 255}`;
    return JSON.parse(JSON.stringify(input).replace(/«[\w ]+»/g, (name) => this.made.get(name)!));
  }

  private async make(thing: string): Promise<string> {
    const { server, caller } = this;
    if (thing === 'email') return `new${++this.count}@example.org`;
    if (thing === 'knownEmail') return (await server.gardener()).user.email;
    if (thing === 'inviteCode') return server.invite();
    if (thing === 'memberCode') return (await inviteAs('VIEWER', await server.gardener())).code;
    if (thing === 'member') {
      const member = await server.gardener();
      await joinAs('EDITOR', caller, member);
      return member.user.id;
    }
    if (thing === 'resetToken') {
      const link = `mutation { createResetLink(userId: "${(await server.gardener()).user.id}") { url } }`;
      return /[\w-]{40,}/.exec((await caller.graphql(link)).createResetLink.url)![0];
    }
    if (['genus', 'species', 'variety'].includes(thing)) {
      const names = { primaryCommonName: `V${++this.count}`, genusName: `Genus ${this.count}`, speciesName: 'alba' };
      const { id, species } = await caller.rest('POST', '/plant-varieties/complete', names);
      return { genus: species.genusId, species: species.id, variety: id }[thing];
    }
    const things = await thingsFor({ server, owner: caller, admin: this.other! }, (each) => each[thing]);
    return things[thing]!;
  }
}

const namesIn = (input: unknown) => JSON.stringify(input).match(/«[\w ]+»/g) ?? [];
