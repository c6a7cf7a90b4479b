import { holdToDescription } from './described';

let clientsMade = 0;

/** Talks to a server as one person at one address. Every JSON answer under /api is held to the OpenAPI description. */
export class Client {
  /** Each client has its own address, so that one test's rate limits leave the next alone. */
  address = `10.0.${(++clientsMade >> 8) & 255}.${clientsMade & 255}`;

  constructor(
    readonly origin: string,
    public token?: string,
  ) {}

  fetch(path: string, init: RequestInit = {}) {
    const headers = { 'X-Forwarded-For': this.address, ...(this.token && { Authorization: `Bearer ${this.token}` }) };
    return fetch(this.origin + path, { redirect: 'manual', ...init, headers: { ...headers, ...init.headers } });
  }

  /** The same person, with more headers. */
  sending(headers: Record<string, string>) {
    const twin = new Client(this.origin, this.token);
    twin.fetch = (path, init = {}) => this.fetch(path, { ...init, headers: { ...init.headers, ...headers } });
    return twin;
  }

  /** Any REST answer: its status, headers and envelope. A Buffer or FormData is sent as it is, and anything else as JSON. */
  async call(method: string, path: string, body?: unknown) {
    const isRaw = body === undefined || body instanceof Uint8Array || body instanceof FormData;
    const answer = await this.fetch(`/api${path}`, {
      method,
      ...(isRaw ? { body } : { body: JSON.stringify(body), headers: { 'Content-Type': 'application/json' } }),
    });
    const envelope = JSON.parse(await answer.text());
    await holdToDescription(this.origin, method, path, answer.status, envelope);
    return { status: answer.status, headers: answer.headers, ...envelope };
  }

  /** The `data` of a REST call that must succeed. */
  async rest(method: string, path: string, body?: unknown) {
    const { success, status, error, data } = await this.call(method, path, body);
    if (!success) throw new Error(`${method} ${path} gave ${status}: ${error}`);
    return data;
  }

  /** Any GraphQL answer, with the code and message of its first error. */
  async ask(query: string, variables?: object) {
    const answer = await this.fetch('/graphql', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = JSON.parse(await answer.text());
    return { status: answer.status, data, errors, code: errors?.[0].extensions.code, message: errors?.[0].message };
  }

  /** The `data` of a GraphQL operation that must succeed. */
  async graphql(query: string, variables?: object) {
    const { data, code, message } = await this.ask(query, variables);
    if (code) throw new Error(`${code}: ${message}`);
    return data;
  }

  addPlant(fields: object = {}) {
    return this.rest('POST', '/plants', { displayName: 'A plant', ...fields });
  }

  addSource(fields: object = {}) {
    return this.rest('POST', '/sources', { name: 'A source', type: 'OTHER', ...fields });
  }

  /** The first result of a search of the catalogue. */
  async findVariety(query: string) {
    return (await this.rest('GET', `/plant-varieties/search?query=${encodeURIComponent(query)}`)).varieties[0];
  }
}

export const PASSWORD = 'correct horse battery';

export function newAccount(inviteCode: string, fields: object = {}) {
  const username = `user${Math.random().toString(36).slice(2, 12)}`;
  return { username, email: `${username}@example.org`, password: PASSWORD, inviteCode, ...fields };
}

/** Registers, and gives a client that is signed in and knows its `user`. */
export async function signUp(origin: string, inviteCode: string, fields: object = {}) {
  const client = new Client(origin);
  const { user, sessionToken } = await client.rest('POST', '/auth/register', newAccount(inviteCode, fields));
  return Object.assign(client, { token: sessionToken, user });
}

export type Gardener = Awaited<ReturnType<typeof signUp>>;
