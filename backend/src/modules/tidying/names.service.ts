import { msg } from '../../contract/message';
import type { NameDoubt } from '../../contract/names';
import { foldText } from '../../contract/text';
import type { CollectionContext } from '../../platform/context';
import { giveWay } from '../../platform/give-way';
import { batchesOf } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { addTaxa } from '../imports/add-taxa';
import { rememberAnswers } from '../imports/name-answers';
import { awaitImportTurn } from '../imports/write';
import { ownedPlants, savePlants } from '../plants/plant-store';
import { NameTally } from '../taxonomy/matching/name-tally';
import { watchUnconfirmed } from '../taxonomy/unconfirmed';
import { AnswerNamesInput } from './tidying.inputs';
import { findUntidyPlants } from './untidy-plants';

const PLANTS_AT_ONCE = 100;

export const listUntidyNames = operation(
  { access: 'EDITOR', failure: msg('Failed to look through the names') },
  async (ctx): Promise<NameDoubt[]> => {
    const tally = new NameTally();
    // An answer that these plants have not been given is still a question for them.
    for (const { doubt, plantIds } of await findUntidyPlants(ctx)) {
      tally.add({ taxon: undefined, doubt: { ...doubt, isAnswered: false } }, plantIds.length);
    }
    return tally.review().doubts;
  },
);

async function mendPlants(ctx: CollectionContext, texts: ReadonlySet<string>): Promise<number> {
  await awaitImportTurn(ctx);
  const dropUnusedNames = await watchUnconfirmed(ctx, ctx.collectionId);
  const groups = (await findUntidyPlants(ctx)).filter(({ doubt }) => texts.has(foldText(doubt.text)));
  await addTaxa(ctx, new Set(groups.flatMap(({ taxon }) => taxon ?? [])));

  let mended = 0;
  for (const { plantIds, varietyId, taxon } of groups) {
    for (const ids of batchesOf(plantIds, PLANTS_AT_ONCE)) {
      await giveWay();
      // Another member may have chosen a variety meanwhile.
      const plants = (await ownedPlants.remaining(ctx, ids, 'EDITOR')).filter(
        (plant) => plant.plantVarietyId === varietyId,
      );
      await savePlants(
        ctx,
        plants.map((plant) => Object.assign(plant, { plantVarietyId: taxon?.id ?? varietyId })),
      );
      mended += plants.length;
    }
  }
  await dropUnusedNames();
  return mended;
}

/** Remembers the answers for later imports, and gives the number of plants that were mended. */
export const answerNames = operation(
  { access: 'EDITOR', writes: true, input: AnswerNamesInput, failure: msg('Failed to save the answer') },
  async (ctx, { answers, mendsPlants }: AnswerNamesInput): Promise<number> => {
    await rememberAnswers(
      ctx,
      answers.map(({ text, name }) => ({
        text,
        name: name ? { ...name, subspecies: name.subspecies ?? null, cultivar: name.cultivar ?? null } : null,
      })),
    );
    return mendsPlants ? mendPlants(ctx, new Set(answers.map(({ text }) => foldText(text)))) : 0;
  },
);
