import { InputType } from 'type-graphql';
import { checks } from '../../contract/checks';
import type { Day } from '../../contract/days';
import { msg } from '../../contract/message';
import { Kept, Optional } from '../../platform/input';
import { day, text } from '../../platform/shapes';

export class NewPhotoInput {
  @Optional(
    msg('Client key'),
    text(checks.clientKey),
    'Any text of your own. Sent twice with one key, the photo is added once.',
  )
  clientKey?: string | null;

  @Optional(msg('Taken on'), day, "The day it was taken, instead of the camera's date.")
  takenOn?: Day | null;

  @Optional(msg('Picked on'), day, 'The day it was chosen, for a photo that is sent later and has no date of its own.')
  pickedOn?: Day | null;
}

@InputType({ description: 'Changes to a photo. An absent field is kept.' })
export class UpdatePhotoInput {
  @Kept(msg('Taken on'), day, 'The day it was taken, today at the latest.')
  takenOn?: Day;
}
