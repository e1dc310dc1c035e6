export * from "./bots.ts";
export * from "./bout.ts";
export * from "./contestants.ts";
export * from "./figures.ts";
export * from "./late-sight.ts";
export * from "./policy-bot.ts";
export * from "./search.ts";
export * from "./tally.ts";
