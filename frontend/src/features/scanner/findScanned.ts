import type { DefaultContext, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { readLabel, readShortCode, type ScannedLabel } from '@contract/codes';
import { t } from '@lingui/core/macro';
import { errorCode, Refusal } from '../../lib/errors';
import { paths } from '../../lib/paths';
import { rest } from '../../lib/rest';
import { sessionClient } from '../../lib/sessionClient';
import { LabelCodeDocument } from '../labels/labels.generated';
import { PlantByQrCodeDocument, PlantsByNumberDocument, type ScannedPlantFragment } from './scanner.generated';

/** Plants, several if a gardener's own number repeats, or else a screen: that of a blank label, a gift or a source. */
export type Found = { plants: ScannedPlantFragment[] } | { path: string };

export interface Search {
  /** A label's address or id, a plant's number, or the six characters on a blank. */
  text: string;
  /** Where a number is sought. */
  collectionId: string | undefined;
}

const unlessNotFound = (error: unknown): undefined => {
  if (errorCode(error) !== 'NOT_FOUND') throw error;
};

async function ask<Data, Variables extends OperationVariables>(
  query: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  context: DefaultContext,
): Promise<Data | undefined> {
  const asking = sessionClient().query({ query, variables, context, fetchPolicy: 'network-only' });
  return (await asking.catch(unlessNotFound))?.data;
}

/** Only the id is taken from a code. Its address is never opened: anyone can stick a label on a pot. */
async function findByLabel({ kind, id }: ScannedLabel, context: DefaultContext): Promise<Found> {
  const plant = kind === 'plant' && (await ask(PlantByQrCodeDocument, { qrCodeId: id }, context))?.plantByQrCode;
  if (plant) return { plants: [plant] };
  const page = await rest<{ appPath?: string; isGift?: boolean }>('GET', `/api/${kind}s/public/${id}`).catch(
    unlessNotFound,
  );
  const path = page?.isGift ? paths.gift(id) : page?.appPath;
  if (!path) throw new Refusal(t`That label belongs to none of your collections.`);
  return { path };
}

export async function find({ text, collectionId }: Search, context: DefaultContext): Promise<Found> {
  const label = readLabel(text);
  if (label && text.includes('/')) return findByLabel(label, context);

  const number = text.trim().replace(/^(?:no\.|#)\s*/i, '');
  const plants = (await ask(PlantsByNumberDocument, { number, collectionId }, context))?.plants.items;
  if (plants?.length) return { plants };
  if (label) return findByLabel(label, context);

  const code = readShortCode(number) && (await ask(LabelCodeDocument, { id: number }, context))?.labelCode;
  if (code) return findByLabel({ kind: code.sourceId ? 'source' : 'plant', id: code.id }, context);
  throw new Refusal(t`No plant has the number ${number}.`);
}

/** For the modes that act on a plant. */
export function plantsOf(found: Found): ScannedPlantFragment[] {
  if ('path' in found) throw new Refusal(t`That label is not on one of your plants.`);
  return found.plants;
}
