// These need ES modules that use `import.meta`, which Jest can neither require nor compile. Node loads the real ones.
for (const name of ['fontkit', 'pdfkit']) jest.doMock(name, () => Reflect.get(globalThis, 'requireNatively')(name));

// Its inner loops read globals, which is many times slower inside the sandbox.
jest.doMock('qrcode', () => Reflect.get(globalThis, 'requireNatively')('qrcode'));
