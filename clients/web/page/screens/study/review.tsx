import { nameOf } from '../../boards/players';
import { Button } from '../../kit/controls';
import { act } from '../../server/activity';
import type { Grade, Review, StudyView, Verdict } from '../../server/messages';
import { words } from '../../words';

const faults = ['doubtful', 'mistake', 'blunder'] as const;
const isFault = (grade: Grade) => faults.some((each) => each === grade);

/** To the position after that many of the game's own moves. */
export const goToGamePly = (view: StudyView, ply: number) => act('go', { number: view.game_nodes[ply - 1] ?? 0 });

/** How many of the moves on the board are the game's own. */
export const gamePlyOf = ({ line, board, game_nodes }: StudyView) =>
  line.slice(0, board.ply).filter(({ node }, at) => node === game_nodes[at]).length;

export function VerdictNote({ view, verdict }: { view: StudyView; verdict: Verdict }) {
  const { grade, seat, before, after, luck, best } = verdict;
  return (
    <div class={`note verdict ${grade}`}>
      <strong>
        {verdict.number} {verdict.move} <span class={`grade ${grade}`}>{words.review.grades[grade]}</span>
      </strong>
      <p>
        {words.review.chance(nameOf(view.seats, seat), before, after)} {verdict.text}{' '}
        {luck !== null && Math.abs(luck) >= 10 && words.review.luckSince(words.change(luck))}
      </p>
      {isFault(grade) && (
        <div class="row">
          <Button label={words.review.retry} onClick={() => act('retry', {})} />
          {best.length > 0 && <Button label={words.review.bestLine} onClick={() => act('best', {})} />}
        </div>
      )}
    </div>
  );
}

function Graph({ view, review, seat }: { view: StudyView; review: Review; seat: number }) {
  const chances = review.seats[seat - 1]?.chances ?? [];
  const [width, height] = [340, 72];
  const x = (ply: number) => (ply / chances.length) * width;
  const y = (ply: number) => 4 + (1 - (chances[Math.max(ply - 1, 0)] ?? 0) / 1000) * (height - 8);
  const curve = Array.from({ length: chances.length + 1 }, (_, ply) => `${x(ply)},${y(ply)}`).join(' ');
  const seek = (event: MouseEvent) => {
    const { left, width: across } = (event.currentTarget as Element).getBoundingClientRect();
    void goToGamePly(view, Math.round(((event.clientX - left) / across) * chances.length));
  };
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={words.review.graph(nameOf(view.seats, seat))}
      onClick={seek}
    >
      <polygon points={`0,${height} ${curve} ${width},${height}`} class="area" />
      <path d={`M0 ${height / 2}H${width}`} class="even" />
      <polyline points={curve} class="curve" />
      <path d={`M${x(gamePlyOf(view))} 0V${height}`} class="now" />
      {review.moves.map(
        ({ grade }, at) =>
          isFault(grade) && (
            <circle cx={x(at + 1)} cy={y(at + 1)} r={2 + faults.indexOf(grade as never) * 0.8} class={grade} />
          ),
      )}
    </svg>
  );
}

/** From the last mistake of those seats, it goes to the first again. */
export function NextMistake({ view, review, seats }: { view: StudyView; review: Review; seats: number[] }) {
  const mistakes = review.moves.flatMap(({ seat, grade }, at) =>
    isFault(grade) && seats.includes(seat) ? [at + 1] : [],
  );
  const next = mistakes.find((ply) => ply > gamePlyOf(view)) ?? mistakes[0];
  return next ? (
    <Button kind="primary" label={words.review.nextMistake} onClick={() => goToGamePly(view, next)} />
  ) : null;
}

export function ReviewSummary({ view, review, seat }: { view: StudyView; review: Review; seat: number }) {
  const hasLuck = review.seats.some(({ luck }) => luck !== null);
  return (
    <section class="stack tight">
      <Graph view={view} review={review} seat={seat} />
      <table>
        <thead>
          <tr>
            <th>{words.review.player}</th>
            <th>{words.review.accuracy}</th>
            {faults.map((grade) => (
              <th class={grade}>
                <abbr title={words.review.grades[grade]}>{words.review.glyphs[grade]}</abbr>
              </th>
            ))}
            {hasLuck && <th>{words.review.luck}</th>}
          </tr>
        </thead>
        <tbody>
          {review.seats.map((each, at) => (
            <tr>
              <th scope="row">{nameOf(view.seats, at + 1)}</th>
              <td>{each.accuracy === null ? '–' : words.percent(each.accuracy * 10)}</td>
              {faults.map((grade) => (
                <td>{each[grade]}</td>
              ))}
              {hasLuck && <td>{words.change(each.luck ?? 0)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      {review.puzzles > 0 && <small>{words.review.puzzles(review.puzzles)}</small>}
    </section>
  );
}
