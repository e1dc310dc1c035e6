/** What must hold before a special may be used. Every condition that is given must hold. */
export interface Requirements {
  readonly foe_stunned?: boolean;
  readonly foe_down?: boolean;
  readonly own_pl_above?: number;
  readonly own_pl_below?: number;
  readonly foe_pl_above?: number;
  readonly foe_pl_below?: number;
  readonly own_stamina_above?: number;
}

interface AnyMove {
  /** The qualified name: the command, then the variant if there is one. */
  readonly name: string;
  readonly command: string;
  readonly variant: string;
  readonly aliases: readonly string[];
  readonly description: string;
  readonly staminaCost: number;
  readonly requires: Requirements;
  /** An attack stuns whoever it lands on; a defence stuns whoever it stops. */
  readonly stunBeats: number;
  /** Falls on the same fighter as the stun. */
  readonly knockdownBeats: number;
}

export interface Attack extends AnyMove {
  readonly type: "attack";
  readonly hitTimeMs: number;
  readonly damagePct: number;
  readonly telegraph: string;
  readonly counteredBy: readonly string[];
}

export interface Defence extends AnyMove {
  readonly type: "defense";
  readonly activeMs: number;
  readonly recoveryMs: number;
}

export type Move = Attack | Defence;

export interface YardSettings {
  readonly lethal: boolean;
  readonly groupFights: boolean;
  readonly sparringPartners: boolean;
  /** The unit of stuns and knock-downs, and the first combo window. */
  readonly beatMs: number;
}

/** Everything that the files decide. */
export interface YardContent {
  readonly moves: readonly Move[];
  readonly settings: YardSettings;
}

export const isAttack = (move: Move): move is Attack => move.type === "attack";
export const isDefence = (move: Move): move is Defence => move.type === "defense";

/** The quickest way to type a move. */
export function shorthand(move: Move): string {
  return move.aliases.reduce((best, alias) => (alias.length < best.length ? alias : best), move.name);
}
