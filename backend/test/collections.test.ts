import { useServer } from './support/server';
import { gzipSync } from 'node:zlib';
import { type Gardener, newAccount, PASSWORD, signUp } from './support/client';
import { inviteAs, joinAs, tokenOf } from './support/sharing';
import { importFile } from './support/transfer';

const server = useServer();
let owner: Gardener;
let member: Gardener;
beforeEach(async () => {
  [owner, member] = [await server.gardener(), await server.gardener()];
});

const standings = async (who: Gardener) => (await who.graphql('{ collections { id role isHome } }')).collections;

async function page(url: string) {
  const answer = await server.stranger().fetch(url.replace(/^http:\/\/[^/]+/, ''));
  return { status: answer.status, text: await answer.text() };
}

describe('members', () => {
  test('a change of role, and removal, act on the next request', async () => {
    const { id } = await owner.addPlant();
    await joinAs('EDITOR', owner, member);
    const statuses = async () => [
      (await member.call('GET', `/plants/${id}`)).status,
      (await member.call('PUT', `/plants/${id}`, {})).status,
    ];
    expect(await statuses()).toEqual([200, 200]);
    await owner.graphql(`mutation { setMemberRole(userId: "${member.user.id}", role: VIEWER) { id } }`);
    expect(await statuses()).toEqual([200, 403]);
    await owner.graphql(`mutation { removeMember(userId: "${member.user.id}") { id } }`);
    expect(await statuses()).toEqual([404, 404]);
  });

  test('a link works once, can be withdrawn, and never makes an owner', async () => {
    const [used, withdrawn] = [await inviteAs('VIEWER', owner), await inviteAs('VIEWER', owner)];
    await owner.graphql(`mutation { withdrawMemberInvite(id: "${withdrawn.id}") }`);
    const join = async (who: Gardener, { code }: { code: string }) =>
      (await who.ask(`mutation { joinCollection(code: "${code}") { id } }`)).code;
    const late = await server.gardener();
    expect([
      await join(owner, used),
      await join(member, used),
      await join(late, used),
      await join(late, withdrawn),
    ]).toEqual(['CONFLICT', undefined, 'NOT_FOUND', 'NOT_FOUND']);
    expect((await owner.ask('mutation { inviteMember(role: OWNER) { id } }')).code).toBe('BAD_USER_INPUT');
  });

  test('a newcomer joins by the one link only if administrators allow it', async () => {
    const { code } = await inviteAs('EDITOR', owner);
    expect((await server.stranger().call('POST', '/auth/register', newAccount(code))).error).toContain(
      'Ask an administrator',
    );
    await (await server.admin()).graphql('mutation { allowOwnerInvites(allowed: true) }');
    expect(
      (await server.stranger().graphql(`{ invitation(code: "${code}") { allowsSignUp } }`)).invitation.allowsSignUp,
    ).toBe(true);
    expect(await standings(await signUp(server.origin, code))).toMatchObject([
      { role: 'OWNER', isHome: true },
      { role: 'EDITOR', isHome: false },
    ]);
  });

  test('a record cannot point into another of your collections', async () => {
    const collectionId = await joinAs('EDITOR', owner, member);
    const body = { displayName: 'x', sourceId: (await member.addSource()).id };
    expect((await member.call('POST', `/plants?collectionId=${collectionId}`, body)).status).toBe(404);
  });

  test('handing over a home collection leaves its old owner an editor, with a new home', async () => {
    const id = await joinAs('VIEWER', owner, member);
    await owner.addPlant();
    expect((await owner.ask(`mutation { leaveCollection(collectionId: "${id}") }`)).code).toBe('CONFLICT');
    await owner.graphql(`mutation { handOverCollection(userId: "${member.user.id}") { id } }`);
    expect(await standings(owner)).toMatchObject([
      { role: 'OWNER', isHome: true },
      { id, role: 'EDITOR', isHome: false },
    ]);
    expect(await standings(member)).toContainEqual({ id, role: 'OWNER', isHome: false });
    expect((await owner.rest('GET', '/plants/my-plants')).total).toBe(0);
    expect((await owner.graphql('{ collections { name } }')).collections).toEqual([
      { name: `${owner.user.username}'s garden (2)` },
      { name: `${owner.user.username}'s garden` },
    ]);
  });

  test("deleting the owner's account leaves the collection to an editor", async () => {
    await joinAs('VIEWER', owner, await server.gardener());
    const id = await joinAs('EDITOR', owner, member);
    const plant = await owner.addPlant();
    await owner.graphql(`mutation { deleteAccount(password: "${PASSWORD}") }`);
    expect(await standings(member)).toContainEqual({ id, role: 'OWNER', isHome: false });
    expect((await member.call('GET', `/plants/${plant.id}`)).status).toBe(200);
  });
});

