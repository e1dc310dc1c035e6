import { z } from "zod";
import { fold } from "../text.ts";

const WORD = /^[^\s/]{1,24}$/u;
const NOT_A_WORD = "must be one word of up to 24 characters, with no slash";
const NOT_A_TYPE = 'must be "attack" or "defense"';

/** Folding can turn one character into a space or a slash, so the folded word must pass too. */
export const word = z
  .string({ error: NOT_A_WORD })
  .regex(WORD, { error: NOT_A_WORD, abort: true })
  .transform(fold)
  .pipe(z.string().regex(WORD, NOT_A_WORD));

function number(least: number, most: number, unit = "") {
  return z
    .number({ error: `must be a number from ${least} to ${most}${unit}` })
    .min(least)
    .max(most);
}

const text = z.string({ error: "must be text in quotes, of 1 to 200 characters" }).trim().min(1).max(200);
const flag = z.boolean({ error: "must be true or false" });
const list = <Item extends z.ZodType>(item: Item) =>
  z.array(item, { error: 'must be a list of up to 64 names, such as ["one", "two"]' }).max(64);
/** Folding can make one character eighteen, so the limit holds for the folded name too. */
const moveNames = list(text.transform(fold).pipe(z.string().max(200, "must be the name of a move")));
const version = z.literal(1, { error: "must be 1, the only version that this server reads" });

export const REQUIRES = {
  foe_stunned: flag.describe("Whether the foe must be stunned, or must not be."),
  foe_down: flag.describe("Whether the foe must be knocked down, or must not be."),
  own_pl_above: number(0, 100).describe("The user's PL must be above this."),
  own_pl_below: number(0, 100).describe("The user's PL must be below this."),
  foe_pl_above: number(0, 100).describe("The foe's PL must be above this."),
  foe_pl_below: number(0, 100).describe("The foe's PL must be below this."),
  own_stamina_above: number(0, 100).describe("The user's stamina must be above this."),
};

const ATTACK = {
  hit_time_ms: number(1, 20_000).describe("Attack: milliseconds from declaring to impact."),
  damage_pct: number(0, 1, " (0.15 is 15%)").describe("Attack: the share of the attacker's PL dealt."),
  telegraph: text.describe("Attack: shown to the defender. {attacker} is filled in."),
  countered_by: moveNames.describe("Attack: qualified names of the defences that stop it."),
};

const DEFENCE = {
  active_ms: number(1, 20_000).describe("Defence: milliseconds for which it protects."),
  recovery_ms: number(0, 20_000).describe("Defence: milliseconds after that with no defence allowed."),
  counters: moveNames.describe("Defence: attacks that it stops, besides those that name it."),
};

/** The keys that may stand at the top of a move file or in a variant, `requires` aside. */
export const MOVE_FIELDS = {
  name: word.describe("The command word."),
  move_type: z
    .string(NOT_A_TYPE)
    .transform((type) => fold(type).replace("defence", "defense"))
    .pipe(z.enum(["attack", "defense"], NOT_A_TYPE))
    .meta({
      description: "Whether the move is an attack or a defence.",
      enum: ["attack", "defense", "defence"],
    }),
  stamina_cost: number(0, 100).describe("Stamina paid for using it."),
  aliases: list(word).describe("Short words, each a command of its own."),
  description: z
    .string("must be text in quotes, of up to 200 characters")
    .max(200)
    .describe("A sentence for the move's help page."),
  stun_beats: number(0, 5).describe(
    "Stuns whoever it lands on, or whoever it counters, for this many beats.",
  ),
  knockdown_beats: number(0, 5).describe("Knocks the same fighter down for this many beats."),
  ...ATTACK,
  ...DEFENCE,
};

export const FILE_FIELDS = { version: version.describe("The format's version. 1 if left out.") };

export const ONLY_FOR = { attack: Object.keys(ATTACK), defense: Object.keys(DEFENCE) };

export const SETTINGS_FIELDS = {
  version: version.describe("The format's version."),
  lethal: flag.describe("PL 0 is death, not a knockout."),
  group_fights: flag.describe("More than two may be in one fight."),
  sparring_partners: flag.describe("The server runs bots to fight."),
  beat_ms: number(500, 5000).describe("Milliseconds in a beat, the unit of stuns and knock-downs."),
  stock_moves: flag.describe("The stock moves stay, under the folder's own."),
  without: list(word).describe("Command words of stock moves to leave out."),
};

/** JSON Schemas for editors, by file name. They come from the same fields that check the files. */
export function jsonSchemas(): Record<string, unknown> {
  const requires = z.strictObject(REQUIRES).partial().describe("Conditions that must all hold.");
  const variant = z.strictObject({ ...MOVE_FIELDS, requires }).partial();
  const variants = z.record(word, variant).describe("One move for each key. Each inherits the fields above.");
  const move = z.strictObject({ ...FILE_FIELDS, ...variant.shape, variants }).partial();
  const settings = z.strictObject(SETTINGS_FIELDS).partial().required({ version: true });
  const render = (schema: z.ZodType, title: string) =>
    z.toJSONSchema(schema.meta({ title }), { io: "input", target: "draft-7" });
  return {
    "move.schema.json": {
      ...render(move, "A move for the Yard"),
      // With variants, any field may be left to them.
      if: { required: ["variants"] },
      else: {
        required: ["name", "move_type", "stamina_cost"],
        anyOf: [
          { required: ["hit_time_ms", "damage_pct", "telegraph"] },
          { required: ["active_ms", "recovery_ms"] },
        ],
      },
    },
    "yard.schema.json": render(settings, "Settings for the Yard"),
  };
}
