import { useServer } from './support/server';
import { type Gardener, newAccount, PASSWORD } from './support/client';
import { inviteAs, joinAs, tokenOf } from './support/sharing';

const server = useServer();
const NEW_PASSWORD = 'a freshly chosen one';
let chief: Gardener;
let owner: Gardener;
let member: Gardener;
beforeAll(async () => void (chief = await server.admin()));
beforeEach(async () => {
  [owner, member] = [await server.gardener(), await server.gardener()];
});

const statusOf = async (url: string) => (await server.stranger().fetch(url.replace(/^http:\/\/[^/]+/, ''))).status;
const setUser = (who: Gardener, input: string) =>
  chief.graphql(`mutation { updateUser(id: "${who.user.id}", input: { ${input} }) { id } }`);
const manage = (by: Gardener, mutation: string, whom: Gardener, more = '') =>
  by.graphql(`mutation { ${mutation}(userId: "${whom.user.id}" ${more}) { id } }`);
const deleteAccount = (who: Gardener) => who.graphql(`mutation { deleteAccount(password: "${PASSWORD}") }`);

const adminInvite = async (admin: Gardener) =>
  (await admin.graphql('mutation { createInvite(input: { makesAdmin: true }) { code } }')).createInvite.code;
const register = async (code: string) =>
  (await server.stranger().call('POST', '/auth/register', newAccount(code))).status;
const resetToken = async (admin: Gardener, { user }: Gardener) =>
  (await admin.graphql(`mutation { createResetLink(userId: "${user.id}") { url } }`)).createResetLink.url.split('=')[1];
const reset = async (token: string, more = {}) =>
  (await server.stranger().call('POST', '/auth/reset-password', { token, password: NEW_PASSWORD, ...more })).status;
const newFeed = async (who: Gardener, collectionId?: string) =>
  (
    await who.graphql('mutation ($collectionId: ID) { createCalendarFeed(collectionId: $collectionId) { url } }', {
      collectionId,
    })
  ).createCalendarFeed.url;
const give = async (giver: Gardener, { id }: { id: string }) =>
  (await giver.graphql(`mutation { createGift(plantId: "${id}") { qrCodeId } }`)).createGift.qrCodeId;

/** The status of a gift's page, and what claiming it gives. */
async function tryGift(qrCodeId: string) {
  const status = await statusOf(`/plant/${qrCodeId}`);
  return [status, (await chief.ask(`mutation { claimGift(qrCodeId: "${qrCodeId}") { id } }`)).code ?? 'claimed'];
}

