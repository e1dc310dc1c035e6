export * from "./duel-match.ts";
