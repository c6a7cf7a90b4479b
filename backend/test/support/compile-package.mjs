import ts from 'typescript';

const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2023 };

/** Turns a package's ES module into CommonJS. ts-jest would apply the server's rule for class fields, which breaks jose. */
export default {
  /** @param {string} source */
  process: (source) => ({ code: ts.transpileModule(source, { compilerOptions, fileName: 'module.js' }).outputText }),
};
