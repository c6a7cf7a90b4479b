import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { lazyNamed } from '../lib/lazyNamed';
import { paths } from '../lib/paths';
import { RequireSignedOut, RequireSignIn, WithClient } from './guards';
import { AuthLayout } from './layouts/AuthLayout';

const LoginPage = lazyNamed('LoginPage', () => import('../pages/LoginPage'), 'sign-in');
const RegisterPage = lazyNamed('RegisterPage', () => import('../pages/RegisterPage'));
const ResetPasswordPage = lazyNamed('ResetPasswordPage', () => import('../pages/ResetPasswordPage'));
const SignOnPage = lazyNamed('SignOnPage', () => import('../pages/SignOnPage'));
const JoinPage = lazyNamed('JoinPage', () => import('../pages/JoinPage'));
const GraphiqlPage = lazyNamed('GraphiqlPage', () => import('../pages/GraphiqlPage'));

/** The screens that need no session. The rest are in `SignedInRoutes`. */
export function AppRoutes(): ReactElement {
  return (
    <Routes>
      <Route element={<AuthLayout />}>
        <Route element={<WithClient />}>
          <Route path={paths.resetPassword} element={<ResetPasswordPage />} />
          <Route path={paths.signOn} element={<SignOnPage />} />
          <Route path={paths.join(':code')} element={<JoinPage />} />
        </Route>
      </Route>

      <Route element={<RequireSignedOut />}>
        <Route element={<AuthLayout />}>
          <Route path={paths.login} element={<LoginPage />} />
          <Route element={<WithClient />}>
            <Route path={paths.register} element={<RegisterPage />} />
          </Route>
        </Route>
      </Route>

      <Route path={paths.graphiql} element={<GraphiqlPage />} />
      <Route path="*" element={<RequireSignIn />} />
    </Routes>
  );
}
