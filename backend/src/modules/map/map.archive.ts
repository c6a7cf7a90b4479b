import { type TNumber, Type } from '@sinclair/typebox';
import { MAP_LIMITS } from '../../contract/map';
import { Id, Instant } from '../../platform/archive/fields';
import { archivePart } from '../../platform/archive/part';
import { Nullable } from '../../platform/http/route';
import { MapSheet, Position, Shape } from './map.entity';

const between = (minimum: number, maximum: number): TNumber => Type.Number({ minimum, maximum });
const EXACTLY = { additionalProperties: false };
const Point = Type.Object({ x: between(0, 1), y: between(0, 1) }, EXACTLY);

export const mapParts = [
  archivePart({
    name: 'map',
    entity: MapSheet,
    record: Type.Object({
      id: Id,
      archiveKey: Id,
      pictureId: Nullable(Id),
      widthMetres: between(1, MAP_LIMITS.metres),
      lengthMetres: between(1, MAP_LIMITS.metres),
    }),
    others: {},
    isLeaf: true,
    skipExisting: true,
  }),
  archivePart({
    name: 'shapes',
    entity: Shape,
    record: Type.Object({ id: Id, locationId: Id, corners: Type.Array(Point, { maxItems: MAP_LIMITS.corners }) }),
    others: {},
    isLeaf: true,
    skipExisting: true,
  }),
  archivePart({
    name: 'positions',
    entity: Position,
    record: Type.Object({
      id: Id,
      plantId: Id,
      pin: Nullable(Point),
      coordinates: Nullable(
        Type.Object(
          {
            latitude: between(-90, 90),
            longitude: between(-180, 180),
            accuracyMetres: Type.Optional(Nullable(between(0, MAP_LIMITS.accuracyMetres))),
          },
          EXACTLY,
        ),
      ),
      isPrivate: Type.Boolean(),
      placedAt: Instant,
    }),
    others: {},
    isLeaf: true,
    skipExisting: true,
  }),
];
