import { addPlant, PASSWORD, unique } from '../../frontend/e2e/support/accounts.mjs';
import { BUTTON, FIELD } from '../../frontend/e2e/support/selectors';
import { account, expectPath, fill, inviteLink, press, visitAs } from '../support/steps';

describe('Sprigbook', () => {
  it('signs up from an invite link and logs out', () => {
    const username = unique('fern');
    inviteLink().then((link) => cy.visit(link));
    fill(FIELD.username, username);
    fill(FIELD.email, `${username}@example.com`);
    fill(FIELD.password, PASSWORD);
    fill(FIELD.confirmPassword, PASSWORD);
    press(BUTTON.signUp);
    expectPath('/dashboard');

    cy.get(`button[aria-label="${BUTTON.logout}"]`).click();
    expectPath('/login');
  });

  it('remembers a deep link past a stale token', () => {
    visitAs('stale', '/badges');
    expectPath('/login');
    account().then(({ email, password }) => {
      fill(FIELD.email, email);
      fill(FIELD.password, password);
    });
    press(BUTTON.signIn);
    expectPath('/badges');
  });

  it('adds a plant, whose public page keeps its notes private', () => {
    account().then((gardener) => {
      visitAs(gardener.token, '/dashboard');
      press(BUTTON.addPlant);
      fill(FIELD.displayName, 'Hall fern');
      fill(FIELD.notes, 'Spare key under the pot');
      press(BUTTON.createPlant);
      cy.contains('h1', 'Hall fern');

      cy.clearLocalStorage();
      cy.then(() =>
        gardener.graphql<{ plants: { items: [{ publicUrl: string }] } }>('{ plants { items { publicUrl } } }'),
      ).then(({ plants }) => cy.visit(plants.items[0].publicUrl));
    });
    cy.contains('Hall fern');
    cy.contains('Spare key').should('not.exist');
  });

  it('lets an administrator make a badge that a gardener then earns', () => {
    const name = unique('Pair ');
    account({ makesAdmin: true }).then(({ token }) => visitAs(token, '/admin/badges'));
    press(BUTTON.newBadge);
    fill(FIELD.name, name);
    fill(FIELD.description, 'Two plants');
    fill(FIELD.atLeast, '2');
    press(BUTTON.createBadge);
    cy.contains('Badge created');

    account().then((gardener) => {
      cy.then(() => Promise.all(['Sage', 'Thyme'].map((displayName) => addPlant(gardener, { displayName }))));
      visitAs(gardener.token, '/badges');
    });
    cy.contains('section', 'Earned').should('contain', name);
  });
});
