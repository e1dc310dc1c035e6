import { nanoid } from "nanoid";
import { fieldsOf, stored } from "../../platform/stored.ts";

export const preferences = stored("yard", 1, (found) => {
  const { name, secret, hints } = fieldsOf(found);
  return {
    name: typeof name === "string" ? name : "",
    /** Lets this browser take its name back while the server still holds an old socket. */
    secret: typeof secret === "string" && secret.length <= 64 ? secret : nanoid(),
    hints: hints !== false,
  };
});
