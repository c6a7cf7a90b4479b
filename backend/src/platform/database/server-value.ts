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

export const SIGNING_KEY = 'signing-key';

/** There is no default key: the first instance to start makes one. */
export async function loadSigningKey(db: EntityManager): Promise<Uint8Array> {
  const fresh = { name: SIGNING_KEY, value: randomBytes(32).toString('base64') };
  await db.createQueryBuilder().insert().into(ServerValue).values(fresh).orIgnore().execute();
  const { value } = await db.findOneByOrFail(ServerValue, { name: fresh.name });
  return Uint8Array.from(Buffer.from(value, 'base64'));
}
