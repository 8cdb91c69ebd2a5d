// The ways in and out of the history that lie beside its Export and Import buttons.

import type { ExportFile } from "../types";

export function Exported({ file }: { file: ExportFile }) {
  return (
    <section class="transfer" aria-label="The export">
      <div role="status">
        {file.warning !== null && <p class="notice unsaved">{file.warning}</p>}
        <p>The file is {file.name}.</p>
      </div>
    </section>
  );
}
