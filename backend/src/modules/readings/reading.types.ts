import { ArgsType, Float, InputType, ObjectType } from 'type-graphql';
import { msg } from '../../contract/message';
import { READING_LIMITS, readingChecks } from '../../contract/readings';
import { Shown } from '../../platform/graphql';
import { Optional, Required } from '../../platform/input';
import { decimal, id, instant, text, whole } from '../../platform/shapes';

@ArgsType()
export class SeriesArgs {
  @Required(msg('Plant id'), id, 'The plant.')
  plantId!: string;

  @Required(msg('Name'), text(readingChecks.name), 'What is measured.')
  name!: string;
}

@InputType({ description: "A sensor's reading. The last of each hour is kept." })
export class RecordReadingInput {
  @Required(msg('Plant id'), id, 'The plant.')
  plantId!: string;

  @Required(msg('Name'), text(readingChecks.name), 'What is measured, such as `Soil moisture`. A plant can have ten.')
  name!: string;

  @Required(msg('Value'), decimal(-READING_LIMITS.value, READING_LIMITS.value), 'It may be below zero.')
  value!: number;

  @Optional(msg('Unit'), text(readingChecks.unit), 'Such as `%` or `°C`. It must stay the same.')
  unit?: string | null;

  @Optional(msg('Time'), instant, 'Now unless given, and never later.')
  at?: Date | null;
}

@ArgsType()
export class ReadingsArgs {
  @Required(msg('Plant id'), id, 'The plant.')
  plantId!: string;

  @Optional(
    msg('Days'),
    whole(1, READING_LIMITS.days),
    'How far back: 7 unless given. Over 31, a point is the mean of a day in UTC.',
  )
  days?: number | null;
}

@ObjectType({ description: 'A value in time.' })
export class ReadingPoint {
  @Shown(() => Date, 'The start of its hour or day.')
  at!: Date;

  @Shown(() => Float, 'The value.')
  value!: number;
}

@ObjectType({ description: 'What one sensor has said of a plant.' })
export class ReadingSeries {
  @Shown(() => String, 'What is measured.')
  name!: string;

  @Shown(() => String, 'Its unit, which may be empty.')
  unit!: string;

  @Shown(() => ReadingPoint, 'The latest reading, however old.')
  latest!: ReadingPoint;

  @Shown(() => [ReadingPoint], 'Those of the days asked for, oldest first.')
  points!: ReadingPoint[];
}
