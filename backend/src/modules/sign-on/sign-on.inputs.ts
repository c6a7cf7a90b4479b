import { InputType } from 'type-graphql';
import { atMost, checks, firstOf, normaliseInviteCode, required } from '../../contract/checks';
import { msg } from '../../contract/message';
import { Optional, Required } from '../../platform/input';
import { flag, text } from '../../platform/shapes';
import { NewAccountInput } from '../accounts/account.inputs';

const INCOMPLETE = msg('This link is incomplete. Start signing in again');
const handedBack = text(firstOf(required(INCOMPLETE), atMost(20_000, INCOMPLETE)));

@InputType({ description: 'What a browser has when the provider sends it back.' })
export class SignOnReturnInput {
  @Required(msg('Secret'), handedBack, 'That of the attempt.')
  secret!: string;

  @Required(msg('Query'), handedBack, 'The query of the address that it was sent back to.')
  query!: string;

  @Optional(msg('Remember me'), flag, 'Stay signed in for 30 days instead of 24 hours.')
  rememberMe?: boolean | null;
}

@InputType({ description: 'A new account with no password.' })
export class SignOnRegisterInput extends NewAccountInput {
  @Required(msg('Ticket'), handedBack, 'From `finishSignOn`. It is good for 30 minutes.')
  ticket!: string;

  @Optional(msg('Invite code'), text(checks.inviteCode, normaliseInviteCode), 'Needed if the newcomer `needsInvite`.')
  inviteCode?: string | null;
}

export class SignInLinkInput {
  @Required(msg('Token'), handedBack, 'What follows `#token=` in the link.')
  token!: string;
}
