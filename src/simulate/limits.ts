export const LIMITS = {
  fights: 1_000_000,
  fighters: 60,
  /** Fights times fighters. */
  size: 10_000_000,
  rounds: 1_000,
  /** In one fight, which is then a draw. */
  commands: 50_000,
  dice: 500_000,
  threads: 64,
  /** Of one character. */
  copies: 20,
} as const;

export const DEFAULT_FIGHTS = 10_000;
export const DEFAULT_ROUNDS = 100;
