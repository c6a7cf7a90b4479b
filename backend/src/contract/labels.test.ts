import fc from 'fast-check';
import { fileNameOf } from './file-name';
import { isLocalAddress } from './labels';

test.each([
  ['http://localhost:4000', true],
  ['https://garden.localhost', true],
  ['http://127.0.0.2', true],
  ['http://[::1]:4000', true],
  ['http://0.0.0.0:4000', true],
  ['http://192.168.1.20:4000', false],
  ['https://localhost.example.org', false],
])('whether %s is out of reach of a phone: %s', (url, isLocal) => {
  expect(isLocalAddress(url)).toBe(isLocal);
});

test.each([
  ["Tomato 'Brandywine'", "Tomato 'Brandywine'.png"],
  ['../../etc/passwd', 'etc passwd.png'],
  ['a"\r\nSet-Cookie: b', 'a Set-Cookie b.png'],
  ['rose\u202egnp.exe', 'rose gnp.exe.png'],
  ['NUL', '_NUL.png'],
  ['...', 'unnamed.png'],
  ['牡丹', '牡丹.png'],
])('%j is saved as %j', (name, fileName) => {
  expect(fileNameOf(name, 'png')).toBe(fileName);
});

test('any name gives a file name that fits and names no folder', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 255, size: 'max' }), (name) => {
      expect(fileNameOf(name, 'svg')).toMatch(/^[^./\\][^/\\\p{C}]*\.svg$/u);
      expect(Buffer.byteLength(fileNameOf(name, 'svg'))).toBeLessThanOrEqual(255);
    }),
    { seed: 18 },
  );
});