describe('a right ends with its maker', () => {
  test.each<[string, (admin: Gardener) => Promise<unknown>]>([
    [
      'disabled, and enabled again',
      (who) => setUser(who, 'isDisabled: true').then(() => setUser(who, 'isDisabled: false')),
    ],
    ['demoted', (who) => setUser(who, 'isAdmin: false')],
    ['deleted', deleteAccount],
  ])("an administrator's invite and reset link, when they are %s", async (_, lose) => {
    const admin = await server.admin();
    const [code, token] = [await adminInvite(admin), await resetToken(admin, owner)];
    const [othersCode, othersToken] = [await adminInvite(chief), await resetToken(chief, member)];
    await lose(admin);
    expect([await register(code), await reset(token)]).toEqual([400, 400]);
    expect([await register(othersCode), await reset(othersToken)]).toEqual([201, 200]);
  });

  test("an owner's link at the hand-over, and their feed for good once they are removed", async () => {
    const id = await joinAs('EDITOR', owner, member);
    const [link, feed] = [await inviteAs('EDITOR', owner), await newFeed(owner)];
    const join = async ({ code }: { code: string }) =>
      (await owner.ask(`mutation { joinCollection(code: "${code}") { id } }`)).code;
    await manage(owner, 'handOverCollection', member);
    expect(await statusOf(feed)).toBe(200);
    await manage(member, 'removeMember', owner, `collectionId: "${id}"`);
    expect(await join(link)).toBe('NOT_FOUND');

    const again = await member.graphql(`mutation { inviteMember(role: VIEWER, collectionId: "${id}") { code } }`);
    expect([await join(again.inviteMember), await statusOf(feed)]).toEqual([undefined, 404]);
  });

  test('a request that began with the right cannot make a link after losing it', async () => {
    await joinAs('EDITOR', owner, member);
    const handOver = `handOverCollection(userId: "${member.user.id}") { id }`;
    expect((await owner.ask(`mutation { ${handOver} inviteMember(role: EDITOR) { code } }`)).code).toBe('FORBIDDEN');
  });

  test.each<[string, (collectionId: string) => Promise<unknown>]>([
    ['removed', () => manage(owner, 'removeMember', member)],
    ['made a viewer', () => manage(owner, 'setMemberRole', member, 'role: VIEWER')],
    ['gone', (id) => member.graphql(`mutation { leaveCollection(collectionId: "${id}") }`)],
    ['disabled', () => setUser(member, 'isDisabled: true')],
    ['deleted', () => deleteAccount(member)],
  ])("an editor's gift, when they are %s", async (_, lose) => {
    const collectionId = await joinAs('EDITOR', owner, member);
    const plant = await owner.addPlant();
    const [theirs, claimed, owners] = [await give(member, plant), await give(member, plant), await give(owner, plant)];
    await tryGift(claimed);
    await lose(collectionId);
    expect([await tryGift(theirs), await tryGift(owners)]).toEqual([
      [404, 'NOT_FOUND'],
      [200, 'claimed'],
    ]);
    expect((await owner.graphql(`{ plant(id: "${plant.id}") { gifts { id } } }`)).plant.gifts).toHaveLength(2);
  });

  test("a deleted plant's gift", async () => {
    const plant = await owner.addPlant();
    const gift = await give(owner, plant);
    await owner.rest('DELETE', `/plants/${plant.id}`);
    expect(await tryGift(gift)).toEqual([404, 'NOT_FOUND']);
  });

  test("a source's page, while its collection is private", async () => {
    const { qrCodeId, url } = await owner.rest('POST', `/sources/${(await owner.addSource()).id}/qrcode`);
    const setPrivate = (on: boolean) =>
      owner.graphql(`mutation { updateCollection(input: { isPrivate: ${on} }) { id } }`);
    await setPrivate(true);
    expect([await statusOf(url), await statusOf(`/api/sources/public/${qrCodeId}`)]).toEqual([404, 404]);
    expect(await owner.rest('GET', `/sources/public/${qrCodeId}`)).toHaveProperty('appPath');
    await setPrivate(false);
    expect(await statusOf(url)).toBe(200);
  });

  test('a session opened with the old password while it is being changed', async () => {
    const tokens: string[] = [];
    async function keepSigningIn() {
      const thief = server.stranger();
      for (;;) {
        const { data } = await thief.call('POST', '/auth/login', { email: owner.user.email, password: PASSWORD });
        if (!data) return;
        tokens.push(data.sessionToken);
      }
    }
    const input = `{ currentPassword: "${PASSWORD}", newPassword: "${NEW_PASSWORD}" }`;
    await Promise.all([
      keepSigningIn(),
      keepSigningIn(),
      owner.graphql(`mutation { changePassword(input: ${input}) }`),
    ]);
    for (const token of tokens) {
      expect((await Object.assign(server.stranger(), { token }).call('GET', '/auth/me')).status).toBe(401);
    }
  });

  test('of two changes with one old password, the second is refused', async () => {
    const change = (to: string) =>
      owner.ask(`mutation { changePassword(input: { currentPassword: "${PASSWORD}", newPassword: "${to}" }) }`);
    const answers = await Promise.all([change(NEW_PASSWORD), change(`${NEW_PASSWORD} too`)]);
    expect(answers.map(({ code }) => code ?? 'changed').sort()).toEqual(['BAD_USER_INPUT', 'changed']);
  });

  test('what 0.1.0 left behind ends at start-up if its maker has lapsed, and stays if it names none', async () => {
    const admin = await server.admin();
    await joinAs('EDITOR', owner, member);
    const [lapsed, unnamed] = [await adminInvite(admin), await server.invite()];
    const [token, gift] = [await resetToken(admin, owner), await give(member, await owner.addPlant())];
    for (const table of ['gift', 'password_reset'])
      await server.ctx.db.query(`UPDATE ${table} SET created_by_id = NULL`);
    await server.ctx.db.query('UPDATE account SET is_disabled = true WHERE id = ANY($1)', [
      [admin.user.id, member.user.id],
    ]);
    await server.start();
    expect([await register(lapsed), await register(unnamed), await reset(token)]).toEqual([400, 201, 200]);
    expect(await tryGift(gift)).toEqual([200, 'claimed']);
  });

  test('lists of invites name their maker', async () => {
    await Promise.all([adminInvite(chief), inviteAs('VIEWER', owner)]);
    const { items } = (await chief.graphql('{ invites(limit: 2) { items { makerName } } }')).invites;
    expect(items).toEqual([{ makerName: chief.user.username }, { makerName: null }]);
    expect((await owner.graphql('{ memberInvites { makerName } }')).memberInvites).toEqual([
      { makerName: owner.user.username },
    ]);
  });
});

describe('a reset', () => {
  test.each([
    [{}, 200, 200],
    [{ endTokensAndFeeds: true }, 401, 404],
  ])('with %j leaves a token at %i and a feed at %i', async (more, tokenStatus, feedStatus) => {
    const [program, feed] = [await tokenOf(owner), await newFeed(owner)];
    const [othersProgram, othersFeed] = [await tokenOf(member), await newFeed(member)];
    await reset(await resetToken(chief, owner), more);
    expect([(await program.call('GET', '/auth/me')).status, await statusOf(feed)]).toEqual([tokenStatus, feedStatus]);
    expect([(await othersProgram.call('GET', '/auth/me')).status, await statusOf(othersFeed)]).toEqual([200, 200]);
  });

  test('ends the lock-out from wrong passwords, wherever the link is opened', async () => {
    const login = async (password: string) =>
      (await owner.call('POST', '/auth/login', { email: owner.user.email, password })).status;
    for (let tries = 0; tries < 10; tries++) await login('wrong');
    expect(await login(PASSWORD)).toBe(429);
    await reset(await resetToken(chief, owner));
    expect(await login(NEW_PASSWORD)).toBe(200);
  });
});
