import { type Account, invite, newAccount } from '../../frontend/e2e/support/accounts.mjs';
import { TOKEN_KEY } from '../../frontend/e2e/support/selectors';

function server(): Cypress.Chainable<{ url: string; adminToken: string }> {
  return cy
    .env<{ adminToken: string }>(['adminToken'])
    .then(({ adminToken }) => ({ url: Cypress.config('baseUrl') ?? '', adminToken }));
}

export const inviteLink = (): Cypress.Chainable<string> => server().then((running) => invite(running));

export const account = (input?: { makesAdmin: boolean }): Cypress.Chainable<Account> =>
  server().then((running) => newAccount(running, input));

export function visitAs(token: string, path: string): void {
  cy.visit(path, { onBeforeLoad: ({ localStorage }) => localStorage.setItem(TOKEN_KEY, token) });
}

/** Allows for the asterisk of a required field. */
const exactly = (text: string): RegExp => new RegExp(`^${Cypress._.escapeRegExp(text)}\\s*\\*?$`);

export function fill(label: string, text: string): void {
  cy.contains('label', exactly(label))
    .invoke('attr', 'for')
    .then((id) => cy.get(`[id="${id}"]`).type(`{selectAll}${text}`));
}

export function press(name: string): void {
  cy.contains('button', exactly(name)).click();
}

export function expectPath(path: string): void {
  cy.location('pathname').should('equal', path);
}
