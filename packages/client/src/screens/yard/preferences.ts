import { nanoid } from "nanoid";
import { fieldsOf } from "../../platform/stored.ts";
import { useServices } from "../../ui/services.ts";

function readPreferences(found: unknown) {
  const { name, secret, hints } = fieldsOf(found);
  return {
    name: typeof name === "string" ? name : "",
    /** Lets this browser take its name back while the server still holds an old socket. */
    secret: typeof secret === "string" && secret.length <= 64 ? secret : nanoid(),
    hints: hints !== false,
  };
}

export const usePreferences = () => useServices().stored("yard", 1, readPreferences);
