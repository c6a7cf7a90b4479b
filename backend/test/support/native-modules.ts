// A test and the server must share the first two. Jest cannot require the others, which are ES modules.
for (const name of ['argon2', 'graphql', 'get-port', 'jose', 'openid-client']) {
  jest.doMock(name, () => Reflect.get(globalThis, 'requireNatively')(name));
}
