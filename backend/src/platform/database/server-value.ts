import { randomBytes } from 'node:crypto';
import { Entity, type EntityManager, PrimaryColumn } from 'typeorm';
import { TextColumn } from './columns';

/** A value that the server keeps for itself and shares with its other instances. */
@Entity('server_value')
export class ServerValue {
  @PrimaryColumn('text')
  name!: string;

  @TextColumn()
  value!: string;
}

export async function readServerValue(db: EntityManager, name: string): Promise<string | undefined> {
  return (await db.findOneBy(ServerValue, { name }))?.value;
}

export async function writeServerValue(db: EntityManager, name: string, value: string): Promise<void> {
  await db.upsert(ServerValue, { name, value }, ['name']);
}

/** Stores `fresh` unless there is a value, and gives what is stored. Of instances that race, the first decides. */
export async function serverValueOr(db: EntityManager, name: string, fresh: string): Promise<string> {
  await db.createQueryBuilder().insert().into(ServerValue).values({ name, value: fresh }).orIgnore().execute();
  return (await db.findOneByOrFail(ServerValue, { name })).value;
}

export const SIGNING_KEY = 'signing-key';

/** There is no default key: the first instance to start makes one. */
export async function loadSigningKey(db: EntityManager): Promise<Uint8Array> {
  const value = await serverValueOr(db, SIGNING_KEY, randomBytes(32).toString('base64'));
  return Uint8Array.from(Buffer.from(value, 'base64'));
}
