// The words by which both the Playwright and the Cypress tests find things.

export const TOKEN_KEY = 'sessionToken';

export const FIELD = {
  inviteCode: 'Invite code',
  username: 'Username',
  email: 'Email',
  password: 'Password',
  confirmPassword: 'Confirm password',
  displayName: 'Display name',
  notes: 'Notes',
  name: 'Name',
  description: 'Description',
  atLeast: 'At least',
} as const;

export const BUTTON = {
  signIn: 'Sign in',
  signUp: 'Create account',
  logout: 'Logout',
  addPlant: 'Add Plant',
  createPlant: 'Create Plant',
  newBadge: 'New badge',
  createBadge: 'Create badge',
} as const;
