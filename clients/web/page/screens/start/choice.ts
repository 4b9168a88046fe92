// What a new game is to be, as it was last chosen for each game.
import { ownName, pace } from '../../kit/preferences';
import { href, navigate } from '../../kit/router';
import { stored } from '../../kit/storage';
import { act } from '../../server/activity';
import type { GameEntry, RulesFields, SeatChoice } from '../../server/messages';

export interface GameChoice {
  variant: string;
  teams: boolean;
  /** Those that have been changed. */
  rules: Record<string, string>;
  seats: SeatChoice[];
  clock: string;
  help: boolean;
}

export const usualBot: SeatChoice = { kind: 'bot', level: 'auto' };

const remembered = stored<Record<string, GameChoice | undefined>>('choices', {});

export function lastChoice(game: GameEntry): GameChoice {
  const seats: SeatChoice[] = [{ kind: 'here' }, usualBot];
  return (
    remembered.value[game.name] ?? {
      variant: game.variants[0]?.name ?? '',
      teams: false,
      rules: {},
      seats,
      clock: '',
      help: false,
    }
  );
}

export const settingsText = (rules: Record<string, string | number>) =>
  Object.entries(rules)
    .map(([key, value]) => `${key}=${value}`)
    .join();

export const rulesOf = (game: GameEntry, { variant, teams, rules, seats }: GameChoice): RulesFields => ({
  game: game.name,
  variant,
  players: seats.length,
  teams,
  rules: settingsText(rules),
});

/** The player here, a friend in the next seat, and bots in any others. */
export function withFriend(choice: GameChoice): GameChoice {
  const people: SeatChoice[] = [{ kind: 'here', name: ownName.value }, { kind: 'friend' }];
  return { ...choice, seats: choice.seats.map((_, at) => people[at] ?? usualBot) };
}

export async function startGame(game: GameEntry, choice: GameChoice, { remembers = false } = {}) {
  const { seats, clock, help } = choice;
  const started = await act('start', { ...rulesOf(game, choice), seats, clock, help, pace: pace() });
  if (!started) return;
  if (remembers) remembered.value = { ...remembered.value, [game.name]: choice };
  navigate(href('table', started.table));
}
