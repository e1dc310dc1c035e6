// After changing a field: npx tsx test/yard/write-schemas.ts && npx biome format --write content
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { jsonSchemas } from "@hedgerow/shared/yard";
import { stockDir } from "../../testkit/yard-engine.ts";

for (const [name, schema] of Object.entries(jsonSchemas())) {
  writeFileSync(join(stockDir, name), JSON.stringify(schema, null, 2));
}
