// What the people at a table can do, besides move.
import { useState } from 'preact/hooks';
import { nameOf } from '../../boards/players';
import { Button, Confirm, Dialog, saveFile } from '../../kit/controls';
import { href, navigate } from '../../kit/router';
import { act } from '../../server/activity';
import type { TableView } from '../../server/messages';
import type { Seat } from '../../server/state';
import { words } from '../../words';
import { Share } from './share';

export const ownSeats = ({ seats }: TableView): Seat[] => seats.flatMap(({ mine }, at) => (mine ? [at + 1] : []));

/** A draw, an undo or a rematch that waits for an answer. */
export function Offer({ view }: { view: TableView }) {
  const { proposal, draw_offer: offerer, seats, revision } = view;
  const verb = proposal?.verb ?? (offerer && view.board.state.turn ? 'draw' : null);
  if (!verb || view.place === null) return null;
  const answerer = ownSeats(view).find((seat) => seat !== offerer);
  const decline = () => act('decline', {});
  if (proposal ? !proposal.awaits_you : !answerer) {
    return (
      <div class="note spread" role="status">
        {words.table.asked[verb]}
        {proposal && <Button label={words.table.withdraw} onClick={decline} />}
      </div>
    );
  }
  const accept = {
    draw: () => act('draw', { seat: answerer ?? 1 }),
    undo: () => act('undo', { revision }),
    rematch: () => act('rematch', {}),
  };
  return (
    <div class="note ask stack" role="alert">
      {words.table.asks[verb](nameOf(seats, proposal?.by[0] ?? offerer ?? 1))}
      <div class="row">
        <Button kind="primary" label={words.table.accept} onClick={accept[verb]} />
        <Button label={words.table.decline} onClick={decline} />
      </div>
    </div>
  );
}

export function Actions({ view, watchKey }: { view: TableView; watchKey?: string }) {
  const [dialog, setDialog] = useState<'resign' | 'share' | null>(null);
  const close = () => setDialog(null);
  const { turn } = view.board.state;
  const own = ownSeats(view);
  const seat = own.find((each) => each === turn) ?? own[0];
  const mayMove = view.board.choices.length > 0 && !view.thinking;
  const review = () =>
    navigate(href('review', 'table', view.table, watchKey), { kept: { seat: own.length === 1 ? seat : undefined } });
  const undo = () => act('undo', { revision: view.revision });
  return (
    <>
      {!turn && (
        <div class="row fill">
          {view.next && (
            <a
              class="button primary"
              href={watchKey ? href('watch', view.next, watchKey) : href('table', view.next, view.place ?? 0)}
            >
              {words.table.toRematch}
            </a>
          )}
          {view.place !== null && !view.proposal && !view.next && (
            <Button kind="primary" label={words.table.rematch} onClick={() => act('rematch', {})} />
          )}
          {view.moves.length > 0 && <Button label={words.table.review} onClick={review} />}
        </div>
      )}
      <div class="tools">
        {turn && seat && view.offers_help && (
          <Button
            kind="tool"
            icon="hint"
            label={words.table.hint}
            disabled={!mayMove}
            onClick={() => act('hint', {})}
          />
        )}
        {seat && (turn ?? view.can_undo) && (
          <Button
            kind="tool"
            icon="undo"
            label={words.table.undo}
            disabled={!view.can_undo || !!view.proposal}
            onClick={undo}
          />
        )}
        {turn && seat && view.offers_draws && (
          <Button
            kind="tool"
            icon="draw"
            label={words.table.draw}
            disabled={!mayMove || !!view.draw_offer}
            onClick={() => act('draw', { seat })}
          />
        )}
        {turn && seat && (
          <Button kind="tool" icon="resign" label={words.table.resign} onClick={() => setDialog('resign')} />
        )}
        {!turn && (
          <Button
            kind="tool"
            icon="download"
            label={words.table.download}
            onClick={() => act('download', {}).then(saveFile)}
          />
        )}
        <Button kind="tool" icon="share" label={words.table.share} onClick={() => setDialog('share')} />
      </div>
      {dialog === 'resign' && seat && (
        <Confirm
          question={words.table.resignQuestion(view.seats[seat - 1]?.side ?? '')}
          yes={words.table.resign}
          onYes={() => act('resign', { seat })}
          onClose={close}
        />
      )}
      {dialog === 'share' && (
        <Dialog title={words.share.title} onClose={close}>
          <Share view={view} />
        </Dialog>
      )}
    </>
  );
}
