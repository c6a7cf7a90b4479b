import type { ApolloClient } from '@apollo/client';
import { readLabel, type ScannedLabel } from '@contract/codes';
import { errorCode } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { authHeaders } from '../../lib/session';
import { PlantByQrCodeDocument, PlantsByNumberDocument, type ScannedPlantFragment } from './scanner.generated';

/** Its message is meant for the screen. */
export class ScanProblem extends Error {}

/** Plants, several if a gardener's own number repeats, or else a screen: that of a blank label, a gift or a source. */
export type Found = { plants: ScannedPlantFragment[] } | { path: string };

/** Only the id is taken from a code. Its address is never opened: anyone can stick a label on a pot. */
export async function findByCode(client: ApolloClient, scanned: string): Promise<Found> {
  const label = readLabel(scanned);
  if (!label) throw new ScanProblem('That is not a Sprigbook label.');
  const plant = label.kind === 'plant' ? await findPlant(client, label.id) : undefined;
  return plant ? { plants: [plant] } : { path: await findScreen(label) };
}

export async function findByNumber(client: ApolloClient, typed: string): Promise<Found> {
  const number = typed.trim().replace(/^(?:no\.|#)\s*/i, '');
  const { data } = await client.query({
    query: PlantsByNumberDocument,
    variables: { number },
    fetchPolicy: 'network-only',
  });
  if (data?.plants.items.length) return { plants: data.plants.items };
  if (readLabel(typed)) return findByCode(client, typed);
  throw new ScanProblem(`No plant has the number ${number}.`);
}

async function findPlant(client: ApolloClient, qrCodeId: string): Promise<ScannedPlantFragment | undefined> {
  try {
    const { data } = await client.query({
      query: PlantByQrCodeDocument,
      variables: { qrCodeId },
      fetchPolicy: 'network-only',
    });
    return data?.plantByQrCode ?? undefined;
  } catch (error) {
    if (errorCode(error) === 'NOT_FOUND') return undefined;
    throw error;
  }
}

async function findScreen({ kind, id }: ScannedLabel): Promise<string> {
  const answer = await fetch(`/api/${kind}s/public/${id}`, { headers: authHeaders() });
  const { data } = (await answer.json()) as { data?: { appPath?: string; isGift?: boolean } };
  const path = data?.isGift ? paths.gift(id) : data?.appPath;
  if (!path) throw new ScanProblem('That label belongs to none of your collections.');
  return path;
}
