import { jsonSchemaText, SCHEMAS } from "../src/cli/schema.ts";
import { writeAtomic } from "../src/system/files/atomic.ts";

for (const name of Object.keys(SCHEMAS)) {
  writeAtomic(`schemas/${name}.schema.json`, jsonSchemaText(name));
}
