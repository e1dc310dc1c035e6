import Table, { type HorizontalAlignment } from "cli-table3";

const EDGES =
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid";
const PLAIN = {
  chars: { ...Object.fromEntries(EDGES.split(" ").map((edge) => [edge, ""])), middle: "  " },
  style: { "padding-left": 0, "padding-right": 0, border: [] },
};

/** Columns two spaces apart, with no borders. Those that `colAligns` leaves out are aligned left. */
export function textTable(rows: readonly string[][], colAligns: HorizontalAlignment[] = []): string {
  const table = new Table({ ...PLAIN, colAligns });
  // The library spans the missing cells of a short row over the rows beneath, so they are filled in.
  const length = Math.max(...rows.map((row) => row.length));
  table.push(...rows.map((row) => Array.from({ length }, (_, column) => row[column] ?? "")));
  return table.toString().replace(/ +$/gm, "");
}
