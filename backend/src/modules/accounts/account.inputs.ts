import { InputType } from 'type-graphql';
import { checks, firstOf, normaliseInviteCode, normaliseUsername, required } from '../../contract/checks';
import { type Language, LANGUAGES } from '../../contract/languages';
import { msg } from '../../contract/message';
import { Kept, Optional, Required } from '../../platform/input';
import { choice, exactText, flag, id, text, whole } from '../../platform/shapes';

const email = text(checks.email);
const currentPassword = exactText(checks.currentPassword);
const newPassword = exactText(checks.newPassword);

export class EmailInput {
  @Required(msg('Email'), email, 'The address of the account.')
  email!: string;
}

export class PasswordInput {
  @Optional(msg('Password'), currentPassword, 'The password of the account, if it has one.')
  password?: string | null;
}

@InputType({ description: 'Who is signing in.' })
export class LoginInput {
  @Required(msg('Email'), email, 'The address of the account.')
  email!: string;

  @Required(msg('Password'), currentPassword, 'Its password.')
  password!: string;

  @Optional(msg('Remember me'), flag, 'Stay signed in for 30 days instead of 24 hours.')
  rememberMe?: boolean | null;
}

@InputType()
export class NewAccountInput {
  @Optional(msg('Name'), text(checks.personName), 'Full name.')
  name?: string | null;

  @Required(msg('Email'), email, 'The address to sign in with.')
  email!: string;

  @Required(
    msg('Username'),
    text(checks.username, normaliseUsername),
    '3 to 25 letters, digits, hyphens and underscores.',
  )
  username!: string;

  @Optional(msg('Time zone'), text(checks.timeZone), 'An IANA time zone. UTC unless given.')
  timeZone?: string | null;
}

@InputType({ description: 'A new account.' })
export class RegisterInput extends NewAccountInput {
  @Required(msg('Password'), newPassword, '12 to 128 characters.')
  password!: string;

  @Required(
    msg('Invite code'),
    text(checks.inviteCode, normaliseInviteCode),
    'As `XXX-XXX-XXX`; case and hyphens do not matter.',
  )
  inviteCode!: string;
}

@InputType({ description: 'A new password, with the token from a reset link.' })
export class ResetPasswordInput {
  @Required(
    msg('Token'),
    text(firstOf(required(msg('Reset token is required')))),
    'What follows `#token=` in the link.',
  )
  token!: string;

  @Required(msg('Password'), newPassword, '12 to 128 characters.')
  password!: string;

  @Optional(
    msg('End tokens and feeds'),
    flag,
    "Also ends the account's API tokens, calendar feeds, sitters' links, published views, webhooks and channels. False unless given.",
  )
  endTokensAndFeeds?: boolean | null;
}

@InputType({ description: 'Changes to your own account. An absent field is kept.' })
export class UpdateProfileInput {
  @Optional(msg('Name'), text(checks.personName), 'Full name.')
  name?: string | null;

  @Kept(msg('Email'), email, 'A new address. Needs `currentPassword`.')
  email?: string;

  @Kept(msg('Time zone'), text(checks.timeZone), 'An IANA time zone.')
  timeZone?: string;

  @Optional(msg('Language'), choice(LANGUAGES), `One of: ${LANGUAGES.join(', ')}. Null follows the browser.`)
  language?: Language | null;

  @Optional(msg('Current password'), currentPassword, 'Confirms a change of email.')
  currentPassword?: string | null;
}

@InputType({ description: 'A new password for your own account.' })
export class ChangePasswordInput {
  @Optional(msg('Current password'), currentPassword, 'The password now, if there is one.')
  currentPassword?: string | null;

  @Required(msg('New password'), newPassword, '12 to 128 characters.')
  newPassword!: string;
}

@InputType({ description: 'What an administrator can change about a user. An absent field is kept.' })
export class UpdateUserInput {
  @Kept(msg('Is admin'), flag, 'Promote or demote.')
  isAdmin?: boolean;

  @Kept(msg('Is disabled'), flag, 'Disabling also ends their sessions.')
  isDisabled?: boolean;
}

@InputType({ description: 'A new invite.' })
export class CreateInviteInput {
  @Optional(msg('Max uses'), whole(1, 10_000), 'How many accounts it can make. 1 unless given.')
  maxUses?: number | null;

  @Optional(msg('Expires in days'), whole(1, 3650), 'How long it works. 7 unless given.')
  expiresInDays?: number | null;

  @Optional(msg('Makes admin'), flag, 'Whoever uses it is an administrator.')
  makesAdmin?: boolean | null;
}

@InputType({ description: 'A new API token.' })
export class CreateApiTokenInput {
  @Required(msg('Name'), text(checks.tokenName), 'What it is for.')
  name!: string;

  @Optional(msg('Read only'), flag, 'It can change nothing. False unless given.')
  readOnly?: boolean | null;

  @Optional(msg('Care only'), flag, "It can read, log care and sensors' readings, and change nothing else.")
  careOnly?: boolean | null;

  @Optional(msg('Collection id'), id, 'It knows only this collection, and acts on it unless told otherwise.')
  collectionId?: string | null;

  @Optional(msg('Expires in days'), whole(1, 3650), 'It works until it is revoked unless this is given.')
  expiresInDays?: number | null;
}

export class InviteCodeInput {
  @Required(msg('Code'), text(checks.inviteCode, normaliseInviteCode), 'From the link.')
  code!: string;
}
