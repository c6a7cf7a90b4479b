import { addDays } from '../contract/days';
import { issueInvite } from '../modules/accounts/invite.service';
import { register } from '../modules/accounts/registration.service';
import { listLocations, updateLocation } from '../modules/locations/location.service';
import { createSitterLink } from '../modules/sitters/link.service';
import { actAsSitter } from '../modules/sitters/sitting.service';
import { type AccountContext, todayOf } from '../platform/context';
import { randomToken } from '../platform/secrets';
import { signedIn } from './signed-in';

/** A carer who looks after the windowsill, and a sitter for the house who has already written. */
export async function addHelpers(ctx: AccountContext): Promise<void> {
  const nobody = { ...ctx, viewer: null };
  const invite = await issueInvite(ctx, {}, { collectionId: ctx.viewer.homeCollectionId, role: 'CARER' });
  const account = { name: 'Robin', username: 'robin', email: 'robin@example.org', password: randomToken() };
  const { user: carer } = await register(nobody, { ...account, inviteCode: invite.code });

  const { items: places } = await listLocations(ctx, {});
  const idsOf = (name: string): string[] => places.filter((place) => place.name === name).map(({ id }) => id);
  for (const id of idsOf('Kitchen windowsill')) await updateLocation(ctx, id, { assigneeId: carer.id });

  const { token } = await createSitterLink(signedIn(ctx), {
    name: 'Sam next door',
    instructions: 'The can is under the sink. Help yourself to the basil.',
    locationIds: idsOf('House'),
    endsOn: addDays(todayOf(ctx), 13),
  });
  await actAsSitter(nobody, token, { message: 'The fern looked pale, so I moved it away from the radiator.' });
}
