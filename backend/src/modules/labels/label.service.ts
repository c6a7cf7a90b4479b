import { LABEL_LIMITS } from '../../contract/labels';
import { msg } from '../../contract/message';
import { hasRole } from '../../platform/access';
import type { AccountContext } from '../../platform/context';
import { execute, rows, sql } from '../../platform/database/sql';
import { invalid } from '../../platform/errors';
import { giveWay, paced } from '../../platform/give-way';
import { sayTo } from '../../platform/language';
import { batchesOf } from '../../platform/lists';
import { operation } from '../../platform/operation';
import { plantsMatching } from '../plants/plant-filter';
import { plantOrderBy } from '../plants/plant-order';
import { PlantListArgs } from '../plants/plant.inputs';
import { calibrationMarks } from './drawing/guides';
import type { LabelFace } from './drawing/label-layout';
import { type Group, layOutPage, onPage, pageCount } from './drawing/pages';
import { pdfOf } from './drawing/pdf';
import { pdfOfRun } from './drawing/run';
import { svgOf } from './drawing/svg';
import { csvOf } from './label-csv';
import { faceMaker } from './label-face';
import { offsetOf, sheetOf, skipOf, wantedLabels } from './label-run';
import { prepareSubjects, readSubjects, type Subject } from './label-subjects';
import { codeWarnings, textWarnings } from './label-warnings';
import { LabelRunInput, LabelStockInput } from './label.inputs';
import type { LabelPreview, LabelWarning } from './label.types';

const failure = msg('Failed to make the labels');
const TITLE = msg('Plant labels');

export interface LabelPdf {
  pageCount: number;
  warnings: LabelWarning[];
  /** Page by page, as they are drawn. */
  bytes: AsyncIterable<Buffer>;
}

/** Someone who may only look can print too, but leaves no trace. */
async function markPrinted(ctx: AccountContext, subjects: readonly Subject[]): Promise<void> {
  if (ctx.viewer.readOnly) return;
  const editable = [...ctx.viewer.roles.keys()].filter((id) => hasRole(ctx, id, 'EDITOR'));
  for (const batch of batchesOf([...new Set(subjects.map((subject) => subject.codeId))], 250)) {
    await giveWay();
    await execute(
      ctx,
      sql`UPDATE qr_code SET printed_at = ${ctx.now()} WHERE id = ANY(${batch}) AND collection_id = ANY(${editable})`,
    );
  }
}

export const printLabels = operation(
  { access: 'VIEWER', input: LabelRunInput, failure },
  async (ctx, input: LabelRunInput): Promise<LabelPdf> => {
    const wanted = wantedLabels(input);
    const sheet = sheetOf(input);
    const skip = skipOf(sheet, input);
    const subjects = await prepareSubjects(ctx, wanted);

    async function* bytes(): AsyncGenerator<Buffer> {
      const faceOf = faceMaker(ctx, sayTo(ctx), input);
      const faces: LabelFace[] = [];
      await paced(subjects, (subject) => faces.push(faceOf(subject)));
      yield* pdfOfRun({ title: sayTo(ctx)(TITLE), sheet, faces, skip, offset: offsetOf(input) });
      // A run that is cancelled never gets here.
      await markPrinted(ctx, subjects);
    }
    return { pageCount: pageCount(sheet, subjects.length, skip), warnings: codeWarnings(ctx, sheet), bytes: bytes() };
  },
);

export const printCalibration = operation(
  { access: 'account', input: LabelStockInput, failure },
  (ctx, input: LabelStockInput): Promise<LabelPdf> => {
    const sheet = sheetOf(input);
    const page = [{ x: 0, y: 0, marks: calibrationMarks(sayTo(ctx), sheet) }];
    return Promise.resolve({
      pageCount: 1,
      warnings: [],
      bytes: pdfOf(sayTo(ctx)(TITLE), sheet, [page], offsetOf(input)),
    });
  },
);

export const listLabelsAsCsv = operation(
  { access: 'VIEWER', input: LabelRunInput, failure },
  async (ctx, input: LabelRunInput): Promise<string> => {
    const subjects = await prepareSubjects(ctx, wantedLabels(input));
    await markPrinted(ctx, subjects);
    return csvOf(ctx, subjects);
  },
);

/** `page` counts from 1. */
export const previewLabels = operation(
  { access: 'account', input: LabelRunInput, failure },
  async (ctx, page: number, input: LabelRunInput): Promise<LabelPreview> => {
    const wanted = wantedLabels(input);
    const sheet = sheetOf(input);
    const skip = skipOf(sheet, input);
    const pages = pageCount(sheet, wanted.length, skip);
    if (page < 1 || page > pages) throw invalid('page', msg('Page must be from 1 to {pages}', { pages }));

    const { labels, firstPlace } = onPage(sheet, wanted, skip, page - 1);
    const faces = (await readSubjects(ctx, labels)).map(faceMaker(ctx, sayTo(ctx), input));
    const groups: Group[] = [];
    for await (const group of layOutPage(sheet, faces, firstPlace)) groups.push(group);
    return {
      svg: svgOf(sheet, groups),
      labelCount: wanted.length,
      pageCount: pages,
      warnings: [...codeWarnings(ctx, sheet), ...textWarnings(faces, groups)],
    };
  },
);

export const listPlantIds = operation(
  { access: 'VIEWER', input: PlantListArgs },
  async (ctx, { filter, sort, offset }: PlantListArgs): Promise<string[]> => {
    const matching = await plantsMatching(ctx, filter);
    const order = await plantOrderBy(ctx, ctx.collectionId, sort ?? { by: 'NUMBER' });
    const plants = await rows<{ id: string }>(
      ctx,
      sql`SELECT id FROM plant WHERE ${matching} ORDER BY ${order} LIMIT ${LABEL_LIMITS.labels} OFFSET ${offset ?? 0}`,
    );
    return plants.map((plant) => plant.id);
  },
);
