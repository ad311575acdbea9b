import ts from 'typescript';
import { fromRoot } from '../../paths.js';
import { UmlError } from '../uml-error.js';
import { readModel } from './model.js';

/** The model of `src/`, compiled with the project's own options. */
export function readProject() {
  const { config } = ts.readConfigFile(fromRoot('tsconfig.json'), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot(''));
  const program = ts.createProgram(fileNames, options);
  const [fault] = program.getSyntacticDiagnostics();
  if (fault) {
    const reason = ts.flattenDiagnosticMessageText(fault.messageText, ' ');
    throw new UmlError(`Cannot read ${fault.file.fileName}: ${reason}`);
  }
  // The compiler writes every path with forward slashes.
  return readModel(program, fromRoot('src').replaceAll('\\', '/'));
}
