import { Button, useTitle } from '../../kit/controls';
import { href } from '../../kit/router';
import { useAnswer } from '../../server/activity';
import type { GameEntry, SeatChoice } from '../../server/messages';
import { words } from '../../words';
import { GameRow } from '../games';
import { lastChoice, startGame, withFriend, type GameChoice } from './choice';
import { Picture } from './pictures';

function describeSeat(seat: SeatChoice) {
  if (seat.kind !== 'bot') return words.home.who[seat.kind];
  return seat.level === 'auto' || seat.level === 'max' ? words.home.who[seat.level] : words.home.who.level(seat.level);
}

function describe(game: GameEntry, { variant, rules, seats, clock }: GameChoice) {
  const own = seats.findIndex(({ kind }) => kind === 'here');
  const others = seats.filter((_, at) => at !== own).map(describeSeat);
  return [
    game.variants.find(({ name }) => name === variant)?.label,
    Object.keys(rules).length > 0 && words.home.houseRules,
    clock,
    words.home.against(others.length > 1 ? [words.home.who.several(others.length)] : others),
  ]
    .filter(Boolean)
    .join(', ');
}

function GameCard({ game }: { game: GameEntry }) {
  const choice = lastChoice(game);
  const link = (label: string, to: string) => (
    <a href={href(to, game.name)} aria-label={words.home.ofGame(label, game.title)}>
      {label}
    </a>
  );
  return (
    <section class="card game" aria-label={game.title}>
      <Picture game={game.name} />
      <div class="stack">
        <div>
          <h2>{game.title}</h2>
          <p class="blurb">{game.blurb}</p>
        </div>
        <div class="row fill">
          <Button kind="primary" label={words.home.play} onClick={() => startGame(game, choice)} />
          <Button label={words.home.friend} onClick={() => startGame(game, withFriend(choice))} />
        </div>
        <small>{describe(game, choice)}</small>
        <div class="links">
          {link(words.home.options, 'new')}
          {link(words.home.lesson, 'lesson')}
          {link(words.home.puzzles, 'puzzle')}
        </div>
      </div>
    </section>
  );
}

export function Home({ games }: { games: GameEntry[] }) {
  useTitle('');
  const unfinished = useAnswer('games', { unfinished: true }).value?.games.slice(0, 3);
  return (
    <div class="page">
      <header class="welcome">
        <h1>{words.home.heading}</h1>
        <p>{words.home.lead}</p>
      </header>
      <div class="game-cards">
        {games.map((game) => (
          <GameCard game={game} />
        ))}
      </div>
      {!!unfinished?.length && (
        <section class="card stack">
          <h2>{words.home.unfinished}</h2>
          <ul class="game-rows">
            {unfinished.map((game) => (
              <GameRow game={game} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
