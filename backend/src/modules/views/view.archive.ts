import { Type } from '@sinclair/typebox';
import { viewChecks } from '../../contract/grid';
import { Id, passing } from '../../platform/archive/fields';
import type { Ids } from '../../platform/archive/links';
import { archivePart } from '../../platform/archive/part';
import { updateAll } from '../../platform/database/bulk';
import { sql } from '../../platform/database/sql';
import { Field } from '../fields/field.entity';
import { Location } from '../locations/location.entity';
import { Plant } from '../plants/plant.entity';
import { Problem } from '../problems/problem.entity';
import { PlantSource } from '../sources/source.entity';
import { PlantView } from './view.entity';

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;
const NAMED_IN_ADDRESS = [Field, PlantSource, Location, Plant, Problem];

const relinked = (address: string, ids: Ids): string =>
  address.replace(
    UUID,
    (id) => NAMED_IN_ADDRESS.map((target) => ids.follow({ target, isOwner: false }, id)).find(Boolean) ?? id,
  );

const PUBLISHING = 'A public link is a secret of this server';

export const viewsPart = archivePart({
  name: 'views',
  entity: PlantView,
  record: Type.Object({
    id: Id,
    name: passing('view name', viewChecks.name),
    address: passing('view address', viewChecks.address),
  }),
  others: {
    ownerId: "Only the collection's own views go",
    token: PUBLISHING,
    publicColumns: PUBLISHING,
    publisherId: PUBLISHING,
  },
  only: sql`owner_id IS NULL`,
  orderBy: sql`name`,
  isLeaf: true,
  skipExisting: true,
  writeJoined: (ctx, written, ids) =>
    updateAll(
      ctx,
      PlantView,
      written.map(({ id, address }) => ({ id, address: relinked(address, ids) })),
    ),
});
