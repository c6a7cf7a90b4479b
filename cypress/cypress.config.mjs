import { defineConfig } from 'cypress';

export default defineConfig({
  viewportWidth: 1280,
  viewportHeight: 800,
  defaultCommandTimeout: 10_000,
  e2e: { specPattern: 'cypress/e2e/*.cy.ts', supportFile: false },
});
