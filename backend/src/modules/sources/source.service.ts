import { msg } from '../../contract/message';
import { FAILED } from '../../contract/messages';
import { foldText } from '../../contract/text';
import { ownedRecords } from '../../platform/access';
import { allOf, sql, type Sql } from '../../platform/database/sql';
import { loaderById } from '../../platform/loaders';
import { operation } from '../../platform/operation';
import { containsWords, direction, fetchRecordPage, type Page } from '../../platform/paging';
import { moveToBin } from '../bin/move-to-bin';
import { issueCodes, loadSourceCodeId } from '../codes/qr-code.service';
import { PlantSource } from './source.entity';
import { CreateSourceInput, SourceListArgs, type SourceSortField, UpdateSourceInput } from './source.inputs';

export const ownedSources = ownedRecords(PlantSource, msg('Plant source not found'));
export const loadSource = loaderById(PlantSource);

const SORT_COLUMNS: Record<SourceSortField, Sql> = {
  NAME: sql`name`,
  TYPE: sql`type`,
  CREATED_AT: sql`created_at`,
  UPDATED_AT: sql`updated_at`,
};

export const listSources = operation(
  { access: 'VIEWER', input: SourceListArgs, failure: FAILED.listSources },
  (ctx, args: SourceListArgs): Promise<Page<PlantSource>> => {
    const { filter, sort } = args;
    const where = allOf([
      sql`collection_id = ${ctx.collectionId}`,
      containsWords(sql`name_key`, filter?.search),
      filter?.type && sql`type = ${filter.type}`,
    ]);
    const orderBy = sql`${SORT_COLUMNS[sort?.by ?? 'NAME']} ${direction(sort?.order ?? 'ASC')}, name, id`;
    return fetchRecordPage(ctx, PlantSource, { where, orderBy }, args);
  },
);

export const getSource = operation(
  { access: 'account', failure: FAILED.getSource },
  (ctx, id: string): Promise<PlantSource> => ownedSources.asked(ctx, id),
);

export const createSource = operation(
  { access: 'EDITOR', writes: true, input: CreateSourceInput, failure: FAILED.createSource },
  (ctx, { name, type, website }: CreateSourceInput): Promise<PlantSource> => {
    return ctx.db.save(
      ctx.db.create(PlantSource, {
        collectionId: ctx.collectionId,
        name,
        nameKey: foldText(name),
        type: type ?? 'NURSERY',
        website: website ?? null,
        createdAt: ctx.now(),
        updatedAt: ctx.now(),
      }),
    );
  },
);

export const updateSource = operation(
  { access: 'account', writes: true, input: UpdateSourceInput, failure: FAILED.updateSource },
  async (ctx, id: string, input: UpdateSourceInput): Promise<PlantSource> => {
    const source = Object.assign(await ownedSources.one(ctx, id, 'EDITOR'), input);
    return ctx.db.save(Object.assign(source, { nameKey: foldText(source.name), updatedAt: ctx.now() }));
  },
);

/** Its plants stay, unlinked by their foreign key. */
export const deleteSource = operation(
  { access: 'account', writes: true, failure: FAILED.deleteSource },
  async (ctx, id: string): Promise<string> => {
    const source = await ownedSources.one(ctx, id, 'EDITOR');
    await moveToBin(ctx, PlantSource, [source.id]);
    return source.id;
  },
);

/** Gives the source a QR code, and so a public page, unless it has one. */
export const shareSource = operation(
  { access: 'account', writes: true, failure: FAILED.qrCode },
  async (ctx, id: string): Promise<{ source: PlantSource; isNew: boolean }> => {
    const source = await ownedSources.one(ctx, id, 'EDITOR');
    const isNew = !(await loadSourceCodeId(ctx, source.id));
    if (isNew) await issueCodes(ctx, 'source', source.collectionId, [source.id]);
    return { source, isNew };
  },
);
