import { hash } from 'node:crypto';
import type { CollectionContext } from '../../platform/context';
import { raw, rows, sql } from '../../platform/database/sql';
import type { Plan } from '../imports/plan';
import type { Garden } from './garden';
import type { Document, GardenPlant, GroundNote, GroundPicture, Picture, Task } from './records';

/** What a collection lacks of a backup. */
export interface Lacking {
  /** By the ids that they are about to get. */
  plants: Map<string, GardenPlant>;
  notes: GroundNote[];
  tasks: Task[];
  pictures: GroundPicture[];
}

/** A record's key in the form of a UUID, for its `archive_key`. */
export const storedKeyOf = ({ key }: { key: string }): string =>
  hash('sha256', key).replace(/^(.{8})(.{4})(.{4})(.{4})(.{12}).*/, '$1-$2-$3-$4-$5');

export async function findLacking(ctx: CollectionContext, garden: Garden, { additions }: Plan): Promise<Lacking> {
  async function notIn<Each extends { key: string }>(table: string, column: string, records: Each[]): Promise<Each[]> {
    const byKey = new Map(records.map((record) => [storedKeyOf(record), record]));
    const present = await rows<{ key: string }>(
      ctx,
      sql`SELECT ${raw(column)} AS key FROM ${raw(table)}
          WHERE collection_id = ${ctx.collectionId} AND ${raw(column)} = ANY(${[...byKey.keys()]})`,
    );
    for (const { key } of present) byKey.delete(key);
    return [...byKey.values()];
  }

  const plants = new Map<string, GardenPlant>();
  for (const { id, incoming } of additions) {
    const plant = garden.plants.get(incoming.key);
    if (plant) plants.set(id, plant);
  }
  return {
    plants,
    notes: await notIn('location_note', 'archive_key', garden.notes),
    tasks: await notIn('chore', 'archive_key', garden.tasks),
    pictures: await notIn('photo', 'client_key', garden.pictures),
  };
}

export const filesOf = ({ plants, pictures }: Lacking): Array<Picture | Document> => [
  ...[...plants.values()].flatMap((plant) => [...plant.pictures, ...plant.documents]),
  ...pictures,
];
