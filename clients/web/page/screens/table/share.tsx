import { useRef } from 'preact/hooks';
import { Button, Field } from '../../kit/controls';
import { toast } from '../../kit/toast';
import { useAnswer } from '../../server/activity';
import { greeting } from '../../server/connection';
import type { Link, TableView } from '../../server/messages';
import { words } from '../../words';

function QrCode({ rows }: { rows: string[] }) {
  const quiet = 4;
  const size = rows.length + 2 * quiet;
  const modules = rows.flatMap((row, y) =>
    Array.from(row, (module, x) => (module === '#' ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`${-quiet} ${-quiet} ${size} ${size}`} role="img" aria-label={words.share.qr}>
      <path d={modules.join('')} />
    </svg>
  );
}

function LinkBox({ label, link, help }: { label: string; link: Link; help?: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copy = () => {
    field.current?.select();
    // The newer clipboard is kept from pages that have no TLS, as those on a home network do not.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    if (document.execCommand('copy')) toast(words.share.copied);
  };
  return (
    <div class="link-box">
      <Field label={label} help={help}>
        {(id) => (
          <div class="row">
            <input id={id} ref={field} readOnly value={link.url} onFocus={(event) => event.currentTarget.select()} />
            <Button label={words.share.copy} onClick={copy} />
          </div>
        )}
      </Field>
      <QrCode rows={link.qr} />
    </div>
  );
}

/** The open seats' links; or, once there are none, the others. */
export function Share({ view }: { view: TableView }) {
  const { value: links } = useAnswer('links', {}, view.seats.filter(({ open }) => open).length);
  if (!links) return null;
  const watch = <LinkBox label={words.share.watch} link={links.watch} />;
  return (
    <div class="stack">
      {links.seats.map((link) => (
        <LinkBox
          label={words.share.seat(view.seats[link.seat - 1]?.side ?? '')}
          link={link}
          help={words.share.seatHelp}
        />
      ))}
      {!links.seats.length && watch}
      {!links.seats.length && links.own && (
        <details>
          <summary>{words.share.own}</summary>
          <LinkBox label={words.share.own} link={links.own} />
        </details>
      )}
      {links.seats.length > 0 && (
        <details>
          <summary>{words.share.watch}</summary>
          {watch}
        </details>
      )}
      {greeting.value?.private && <small>{words.share.private}</small>}
    </div>
  );
}