describe('the garden page', () => {
  const update = async (input: string) =>
    (await owner.graphql(`mutation { updateCollection(input: { ${input} }) { publicUrl } }`)).updateCollection
      .publicUrl;

  test('is off until turned on, and lists and searches only what is public', async () => {
    await owner.addPlant({ displayName: 'Épinard <b>', notes: 'marker', tags: ['marker'] });
    await owner.addPlant({ displayName: 'Spike', plantVarietyId: (await owner.findVariety('snake plant')).id });
    await owner.addPlant({ displayName: 'MARKER', isPublic: false });
    await owner.addPlant({ displayName: 'Marker packet', status: 'SEED' });
    expect(await update('name: "The Plot"')).toBeNull();

    const url = await update('hasPublicPage: true');
    const { text } = await page(url);
    expect(text).toMatch(/The Plot.*2 plants.*Épinard &#60;b&#62;.*<i>Dracaena trifasciata/s);
    expect(text).not.toMatch(/marker/i);
    expect(gzipSync(text).length).toBeLessThan(60_000);
    for (const [search, found] of [
      ['epinard', '1 plant '],
      ['sansevieria', '1 plant '],
      ['marker', '0 plants'],
    ]) {
      expect((await page(`${url}?q=${search}`)).text).toContain(found);
    }

    await update('hasPublicPage: false');
    expect(await page(url)).toEqual(await page('/garden/0000000000000000'));
    expect(await update('hasPublicPage: true')).toBe(url);
  });

  test('counts again when a plant on it dies', async () => {
    const url = await update('hasPublicPage: true');
    const csv = ['Name', ...Array.from({ length: 210 }, (_, at) => `Tally ${at}`)].join('\n');
    await importFile(owner, csv);
    expect((await page(`${url}?q=tally`)).text).toContain('210 plants');
    const [{ id }] = (await owner.graphql('{ plants(limit: 1) { items { id } } }')).plants.items;
    await owner.graphql(`mutation { updatePlant(id: "${id}", input: { status: DEAD }) { id } }`);
    expect((await page(`${url}?q=tally`)).text).toContain('209 plants');
  });

  test("making the collection private closes every page, and keeps each plant's own switch", async () => {
    const plants = [await owner.addPlant(), await owner.addPlant({ isPublic: false })];
    const urls = [
      await update('hasPublicPage: true, isPrivate: true'),
      ...plants.map((plant) => `/plant/${plant.qrCodeId}`),
    ];
    const statuses = () => Promise.all(urls.map(async (url) => (await page(url)).status));
    expect(await statuses()).toEqual([404, 404, 404]);
    await update('isPrivate: false');
    expect(await statuses()).toEqual([200, 200, 404]);
  });
});

describe('gifts', () => {
  const give = async (giver: Gardener, plantId: string) =>
    (await giver.graphql(`mutation { createGift(plantId: "${plantId}") { id qrCodeId } }`)).createGift;
  const claim = (receiver: Gardener, { qrCodeId }: { qrCodeId: string }) =>
    receiver.ask(`mutation { claimGift(qrCodeId: "${qrCodeId}") {
      id qrCodeId notes tags location { name } parent { id } variety { botanicalName } source { name website }
      descent { displayName botanicalName plantedDate handedOnDate } } }`);

  test('a cutting passes from A to B to C with its descent and nothing private', async () => {
    server.setTime('2030-05-01T12:00:00Z');
    const [a, b, c] = [await server.gardener(), await server.gardener(), await server.gardener()];
    const source = await a.addSource({ name: 'Hollow Lane', type: 'NURSERY', website: 'https://hollow-lane.example' });
    const secret = { notes: 'MARKER', tags: ['MARKER'] };
    const plantVarietyId = (await a.findVariety('monstera')).id;
    const mother = await a.addPlant({
      displayName: 'Mother',
      plantVarietyId,
      sourceId: source.id,
      plantedDate: '2019-04-01',
      ...secret,
    });

    const first = await give(a, mother.id);
    expect((await page(`/plant/${first.qrCodeId}`)).text).toContain(`href="/gifts/${first.qrCodeId}"`);
    const received = (await claim(b, first)).data.claimGift;
    const offset = await b.addPlant({ displayName: 'Offset', plantVarietyId, parentId: received.id, ...secret });
    const second = await give(b, offset.id);
    const { claimGift } = (await claim(c, second)).data;

    expect(claimGift).toMatchObject({
      qrCodeId: second.qrCodeId,
      parent: null,
      variety: { botanicalName: 'Monstera deliciosa' },
      source: { name: 'Hollow Lane', website: 'https://hollow-lane.example' },
      descent: [
        { displayName: 'Offset', handedOnDate: '2030-05-01' },
        { displayName: 'Mother', handedOnDate: null },
        { displayName: 'Mother', plantedDate: '2019-04-01', handedOnDate: '2030-05-01' },
      ],
    });
    expect(JSON.stringify(claimGift)).not.toMatch(
      new RegExp(['MARKER', a.user.username, b.user.username, mother.id].join('|')),
    );
    expect((await c.rest('GET', `/plants/public/${second.qrCodeId}`)).appPath).toBe(`/plants/${claimGift.id}`);
    expect((await a.graphql('{ myBadges { userStats { sourcesShared } } }')).myBadges.userStats.sourcesShared).toBe(1);
  });

  test("only the giver's collection learns which plant a gift is from", async () => {
    const { id } = await owner.addPlant();
    const { qrCodeId } = await give(owner, id);
    const offer = async (who: Gardener) =>
      (await who.graphql(`{ giftOffer(qrCodeId: "${qrCodeId}") { plantId collectionId } }`)).giftOffer;
    expect(await offer(owner)).toEqual({ plantId: id, collectionId: (await standings(owner))[0].id });
    expect(await offer(member)).toEqual({ plantId: null, collectionId: null });
    expect((await owner.rest('GET', `/plants/public/${qrCodeId}`)).appPath).toBe(`/gifts/${qrCodeId}`);
  });

  test('of two who claim at once, one wins', async () => {
    const gift = await give(owner, (await owner.addPlant()).id);
    const rival = await server.gardener();
    const answers = await Promise.all([claim(member, gift), claim(rival, gift)]);
    expect(answers.map((answer) => answer.code ?? 'won').sort()).toEqual(['NOT_FOUND', 'won']);
    expect((await owner.ask(`mutation { withdrawGift(id: "${gift.id}") }`)).code).toBe('CONFLICT');
  });

  test('a gift has a label until it is withdrawn, and a personal source goes unnamed', async () => {
    const { id } = await owner.addPlant({
      sourceId: (await owner.addSource({ name: 'MARKER', type: 'PERSONAL_COLLECTION' })).id,
    });
    const [kept, withdrawn] = [await give(owner, id), await give(owner, id)];
    const labels = await owner.fetch('/api/labels/csv', {
      method: 'POST',
      body: JSON.stringify({ giftIds: [withdrawn.id] }),
    });
    expect(await labels.text()).toContain(`/plant/${withdrawn.qrCodeId}`);

    await owner.graphql(`mutation { withdrawGift(id: "${withdrawn.id}") }`);
    expect([(await claim(member, withdrawn)).code, (await page(`/plant/${withdrawn.qrCodeId}`)).status]).toEqual([
      'NOT_FOUND',
      404,
    ]);
    expect((await claim(member, kept)).data.claimGift.source.name).toBe('A personal collection');
  });
});

describe('API tokens', () => {
  test('are stored hashed, show their last use, and stop when revoked', async () => {
    const program = await tokenOf(owner);
    const listed = async () => (await owner.graphql('{ apiTokens { id lastUsedAt } }')).apiTokens[0];
    expect((await listed()).lastUsedAt).toBeNull();
    await program.addPlant();
    expect(Date.parse((await listed()).lastUsedAt)).toBeGreaterThan(0);
    expect(program.token).toMatch(/^sprig_[\w-]{43}$/);
    expect(JSON.stringify(await server.ctx.db.query('SELECT * FROM api_token'))).not.toContain(program.token!.slice(6));

    await owner.graphql(`mutation { revokeApiToken(id: "${(await listed()).id}") }`);
    expect((await program.call('GET', '/auth/me')).status).toBe(401);
  });

  test('stop while their user is disabled', async () => {
    const program = await tokenOf(owner);
    await (
      await server.admin()
    ).graphql(`mutation { updateUser(id: "${owner.user.id}", input: { isDisabled: true }) { id } }`);
    expect((await program.ask('{ me { id } }')).code).toBe('UNAUTHENTICATED');
  });
});
