import { useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session";
import type { Field } from "../types";

interface Props {
  field: Field;
  line: number;
  id: string;
}

/**
 * Whether Back is being pressed. That takes the focus from a field, but must not commit its text.
 */
const isLeaving = () => document.querySelector("header :active") !== null;

/**
 * A one-line field. While the player types, its text is newer than the engine's, and must not be
 * overwritten.
 */
function TextField({ field: { value, isTyping, refusal }, line, id }: Props) {
  const session = useSession();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && !(isTyping && input.current === document.activeElement))
      input.current.value = value;
  }, [value, isTyping]);
  useLayoutEffect(() => {
    if (refusal !== null) input.current?.closest("li")?.scrollIntoView({ block: "center" });
  }, [refusal]);
  return (
    <input
      ref={input}
      id={id}
      class={isTyping ? "typing" : ""}
      autocomplete="off"
      autocapitalize="none"
      spellcheck={false}
      aria-invalid={refusal !== null}
      aria-describedby={`${id}-refusal`}
      onInput={(event) => session.input({ command: { type: [line, event.currentTarget.value] } })}
      onChange={() => isLeaving() || session.input({ command: "commit" })}
    />
  );
}

function TextArea({ field: { value, refusal }, line, id }: Props) {
  const session = useSession();
  return (
    <textarea
      id={id}
      class="typing"
      rows={9}
      defaultValue={value}
      autocapitalize="none"
      spellcheck={false}
      aria-invalid={refusal !== null}
      aria-describedby={`${id}-refusal`}
      onInput={(event) => session.input({ command: { type: [line, event.currentTarget.value] } })}
    />
  );
}

function SelectField({ field: { value, options }, line, id }: Props) {
  const session = useSession();
  return (
    <select
      id={id}
      value={value}
      onChange={(event) => session.input({ command: { set: [line, event.currentTarget.value] } })}
    >
      {options?.map((option) => (
        // Without a value of its own, an option would send its translated text.
        <option key={option} value={option}>
          {option}
        </option>
      ))}
    </select>
  );
}

export function Form({ fields }: { fields: Field[] }) {
  return (
    <ul class="list">
      {fields.map((field, line) => {
        const id = `field-${line}`;
        const Value = field.options ? SelectField : field.isLong ? TextArea : TextField;
        return (
          <li key={id} class={field.options ? "entry setting" : "entry setting typed"}>
            <span>
              <label for={id}>{field.label}</label> <span class="quiet">{field.about}</span>
            </span>
            <Value field={field} line={line} id={id} />
            <div id={`${id}-refusal`} class="refusal" aria-live="polite">
              {field.refusal !== null && <p class="note bad">{field.refusal}</p>}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
