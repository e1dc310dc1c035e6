// Copying between the two databases. One side is always an SQLite file, whose own schema says what there is to copy,
// so this serves every version of the schema.
import { createHash } from "node:crypto";
import { sql } from "kysely";
import type { Db } from "../tables.ts";

const PAGE_SIZE = 200;

export interface Table {
  name: string;
  columns: string[];
  key: string[];
}

type Row = Record<string, unknown>;

/** Those that others refer to come first. `migrations` is left out, since migrating fills it. */
export async function tablesOf(sqlite: Db): Promise<Table[]> {
  const { rows } = await sql<{ owner: string; name: string; pk: number }>`
    select t.name as owner, c.name, c.pk from sqlite_schema as t, pragma_table_info(t.name) as c
    where t.type = 'table' and t.name <> 'migrations' and t.name not like 'sqlite%'
    order by exists (select 1 from pragma_foreign_key_list(t.name)), t.name, c.pk`.execute(sqlite);
  const tables = new Map<string, Table>();
  for (const { owner, name, pk } of rows) {
    const table = tables.get(owner) ?? { name: owner, columns: [], key: [] };
    tables.set(owner, table);
    table.columns.push(name);
    if (pk > 0) table.key.push(name);
  }
  return [...tables.values()];
}

const list = (names: string[]) => sql.join(names.map((name) => sql.id(name)));

/** The drivers give bytes in different wrappers. */
const plain = (value: unknown) => (value instanceof ArrayBuffer ? Buffer.from(value) : value);

/** A table's rows in the order of its key, a page at a time, each as the values of `columns`. */
export async function* pagesOf(db: Db, { name, columns, key }: Table): AsyncGenerator<unknown[][]> {
  let after = sql``;
  for (;;) {
    const { rows } = await sql<Row>`
      select ${list(columns)} from ${sql.id(name)} ${after}
      order by ${list(key)} limit ${sql.lit(PAGE_SIZE)}`.execute(db);
    const last = rows.at(-1);
    if (!last) return;
    yield rows.map((row) => columns.map((column) => plain(row[column])));
    after = sql`where (${list(key)}) > (${sql.join(key.map((column) => last[column]))})`;
  }
}

async function digestOf(pages: AsyncIterable<unknown[][]>, each?: (page: unknown[][]) => Promise<unknown>) {
  const hash = createHash("sha256");
  for await (const page of pages) {
    await each?.(page);
    for (const value of page.flat()) hash.update(value instanceof Uint8Array ? value : JSON.stringify(value));
  }
  return hash.digest("hex");
}

/** Copies into empty tables, then reads every row back and compares. */
export async function copyTables(from: Db, to: Db, tables: Table[]): Promise<void> {
  for (const table of tables) {
    const insert = (page: unknown[][]) =>
      sql`insert into ${sql.id(table.name)} (${list(table.columns)})
        values ${sql.join(page.map((row) => sql`(${sql.join(row)})`))}`.execute(to);
    const sent = await digestOf(pagesOf(from, table), insert);
    if (sent !== (await digestOf(pagesOf(to, table))))
      throw new Error(`the table ${table.name} did not read back as it was written`);
  }
}
