// Shared by the Playwright and Cypress tests, so it uses nothing but fetch.

export const PASSWORD = 'Compost-heap-2024';

/**
 * @typedef {<Data = ReturnType<typeof JSON.parse>>(query: string, variables?: object) => Promise<Data>} Graphql
 *
 * @typedef {object} Account
 * @property {string} id
 * @property {string} username
 * @property {string} email
 * @property {string} password
 * @property {string} token
 * @property {Graphql} graphql Calls the API as this account, and throws on any error.
 */

/**
 * @param {string} url
 * @param {string} [token]
 * @returns {Graphql}
 */
export function graphqlAt(url, token) {
  return async (query, variables) => {
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    if (errors) throw new Error(`${JSON.stringify(errors)} in answer to ${query}`);
    return data;
  };
}

/**
 * A name that no other test on the same server has used.
 * @param {string} prefix
 * @returns {string}
 */
export const unique = (prefix) =>
  prefix + Array.from({ length: 8 }, () => String.fromCharCode(97 + Math.floor(Math.random() * 26))).join('');

/**
 * @param {string} url
 * @param {string} inviteUrl
 * @returns {Promise<Account>}
 */
export async function register(url, inviteUrl) {
  const username = unique('gardener-');
  const credentials = { username, email: `${username}@example.com`, password: PASSWORD };
  /** @type {{ register: { sessionToken: string, user: { id: string } } }} */
  const { register } = await graphqlAt(url)(
    'mutation ($input: RegisterInput!) { register(input: $input) { sessionToken user { id } } }',
    { input: { ...credentials, inviteCode: new URL(inviteUrl).searchParams.get('inviteCode') } },
  );
  const token = register.sessionToken;
  return { ...credentials, id: register.user.id, token, graphql: graphqlAt(url, token) };
}

/**
 * @param {{ url: string, adminToken: string }} server
 * @param {{ makesAdmin?: boolean }} [input]
 * @returns {Promise<string>} The invite's link.
 */
export async function invite({ url, adminToken }, input = {}) {
  /** @type {{ createInvite: { url: string } }} */
  const { createInvite } = await graphqlAt(url, adminToken)(
    'mutation ($input: CreateInviteInput) { createInvite(input: $input) { url } }',
    { input },
  );
  return createInvite.url;
}

/**
 * @param {{ url: string, adminToken: string }} server
 * @param {{ makesAdmin?: boolean }} [input]
 * @returns {Promise<Account>}
 */
export async function newAccount(server, input) {
  return register(server.url, await invite(server, input));
}

/**
 * @param {Account} account
 * @param {{ displayName: string } & Record<string, unknown>} input
 * @returns {Promise<{ id: string, qrCodeId: string }>}
 */
export async function addPlant(account, input) {
  /** @type {{ createPlant: { id: string, qrCodeId: string } }} */
  const { createPlant } = await account.graphql(
    'mutation ($input: CreatePlantInput!) { createPlant(input: $input) { id qrCodeId } }',
    { input },
  );
  return createPlant;
}
