// Ways to move games where a page cannot download or pick a file, as in a messenger's own browser.

import { useState } from "preact/hooks";
import { canShareFile, copy, shareFile } from "../errands";
import { useSession } from "../session";
import type { ExportFile } from "../types";

/** No browser tells a page that its download has failed, so the other ways are always offered. */
export function Exported({ file }: { file: ExportFile }) {
  const [outcome, setOutcome] = useState<"notShared" | "copied" | "notCopied">();
  const share = async () => setOutcome((await shareFile(file)) ? undefined : "notShared");
  const copyText = async () => setOutcome((await copy(file.text)) ? "copied" : "notCopied");
  return (
    <section class="transfer" aria-label="Exported games">
      <div role="status">
        {file.warning !== null && <p class="notice unsaved">{file.warning}</p>}
        <p>Look for {file.name} in your downloads. If it is not there, take it another way:</p>
        {outcome === "notShared" && <p>This browser did not share the file. Copy it as text.</p>}
        {outcome === "copied" && <p>Copied. Keep the text, or paste it under “Import a text”.</p>}
        {outcome === "notCopied" && (
          <p>This browser did not copy it. Copy all of the text below.</p>
        )}
      </div>
      <div class="actions">
        {canShareFile() && <button onClick={() => void share()}>Share the file</button>}
        <button onClick={() => void copyText()}>Copy as text</button>
      </div>
      {outcome === "notCopied" && (
        <textarea
          aria-label="The text of the export"
          readOnly
          rows={5}
          value={file.text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
    </section>
  );
}

export function TextImport() {
  const session = useSession();
  const [text, setText] = useState("");
  return (
    <details>
      <summary>Import a text</summary>
      <div class="transfer">
        <textarea
          aria-label="The text to import"
          rows={5}
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <div class="actions">
          <button onClick={() => void session.import(new Blob([text]))}>Add these games</button>
        </div>
      </div>
    </details>
  );
}
