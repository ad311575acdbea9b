import type { Model } from '../source/model.js';
import { withoutImplied } from '../source/relations.js';
import { box } from './box.js';
import { folderOf, type Area } from './classes.js';
import { draw } from './graphviz.js';

/** Each folder with its types, and which folder imports which. */
export function overviewSheet(areas: readonly Area[], { files }: Model): string {
  const packages = areas.flatMap(({ folder, types }) => {
    const list = [{ text: types.map(({ name }) => name).join(', ') }];
    const label = box(`«package»<br/><b>${folder}</b>`, '#e8e2f8', [list], 48);
    return folder ? `"${folder}" [label=${label}]` : [];
  });
  const isDrawn = (folder: string): boolean => areas.some((area) => area.folder === folder);
  const imports = files
    .flatMap(({ path, imports }) =>
      imports.map((to) => ({ from: folderOf(path), to: folderOf(to) })),
    )
    .filter(({ from, to }) => from !== to && isDrawn(from) && isDrawn(to));
  const lines = withoutImplied(imports).map(
    ({ from, to }) => `"${from}" -> "${to}" [style=dashed]`,
  );
  return draw('The folders and their imports', [...packages, ...lines]);
}
