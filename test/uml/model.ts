import ts from 'typescript';
import { readModel } from '../../scripts/uml/source/model.js';

const LIBRARY = {
  '/lib.d.ts': `
    interface Array<T> { [index: number]: T; push(item: T): number }
    interface ReadonlyArray<T> { readonly [index: number]: T }
    interface Promise<T> { then(next: (value: T) => void): void }
    interface Set<T> { add(item: T): void }
    interface ReadonlySet<T> { has(item: T): boolean }
    interface ReadonlyMap<K, V> { get(key: K): V }
    type Pick<T, K extends keyof T> = { [P in K]: T[P] };
    declare class Error {}`,
};

/** The model of some files under /src, compiled in memory. */
export function modelOf(sources) {
  const files = { ...LIBRARY, ...sources };
  const host = {
    getSourceFile: (name, version) => ts.createSourceFile(name, files[name], version),
    getDefaultLibFileName: () => '/lib.d.ts',
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    fileExists: (name) => name in files,
    readFile: (name) => files[name],
  };
  const options = { strict: true, types: [], module: ts.ModuleKind.Preserve };
  return readModel(ts.createProgram(Object.keys(files), options, host), '/src');
}
