import { type Static, Type } from '@sinclair/typebox';
import { Exactly, Instant, MessageJson, Nullable, type Route, route } from '../../platform/http/route';
import { EmailInput, LoginInput, RegisterInput, ResetPasswordInput } from './account.inputs';
import { requestPasswordReset, resetPassword } from './password-reset.service';
import { getProfile } from './profile.service';
import { register } from './registration.service';
import { login, logout, type SignedIn } from './session.service';
import type { User } from './user.entity';

const UserJson = Exactly(
  {
    id: Type.String(),
    name: Nullable(Type.String()),
    email: Type.String(),
    username: Type.String(),
    isAdmin: Type.Boolean(),
    timeZone: Type.String(),
    createdAt: Instant,
  },
  'User',
);

const SignInJson = Exactly({ user: UserJson, sessionToken: Type.String() }, 'SignIn');

function userJson({ id, name, email, username, isAdmin, timeZone, createdAt }: User): Static<typeof UserJson> {
  return { id, name, email, username, isAdmin, timeZone, createdAt: createdAt.toISOString() };
}

function signInJson({ user, sessionToken }: SignedIn): Static<typeof SignInJson> {
  return { user: userJson(user), sessionToken };
}

export const accountRoutes: Route[] = [
  route({
    method: 'post',
    path: '/auth/login',
    summary: 'Sign in',
    anonymous: true,
    body: LoginInput,
    answer: SignInJson,
    handle: async (ctx, { body }) => signInJson(await login(ctx, body)),
  }),
  route({
    method: 'post',
    path: '/auth/register',
    summary: 'Make an account with an invite',
    anonymous: true,
    body: RegisterInput,
    status: 201,
    answer: SignInJson,
    handle: async (ctx, { body }) => signInJson(await register(ctx, body)),
  }),
  route({
    method: 'get',
    path: '/auth/me',
    summary: 'Who is signed in',
    answer: UserJson,
    handle: async (ctx) => userJson(await getProfile(ctx)),
  }),
  route({
    method: 'post',
    path: '/auth/logout',
    summary: 'End this session',
    answer: MessageJson,
    handle: async (ctx) => {
      await logout(ctx);
      return { message: 'Logged out' };
    },
  }),
  route({
    method: 'post',
    path: '/auth/request-password-reset',
    summary: 'Mail a reset link',
    anonymous: true,
    body: EmailInput,
    answer: MessageJson,
    handle: async (ctx, { body }) => {
      await requestPasswordReset(ctx, body);
      return { message: "If an account with that email exists, we've sent you a password reset link." };
    },
  }),
  route({
    method: 'post',
    path: '/auth/reset-password',
    summary: 'Set a new password with a reset link',
    anonymous: true,
    body: ResetPasswordInput,
    answer: MessageJson,
    handle: async (ctx, { body }) => {
      await resetPassword(ctx, body);
      return { message: 'Password changed. Sign in with the new one' };
    },
  }),
];
