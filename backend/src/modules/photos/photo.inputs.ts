import { ArgsType, InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { MAX_COUNT } from '../../contract/limits';
import { msg } from '../../contract/message';
import { Kept, nested, Optional, Required } from '../../platform/input';
import { day, id, listOf, text } from '../../platform/shapes';

export class PhotoDatesInput {
  @Optional(msg('Taken on'), day, "The day it was taken, instead of the camera's date.")
  takenOn?: Day | null;

  @Optional(msg('Picked on'), day, 'The day it was chosen, for a photo that is sent later and has no date of its own.')
  pickedOn?: Day | null;
}

export class NewPhotoInput extends PhotoDatesInput {
  @Optional(
    msg('Client key'),
    text(checks.clientKey),
    'Any text of your own. Sent twice with one key, the photo is added once.',
  )
  clientKey?: string | null;
}

export class InboxUploadInput extends PhotoDatesInput {
  @Optional(msg('Label'), id, 'The text of a QR code in the photo. One that is not from a label is ignored.')
  label?: string | null;
}

export class LocationUploadInput extends PhotoDatesInput {
  @Optional(msg('Location id'), id, 'The location that it shows. Without one, it is of the garden.')
  locationId?: string | null;
}

@InputType({ description: 'Changes to a photo of a location or the garden. An absent field is kept.' })
export class PhotoDetailsInput {
  @Kept(msg('Taken on'), day, 'The day it was taken, today at the latest.')
  takenOn?: Day;

  @Optional(msg('Caption'), text(checks.caption), 'A few words about it.')
  caption?: string | null;
}

@InputType({ description: 'Changes to a photo. An absent field is kept.' })
export class UpdatePhotoInput extends PhotoDetailsInput {
  @Kept(msg('Plant'), id, 'Another plant of the collection, to move it to.')
  plantId?: string;
}

@ArgsType()
export class PhotoIdsInput {
  @Required(msg('Photos'), listOf(id, MAX_COUNT.bulkIds), 'The photos.')
  ids!: string[];
}

@InputType({ description: 'A photo in the inbox, and the plant that it shows.' })
class PhotoAssignmentInput {
  @Required(msg('Photo'), id, 'The photo.')
  id!: string;

  @Required(msg('Plant'), id, 'A plant of the same collection.')
  plantId!: string;
}

@InputType({ description: 'Where photos in the inbox belong.' })
export class AssignPhotosInput {
  @Required(msg('Photos'), listOf(nested(PhotoAssignmentInput), MAX_COUNT.bulkIds), 'Each photo, with its plant.')
  assignments!: PhotoAssignmentInput[];
}
