// Nothing is called here: the rule is a function of addresses.
import fc from 'fast-check';
import { mayCall } from './private-hosts';

test.each([
  ...['127.0.0.1', '0.0.0.0', '10.1.2.3', '172.31.0.1', '192.168.1.20', '169.254.1.1', '100.64.0.1', '224.0.0.1'],
  ...[
    '::1',
    '::',
    'fe80::1',
    'fd00::1',
    '::ffff:10.0.0.1',
    '::7f00:1',
    '64:ff9b::a00:1',
    '2002:a00:1::',
    '255.255.255.255',
  ],
])('%s is refused unless it is named', (address) => {
  expect(mayCall(['other.lan', '172.16.0.0/16', 'fd11::/16'], 'nas.lan', address)).toBe(false);
  expect(mayCall(['nas.lan'], 'NAS.lan', address)).toBe(true);
  expect(mayCall([address], 'nas.lan', address)).toBe(true);
});

test('a public address needs no naming', () => {
  for (const address of ['93.184.215.14', '172.32.0.1', '2606:2800::1']) expect(mayCall([], 'any', address)).toBe(true);
});

test('a subnet allows just its own addresses, however they are written', () => {
  fc.assert(
    fc.property(fc.nat(255), fc.nat(255), fc.constantFrom('', '::ffff:'), (third, fourth, prefix) => {
      expect(mayCall(['192.168.0.0/17'], 'any', `${prefix}192.168.${third}.${fourth}`)).toBe(third < 128);
    }),
    { seed: 19 },
  );
});
