import { newBadge, type Things } from './access-table';
import { logCare, scheduleCare } from './support/care';
import type { Gardener } from './support/client';
import { addBed, addChore, addLocationNote, addPastCrop } from './support/ground';
import { attach, uploadLocationPhoto, uploadPhoto, uploadToInbox } from './support/photos';
import { planSowings } from './support/plan';
import { ADD_NOTIFIER, ADD_WEBHOOK } from './support/receiver';
import { addCross, addWish, openProblem } from './support/records';
import type { TestServer } from './support/server';
import { newSitter } from './support/sitters';

interface Cast {
  server: TestServer;
  owner: Gardener;
  admin: Gardener;
}

const giftFrom = async (giver: Gardener) =>
  (await giver.graphql(`mutation { createGift(plantId: "${(await giver.addPlant()).id}") { id qrCodeId } }`))
    .createGift;

/** How to make each of the things that a row of the access table may name. They belong to the owner. */
const MAKERS: Record<string, (cast: Cast) => Promise<string>> = {
  user: async ({ owner }) => owner.user.id,
  collection: async ({ owner }) =>
    (await owner.graphql('mutation { createPlant(input: { displayName: "P" }) { collectionId } }')).createPlant
      .collectionId,
  session: async ({ server, owner }) => {
    await server.signIn({ ...owner, rest: owner.rest.bind(owner) } as Gardener);
    return (await owner.graphql('{ sessions { id } }')).sessions[0].id;
  },
  apiToken: async ({ owner }) =>
    (await owner.graphql('mutation { createApiToken(input: { name: "T" }) { apiToken { id } } }')).createApiToken
      .apiToken.id,
  memberInvite: async ({ owner }) =>
    (await owner.graphql('mutation { inviteMember(role: VIEWER) { id } }')).inviteMember.id,
  gift: async ({ owner }) => (await giftFrom(owner)).id,
  giftCode: async ({ admin }) => (await giftFrom(admin)).qrCodeId,
  invite: async ({ admin }) => (await admin.graphql('mutation { createInvite { id } }')).createInvite.id,
  badge: async ({ admin }) => (await admin.rest('POST', '/badges/admin/badges', newBadge())).data.id,
  genus: async ({ owner }) => (await owner.findVariety('tomato')).species.genusId,
  species: async ({ owner }) => (await owner.findVariety('tomato')).speciesId,
  variety: async ({ owner }) =>
    (await owner.addPlant({ plantVarietyId: (await owner.findVariety('tomato')).id })).plantVarietyId,
  source: async ({ owner }) => (await owner.addSource()).id,
  sourceCode: async ({ owner }) =>
    (await owner.rest('POST', `/sources/${(await owner.addSource()).id}/qrcode`)).qrCodeId,
  plant: async ({ owner }) => (await owner.addPlant()).id,
  entry: async ({ owner }) => (await logCare(owner, [await owner.addPlant()]))[0].id,
  task: async ({ owner }) => (await scheduleCare(owner, [await owner.addPlant()]))[0].id,
  location: async ({ owner }) =>
    (await owner.graphql(`mutation { createLocation(input: { name: "${Math.random()}" }) { id } }`)).createLocation.id,
  photo: async ({ owner }) => (await uploadPhoto(owner, (await owner.addPlant()).id)).data.id,
  inboxPhoto: async ({ owner }) => (await uploadToInbox(owner)).data.id,
  locationPhoto: async ({ owner }) => (await uploadLocationPhoto(owner)).data.id,
  locationNote: async ({ owner }) => (await addLocationNote(owner)).id,
  pastCrop: async ({ owner }) =>
    (await addPastCrop(owner, { locationId: (await addBed(owner, { name: `${Math.random()}` })).id })).id,
  chore: async ({ owner }) => (await addChore(owner)).id,
  attachment: async ({ owner }) => (await attach(owner, (await owner.addPlant()).id)).data.id,
  sowing: async ({ owner }) => {
    const sow = `propagatePlant(id: "${(await owner.addPlant()).id}", input: { method: SOW, count: 1 })`;
    return (await owner.graphql(`mutation { ${sow} { parent { sowings { id } } } }`)).propagatePlant[0].parent
      .sowings[0].id;
  },
  problem: async ({ owner }) => (await openProblem(owner, [await owner.addPlant()])).id,
  cross: async ({ owner }) => (await addCross(owner)).id,
  stockTake: async ({ owner }) =>
    (await owner.graphql('mutation { startStockTake(input: {}) { id } }')).startStockTake.id,
  planned: async ({ owner }) => (await planSowings(owner, { name: 'Kale' }))[0].id,
  sink: async ({ server }) => `${server.origin}/healthz`,
  webhook: async ({ owner, server }) => {
    // There is room for ten.
    await server.ctx.db.query('DELETE FROM webhook');
    return (await owner.graphql(ADD_WEBHOOK, { input: { url: `${server.origin}/healthz`, events: ['photo.updated'] } }))
      .createWebhook.webhook.id;
  },
  delivery: async (cast) => {
    const id = await MAKERS['webhook']!(cast);
    await cast.owner.graphql(`mutation { pingWebhook(id: "${id}") { id } }`);
    return (await cast.owner.graphql(`{ webhookDeliveries(webhookId: "${id}") { items { id } } }`)).webhookDeliveries
      .items[0].id;
  },
  channel: async ({ owner, server }) =>
    (await owner.graphql(ADD_NOTIFIER, { input: { kind: 'APPRISE', address: `${server.origin}/healthz` } })).addNotifier
      .id,
  wish: async ({ owner }) => (await addWish(owner)).id,
  bloom: async ({ owner }) => (await logCare(owner, [await owner.addPlant()], { kind: 'BLOOM' }))[0].id,
  view: async ({ owner }) =>
    (
      await owner.graphql(
        `mutation { createView(input: { name: "${Math.random()}", address: "", isShared: true }) { id } }`,
      )
    ).createView.id,
  sitterLink: async ({ owner }) => (await newSitter(owner)).id,
  sitterMessage: async ({ owner }) => {
    await (await newSitter(owner)).post({ message: 'Hello' });
    return (await owner.graphql('{ sitterMessages { items { id } } }')).sitterMessages.items[0].id;
  },
  import: async ({ owner }) => (await owner.rest('POST', '/imports', Buffer.from(`Name\nFern ${Math.random()}`))).id,
  binItem: async ({ owner }) =>
    (await owner.graphql(`mutation { deletePlant(id: "${(await owner.addPlant()).id}") }`)).deletePlant,
  field: async ({ owner }) =>
    (await owner.graphql(`mutation { createField(input: { name: "${Math.random()}" }) { id } }`)).createField.id,
  plantCode: async ({ owner }) => (await owner.addPlant()).qrCodeId,
  blankCode: async ({ owner }) => {
    const csv = await owner.fetch('/api/labels/csv', { method: 'POST', body: '{"blanks": 1}' });
    return /\/plant\/(\w+)/.exec(await csv.text())![1]!;
  },
};

/** Makes just the things that `call` reads. */
export async function thingsFor(cast: Cast, call: (things: Things) => unknown) {
  const wanted = new Set<string>();
  call(new Proxy({}, { get: (_, name: string) => wanted.add(name) && '' }));
  const things: Things = {};
  for (const name of wanted) things[name] = await MAKERS[name]!(cast);
  return things;
}
