import { LANE } from "@hedgerow/shared/bots";
import { readName } from "@hedgerow/shared/text";
import { z } from "zod";

const name = z.string({ error: "A name must be text." }).transform((typed, context) => {
  const read = readName(typed);
  if ("name" in read) return read.name;
  context.addIssue(read.refusal);
  return z.NEVER;
});

const secret = (what: string) => {
  const error = `${what} must be 16 to 64 letters, digits, hyphens or underscores.`;
  return z.string({ error }).regex(/^[\w-]{16,64}$/, error);
};

/** What a client may say as it creates or joins a room. Keys that a later version may add are ignored. */
export const duelOptions = z.object({
  name: name.default(""),
  neighbour: z.enum(LANE, { error: `No such neighbour: choose ${LANE.join(", ")}.` }).optional(),
  listed: z.boolean({ error: "`listed` must be true or false." }).default(false),
  watch: z.boolean({ error: "`watch` must be true or false." }).default(false),
  newcomer: z.boolean({ error: "`newcomer` must be true or false." }).optional(),
  key: secret("`key`").optional(),
  identity: secret("`identity`").optional(),
  protocol: z.number({ error: "`protocol` must be a number." }).optional(),
});

export type DuelOptions = z.output<typeof duelOptions>;
