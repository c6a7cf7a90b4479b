import { ArgsType, InputType } from 'type-graphql';
import { MAP_LIMITS } from '../../contract/map';
import { msg } from '../../contract/message';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { decimal, flag, id, listOf } from '../../platform/shapes';
import { PlantFilter } from '../plants/plant.inputs';

@ArgsType()
export class MapArgs {
  @Optional(msg('Filter'), nested(PlantFilter), 'Which plants to light up.')
  filter?: PlantFilter | null;
}

@InputType({ description: 'A place on the map.' })
class MapPointInput {
  @Required(msg('X'), decimal(0, 1), 'From 0 at the left to 1 at the right.')
  x!: number;

  @Required(msg('Y'), decimal(0, 1), 'From 0 at the top to 1 at the bottom.')
  y!: number;
}

@InputType({ description: 'A place on the earth, in WGS 84.' })
class CoordinatesInput {
  @Required(msg('Latitude'), decimal(-90, 90), 'Degrees north.')
  latitude!: number;

  @Required(msg('Longitude'), decimal(-180, 180), 'Degrees east.')
  longitude!: number;

  @Optional(msg('Accuracy'), decimal(0, MAP_LIMITS.accuracyMetres), 'How far off it may be.')
  accuracyMetres?: number | null;
}

@InputType({ description: "Changes to a plant's position. An absent field is kept; null clears it." })
export class PlacePlantInput {
  @Optional(msg('Pin'), nested(MapPointInput), 'Its pin on the map.')
  pin?: MapPointInput | null;

  @Optional(msg('Coordinates'), nested(CoordinatesInput), 'Its coordinates.')
  coordinates?: CoordinatesInput | null;

  @Kept(msg('Is private'), flag, 'Keeps it off a public map.')
  isPrivate?: boolean;
}

@InputType({ description: "A location's shape." })
export class DrawLocationInput {
  @Required(
    msg('Corners'),
    listOf(nested(MapPointInput), MAP_LIMITS.corners),
    '3 to 40, or none to take it off the map.',
  )
  corners!: MapPointInput[];
}

@InputType({ description: 'Changes to what the map lies on. An absent field is kept.' })
export class UpdateMapInput {
  @Optional(msg('Picture id'), id, 'A photo of the garden, from `POST /api/location-photos`. Null for a plain grid.')
  pictureId?: string | null;

  @Kept(msg('Width'), decimal(1, MAP_LIMITS.metres), 'From left to right.')
  widthMetres?: number;

  @Kept(msg('Length'), decimal(1, MAP_LIMITS.metres), 'From top to bottom.')
  lengthMetres?: number;
}
