import type { CollectionContext } from '../../platform/context';
import { giveWay } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import { ensureSpecies, ensureVarieties, type VarietyDraft } from '../taxonomy/taxon-store';
import { dropDisputedFamilies } from '../taxonomy/unconfirmed';
import type { Taxon } from '../taxonomy/matching/taxon';
import { taxaAtOnce } from './pace';

/** Adds those that lack an id to the catalogue, unconfirmed, and gives them one. */
export async function addTaxa(ctx: CollectionContext, taxa: ReadonlySet<Taxon>): Promise<void> {
  for (const batch of batchesOf(
    [...taxa].filter((taxon) => !taxon.id),
    taxaAtOnce(ctx),
  )) {
    await giveWay();
    const species = await ensureSpecies(ctx, batch, { isConfirmed: false });
    const families = species.map(({ genus }, at) => ({ genus, family: batch[at]?.family ?? null }));
    await dropDisputedFamilies(ctx, ctx.collectionId, families);
    const drafts = batch.flatMap(({ subspecies, cultivar, commonName, details }, at): VarietyDraft[] =>
      species[at]
        ? [
            {
              ...details,
              species: species[at],
              subspecies,
              cultivarName: cultivar,
              primaryCommonName: commonName,
              origin: 'member',
              isConfirmed: false,
              holderId: ctx.collectionId,
              createdById: ctx.viewer.userId,
            },
          ]
        : [],
    );
    const ids = await ensureVarieties(ctx, drafts);
    for (const [at, taxon] of batch.entries()) taxon.id = ids[at];
  }
}
