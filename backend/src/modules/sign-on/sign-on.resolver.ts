import { Arg, Ctx, Mutation, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/context';
import { InputArg, OptionalArg } from '../../platform/graphql';
import { SignIn } from '../accounts/account.resolver';
import { signInWithLink } from './sign-in-link.service';
import { SignOnRegisterInput, SignOnReturnInput } from './sign-on.inputs';
import {
  finishLinking,
  finishSignOn,
  getCredentials,
  registerWithSignOn,
  startLinking,
  startSignOn,
  unlinkSignOn,
} from './sign-on.service';
import { Credentials, SignOnAttempt, SignOnOutcome } from './sign-on.types';

@Resolver()
export class SignOnResolver {
  @Query(() => Credentials, { description: 'How your own account signs in.' })
  credentials(@Ctx() ctx: Context): Promise<Credentials> {
    return getCredentials(ctx);
  }

  @Query(() => SignOnAttempt, { description: 'A new attempt to sign in through the provider. Nothing is stored.' })
  signOnAttempt(@Ctx() ctx: Context): Promise<SignOnAttempt> {
    return startSignOn(ctx);
  }

  @Mutation(() => SignOnOutcome, { description: 'Ends a `signOnAttempt`. It never matches an account by its email.' })
  finishSignOn(
    @Ctx() ctx: Context,
    @InputArg(() => SignOnReturnInput) input: SignOnReturnInput,
  ): Promise<SignOnOutcome> {
    return finishSignOn(ctx, input);
  }

  @Mutation(() => SignIn, { description: 'Makes an account for a newcomer from the provider, and signs in.' })
  registerWithSignOn(
    @Ctx() ctx: Context,
    @InputArg(() => SignOnRegisterInput) input: SignOnRegisterInput,
  ): Promise<SignIn> {
    return registerWithSignOn(ctx, input);
  }

  @Query(() => SignOnAttempt, { description: 'A new attempt to link your account to the provider. Nothing is stored.' })
  linkingAttempt(
    @Ctx() ctx: Context,
    @OptionalArg('password', () => String, 'Your password, if you have one.') password?: string,
  ): Promise<SignOnAttempt> {
    return startLinking(ctx, { password });
  }

  @Mutation(() => Boolean, { description: 'Ends a `linkingAttempt`. The link takes the place of any earlier one.' })
  async finishLinking(
    @Ctx() ctx: Context,
    @InputArg(() => SignOnReturnInput) input: SignOnReturnInput,
  ): Promise<boolean> {
    await finishLinking(ctx, input);
    return true;
  }

  @Mutation(() => Boolean, { description: "Ends your account's link to the provider, if it has a password." })
  async unlinkSignOn(@Ctx() ctx: Context): Promise<boolean> {
    await unlinkSignOn(ctx);
    return true;
  }

  @Mutation(() => SignIn, { description: 'Signs in with a link from `sprigbook sign-in-link`.' })
  signInWithLink(
    @Ctx() ctx: Context,
    @Arg('token', { description: 'What follows `#token=` in the link.' }) token: string,
  ): Promise<SignIn> {
    return signInWithLink(ctx, { token });
  }
}
