import { Arg, Ctx, FieldResolver, ID, Mutation, ObjectType, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/context';
import { IdArg, InputArg, OptionalArg, Shown } from '../../platform/graphql';
import {
  ChangePasswordInput,
  LoginInput,
  RegisterInput,
  ResetPasswordInput,
  UpdateProfileInput,
} from './account.inputs';
import { requestPasswordReset, resetPassword } from './password-reset.service';
import { changePassword, deleteAccount, getProfile, updateProfile } from './profile.service';
import { register } from './registration.service';
import { Session } from './session.entity';
import { endSession, listSessions, login, logout, type SignedIn } from './session.service';
import { User } from './user.entity';

@ObjectType({ description: 'A new session.' })
export class SignIn implements SignedIn {
  @Shown(() => User, 'Who is signed in.')
  user!: User;

  @Shown(() => String, 'Send it as `Authorization: Bearer …`.')
  sessionToken!: string;
}

@Resolver(() => Session)
export class AccountResolver {
  @Query(() => User, { description: 'Who is asking.' })
  me(@Ctx() ctx: Context): Promise<User> {
    return getProfile(ctx);
  }

  @Query(() => [Session], { description: 'Where you are signed in, newest first.' })
  sessions(@Ctx() ctx: Context): Promise<Session[]> {
    return listSessions(ctx);
  }

  @FieldResolver(() => Boolean, { description: 'It is the session that is asking.' })
  isCurrent(@Ctx() ctx: Context, @Root() session: Session): boolean {
    return session.id === ctx.viewer?.sessionId;
  }

  @Mutation(() => SignIn, { description: 'Signs in. A wrong email or password gives `INVALID_CREDENTIALS`.' })
  login(@Ctx() ctx: Context, @InputArg(() => LoginInput) input: LoginInput): Promise<SignIn> {
    return login(ctx, input);
  }

  @Mutation(() => SignIn, { description: 'Makes an account with an invite, and signs in.' })
  register(@Ctx() ctx: Context, @InputArg(() => RegisterInput) input: RegisterInput): Promise<SignIn> {
    return register(ctx, input);
  }

  @Mutation(() => Boolean, { description: 'Ends this session.' })
  async logout(@Ctx() ctx: Context): Promise<boolean> {
    await logout(ctx);
    return true;
  }

  @Mutation(() => ID, { description: 'Ends one of your sessions.' })
  endSession(@Ctx() ctx: Context, @IdArg('The session.') id: string): Promise<string> {
    return endSession(ctx, id);
  }

  @Mutation(() => Boolean, { description: 'Mails a reset link if the account exists. The answer is always true.' })
  async requestPasswordReset(
    @Ctx() ctx: Context,
    @Arg('email', { description: 'The address of the account.' }) email: string,
  ): Promise<boolean> {
    await requestPasswordReset(ctx, { email });
    return true;
  }

  @Mutation(() => Boolean, { description: 'Sets a new password with a reset link, and ends all sessions.' })
  async resetPassword(
    @Ctx() ctx: Context,
    @InputArg(() => ResetPasswordInput) input: ResetPasswordInput,
  ): Promise<boolean> {
    await resetPassword(ctx, input);
    return true;
  }

  @Mutation(() => User, { description: 'Changes your name, email or time zone.' })
  updateProfile(@Ctx() ctx: Context, @InputArg(() => UpdateProfileInput) input: UpdateProfileInput): Promise<User> {
    return updateProfile(ctx, input);
  }

  @Mutation(() => Boolean, { description: 'Changes your password, and ends your other sessions.' })
  async changePassword(
    @Ctx() ctx: Context,
    @InputArg(() => ChangePasswordInput) input: ChangePasswordInput,
  ): Promise<boolean> {
    await changePassword(ctx, input);
    return true;
  }

  @Mutation(() => ID, { description: 'Deletes your account, and each collection that has no other member.' })
  deleteAccount(
    @Ctx() ctx: Context,
    @OptionalArg('password', () => String, 'Your password. If you have none, sign in first.') password?: string,
  ): Promise<string> {
    return deleteAccount(ctx, { password });
  }
}
