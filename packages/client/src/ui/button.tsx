import type { ComponentProps } from "preact";

/** A painted button that submits no form. `class` is added to its own: `primary`, `danger`, `small` and so on. */
export function Button({
  class: more,
  ...props
}: Omit<ComponentProps<"button">, "class"> & { class?: string | false }) {
  return <button type="button" class={more ? `button ${more}` : "button"} {...props} />;
}
