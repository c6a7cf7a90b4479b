import { type Account, addPlant } from './accounts.mjs';
import { addSource } from './garden';
import { addPhoto } from './photos';

/** One of everything, so that no section of any screen is empty. */
export async function plantFullGarden(url: string, gardener: Account) {
  const change = async (field: string) => (await gardener.graphql(`mutation { result: ${field} }`)).result;
  const { varieties } = await gardener.graphql('{ varieties(search: "Ficus carica", limit: 1) { items { id } } }');
  const sourceId = await addSource(gardener, { name: 'Hill Farm', website: 'https://example.org' });
  const location = await change('createLocation(input: { name: "Porch" }) { id }');
  const { id, qrCodeId } = await addPlant(gardener, {
    displayName: 'Fig',
    plantVarietyId: varieties.items[0].id,
    sourceId,
    locationId: location.id,
    tags: ['patio'],
  });
  for (const day of ['2024-05-01', '2024-06-01']) {
    await addPhoto(url, gardener.token, id, day);
    await change(`logCare(input: { plantIds: ["${id}"], kind: HARVEST, date: "${day}", amount: 2, unit: KG }) { id }`);
  }
  await change(
    `scheduleCare(input: { plantIds: ["${id}"], kind: WATER, everyDays: 7, firstDueOn: "2024-06-01" }) { id }`,
  );
  await change(`propagatePlant(id: "${id}", input: { method: SOW, count: 1, displayName: "Seedling" }) { id }`);
  return {
    plantId: id,
    locationId: location.id,
    plantUrl: `${url}/plant/${qrCodeId}`,
    sourceUrl: (await change(`createSourceQrCode(id: "${sourceId}") { publicUrl }`)).publicUrl,
    gardenUrl: (await change('updateCollection(input: { hasPublicPage: true }) { publicUrl }')).publicUrl,
    giftUrl: (await change(`createGift(plantId: "${id}") { publicUrl }`)).publicUrl,
    joinUrl: (await change('inviteMember(role: EDITOR) { url }')).url,
  };
}

/** The addresses of an administrator who has the full garden. */
export const everyScreen = ({ plantId, locationId }: { plantId: string; locationId: string }, admin: Account) => [
  ...['/dashboard', '/plants', '/plants?view=table&tag=patio', '/plants/print?group=source', '/plants/add'],
  ...[
    `/plants/${plantId}`,
    `/plants/${plantId}/edit`,
    '/calendar',
    '/journal',
    '/sources',
    `/labels?plants=${plantId}`,
  ],
  ...['/locations', `/locations/${locationId}`, '/locations/garden', '/seeds', '/plan', '/map', '/stock-takes'],
  ...['/import', '/imports', '/tidy', '/fields', '/activity', '/bin', '/photo-inbox'],
  ...['/badges', '/profile', '/sharing', '/scan'],
  ...['/admin/badges', `/admin/users?search=${admin.username}`, '/admin/taxonomy?search=ficus', '/admin/backup'],
];
