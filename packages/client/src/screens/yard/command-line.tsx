import { fold, YARD_LIMITS } from "@hedgerow/shared/yard";
import { useEffect, useRef, useState } from "preact/hooks";
import { isForInputMethod } from "../../input/keyboard.ts";
import { useDocumentEvent } from "../../ui/hooks.ts";
import { complete, suggestions, withWord } from "./completion.ts";
import type { YardConnection } from "./yard-connection.ts";

const HISTORY = 100;
const SHOWN = 6;

/** For a button's mousedown: a click then leaves the caret, and a phone's keyboard, where they were. */
export const keepFocus = (event: Event): void => event.preventDefault();

export function CommandLine({ yard }: { yard: YardConnection }) {
  const field = useRef<HTMLInputElement>(null);
  const [line, setLine] = useState("");
  /** `back` counts lines up from the draft, which is kept while older ones are looked at. */
  const history = useRef({ lines: [] as string[], back: 0, draft: "" }).current;
  const status = yard.latest.value?.status;
  const names = yard.roster.value.map(({ name }) => name).filter((name) => name !== status?.name);
  const wordsFor = (text: string) => suggestions(text, yard.moves.value, names);
  const isWhole = yard.moves.value.some(({ aliases }) => aliases.includes(fold(line)) && !line.endsWith(" "));
  const offered = history.back === 0 && !isWhole ? wordsFor(line).slice(0, SHOWN) : [];

  useEffect(() => {
    // On a phone, focus would raise the keyboard over the buttons.
    if (matchMedia("(pointer: fine)").matches) field.current?.focus();
  }, []);
  useDocumentEvent("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey) field.current?.focus();
  });

  // The field itself holds the line, so that a render in mid-word can never lose a key.
  function write(text: string): void {
    if (field.current) field.current.value = text;
    setLine(text);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const text = field.current?.value.trim() ?? "";
    if (text === "" || !yard.send(text)) return;
    history.lines = [...history.lines.filter((old) => old !== text), text].slice(-HISTORY);
    history.back = 0;
    write("");
  }

  function recall(text: string, step: number): string {
    if (history.back === 0) history.draft = text;
    history.back = Math.max(0, Math.min(history.lines.length, history.back + step));
    return history.lines[history.lines.length - history.back] ?? history.draft;
  }

  function lineAfter({ key, shiftKey }: KeyboardEvent, text: string): string | undefined {
    if (key === "ArrowUp" || key === "ArrowDown") return recall(text, key === "ArrowUp" ? 1 : -1);
    // With nothing to complete, Tab moves on as it does anywhere else.
    if (key === "Tab" && !shiftKey) return complete(text, wordsFor(text));
    // In mid-fight even a question about leaving would be in the way.
    if (key === "Escape" && (text !== "" || status?.mode === "combat")) return "";
    return undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = isForInputMethod(event) ? undefined : lineAfter(event, field.current?.value ?? "");
    if (next === undefined) return;
    event.preventDefault();
    write(next);
  }

  return (
    <form class="yard-command" onSubmit={submit}>
      <div class="yard-suggestions">
        {offered.map((word) => (
          <button
            key={word}
            type="button"
            tabIndex={-1}
            onMouseDown={keepFocus}
            onClick={() => write(withWord(line, word))}
          >
            {word}
          </button>
        ))}
      </div>
      <input
        ref={field}
        class="field"
        type="text"
        aria-label="Command"
        aria-describedby="yard-keys"
        placeholder="Type a move, or help"
        maxLength={YARD_LIMITS.lineLength}
        autocomplete="off"
        autocapitalize="off"
        autoCorrect="off"
        spellcheck={false}
        enterkeyhint="send"
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          history.back = 0;
          setLine(currentTarget.value);
        }}
      />
      <button class="button primary" type="submit" onMouseDown={keepFocus}>
        Send
      </button>
      <span id="yard-keys" hidden>
        Up and Down recall earlier lines. Tab completes a word.
      </span>
    </form>
  );
}
