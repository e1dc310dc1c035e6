import { useRef, useState } from "preact/hooks";
import { Button } from "./button.tsx";

/** A link to hand on. It claims to have copied only what the browser says that it copied. */
export function CopyLink({ url, label, first }: { url: string; label: string; first?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ url: "", words: "" });

  async function copy() {
    let words = "Copied.";
    try {
      await navigator.clipboard.writeText(url);
    } catch {
      // A page on plain HTTP has no `clipboard`, but may still copy what is selected.
      field.current?.focus();
      field.current?.select();
      if (!document.execCommand("copy"))
        words = "This browser would not copy it. It is selected: copy it by hand.";
    }
    setOutcome({ url, words });
  }

  // Closing the share sheet rejects, and needs no remark.
  const share = () => navigator.share({ title: "Hedgerow Assizes", url }).catch(() => {});

  return (
    <div class="copy-link">
      <div class="row">
        <input
          ref={field}
          class="field"
          readOnly
          value={url}
          aria-label={label}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button class={first && "primary"} onClick={copy} data-first={first || undefined}>
          Copy link
        </Button>
        {"share" in navigator && <Button onClick={share}>Share</Button>}
      </div>
      <p class="fine" role="status">
        {outcome.url === url && outcome.words}
      </p>
    </div>
  );
}
