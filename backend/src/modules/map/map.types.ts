import { Float, ID, Int, ObjectType } from 'type-graphql';
import { Shown, ShownIfSet } from '../../platform/graphql';

@ObjectType({ description: 'A place on the map. A new picture keeps it.' })
export class MapPoint {
  @Shown(() => Float, 'From 0 at the left to 1 at the right.')
  x!: number;

  @Shown(() => Float, 'From 0 at the top to 1 at the bottom.')
  y!: number;
}

@ObjectType({ description: 'A place on the earth, in WGS 84.' })
export class Coordinates {
  @Shown(() => Float, 'Degrees north.')
  latitude!: number;

  @Shown(() => Float, 'Degrees east.')
  longitude!: number;

  @ShownIfSet(() => Float, 'How far off the phone said that it might be.')
  accuracyMetres?: number | null;
}

@ObjectType({ description: 'Exactly where a plant stands.' })
export class PlantPosition {
  @ShownIfSet(() => MapPoint, 'Its pin on the map.')
  pin!: MapPoint | null;

  @ShownIfSet(() => Coordinates, 'Its coordinates, which no public page shows.')
  coordinates!: Coordinates | null;

  @Shown(() => Boolean, 'Even a public map leaves it out.')
  isPrivate!: boolean;

  @Shown(() => Boolean, 'The plant has gone to another location since, so this may be wrong.')
  hasMoved!: boolean;
}

@ObjectType({ description: 'A plant on the map.' })
export class PlacedPlant extends PlantPosition {
  @Shown(() => ID, 'The plant.')
  plantId!: string;

  @Shown(() => String, 'Its display name.')
  name!: string;

  @Shown(() => Boolean, 'It matches the filter.')
  isMatch!: boolean;
}

@ObjectType({ description: 'A location on the map.' })
export class MapShape {
  @Shown(() => ID, 'The location.')
  locationId!: string;

  @Shown(() => String, 'Its name.')
  name!: string;

  @Shown(() => [MapPoint], 'Its outline.')
  corners!: MapPoint[];

  @Shown(() => Int, 'How many of the plants that match are in it, or in a location inside it that has no shape.')
  matches!: number;
}

@ObjectType({ description: 'The picture under a map.' })
export class MapPicture {
  @Shown(() => String, 'The path of its JPEG.')
  url!: string;

  @Shown(() => Int, 'In pixels.')
  width!: number;

  @Shown(() => Int, 'In pixels.')
  height!: number;
}

@ObjectType({ description: "A collection's map." })
export class GardenMap {
  @ShownIfSet(() => MapPicture, 'Without one, the map is a plain grid.')
  picture!: MapPicture | null;

  @Shown(() => Float, 'From left to right.')
  widthMetres!: number;

  @Shown(() => Float, 'From top to bottom, of the plain grid.')
  lengthMetres!: number;

  @Shown(() => [MapShape], 'Its locations.')
  shapes!: MapShape[];

  @Shown(
    () => [PlacedPlant],
    'Up to 5,000 of the plants that are living or match, and have a position. Matches come first.',
  )
  plants!: PlacedPlant[];
}
