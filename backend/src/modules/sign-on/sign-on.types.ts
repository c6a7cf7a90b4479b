import { ObjectType } from 'type-graphql';
import { Shown, ShownIfSet } from '../../platform/graphql';
import { SignIn } from '../accounts/account.resolver';

@ObjectType({ description: 'The start of a visit to the provider.' })
export class SignOnAttempt {
  @Shown(() => String, 'Where to send the browser.')
  url!: string;

  @Shown(() => String, 'The browser keeps this, and shows it when it has been sent back.')
  secret!: string;
}

@ObjectType({ description: 'Someone whom the provider knows, and who has no account linked to that.' })
export class Newcomer {
  @Shown(() => String, 'For `registerWithSignOn`.')
  ticket!: string;

  @Shown(() => Boolean, 'They cannot make an account without an invite.')
  needsInvite!: boolean;

  @ShownIfSet(() => String, 'As the provider has it.')
  email?: string;

  @ShownIfSet(() => String, 'As the provider has it.')
  name?: string;

  @ShownIfSet(() => String, 'As the provider has it.')
  username?: string;
}

@ObjectType({ description: 'How a visit to the provider ended. One of its fields is set.' })
export class SignOnOutcome {
  @ShownIfSet(() => SignIn, 'For a linked account.')
  signIn?: SignIn;

  @ShownIfSet(() => Newcomer, 'For anyone else.')
  newcomer?: Newcomer;
}

@ObjectType({ description: 'How your own account signs in.' })
export class Credentials {
  @Shown(() => Boolean, 'It has a password, and the server takes passwords.')
  hasPassword!: boolean;

  @Shown(() => Boolean, "It is linked to the server's provider.")
  isLinked!: boolean;

  @Shown(() => Boolean, 'It has no password, and must sign in again before it changes its email or is deleted.')
  mustSignInAgain!: boolean;
}
