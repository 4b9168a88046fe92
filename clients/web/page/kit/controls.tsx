import type { ComponentChildren } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import type { Download } from '../server/messages';
import { words } from '../words';
import { Icon, type IconName } from './icons';
import { href } from './router';

interface ButtonProps {
  label: string;
  onClick: () => unknown;
  icon?: IconName;
  kind?: 'primary' | 'tool' | 'bare' | 'danger';
  disabled?: boolean;
  /** Takes the focus as it appears, as the next thing to do. */
  leads?: boolean;
}

/** A `bare` one shows only its icon. */
export function Button({ label, onClick, icon, kind, disabled, leads }: ButtonProps) {
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (leads) element.current?.focus({ preventScroll: true });
  }, [leads]);
  const name = kind === 'bare' ? label : undefined;
  return (
    <button
      type="button"
      ref={element}
      class={`button ${kind ?? ''}`}
      aria-label={name}
      title={name}
      disabled={disabled}
      onClick={() => void onClick()}
    >
      {icon && <Icon name={icon} />}
      {!name && label}
    </button>
  );
}

interface SelectProps<Value extends string> {
  label: string;
  value: Value;
  options: [Value, string][];
  onChange: (value: Value) => void;
  help?: string;
}

export function Select<Value extends string>({ label, value, options, onChange, help }: SelectProps<Value>) {
  return (
    <Field label={label} help={help}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
          {options.map(([each, text]) => (
            <option value={each}>{text}</option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface InputProps {
  label: string;
  value: string | number;
  onChange: (value: string) => void;
  help?: string;
  /** For a number. */
  range?: [least: number, most: number];
  longest?: number;
}

export const Input = ({ label, value, onChange, help, range, longest }: InputProps) => (
  <Field label={label} help={help}>
    {(id) => (
      <input
        id={id}
        type={range ? 'number' : 'text'}
        min={range?.[0]}
        max={range?.[1]}
        maxLength={longest}
        value={value}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    )}
  </Field>
);

export function Field(props: { label: string; help?: string; children: (id: string) => ComponentChildren }) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      {props.children(id)}
      {props.help && <small>{props.help}</small>}
    </div>
  );
}

export const Check = (props: { label: string; checked: boolean; onChange: (checked: boolean) => void }) => (
  <label class="check">
    <input type="checkbox" checked={props.checked} onChange={(event) => props.onChange(event.currentTarget.checked)} />
    {props.label}
  </label>
);

export function Dialog(props: { title: string; onClose: () => void; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  const close = () => element.current?.close();
  return (
    <dialog
      ref={element}
      aria-label={props.title}
      onClose={props.onClose}
      onMouseDown={(event) => {
        if (event.target === element.current) close();
      }}
    >
      <div class="stack">
        <header class="spread">
          <h2>{props.title}</h2>
          <Button kind="bare" icon="close" label={words.close} onClick={close} />
        </header>
        {props.children}
      </div>
    </dialog>
  );
}

export function Confirm(props: { question: string; yes: string; onYes: () => unknown; onClose: () => void }) {
  const agree = () => {
    props.onClose();
    props.onYes();
  };
  return (
    <Dialog title={props.question} onClose={props.onClose}>
      <div class="row">
        <Button kind="danger" label={props.yes} onClick={agree} />
        <Button label={words.cancel} onClick={props.onClose} />
      </div>
    </Dialog>
  );
}

/** In place of a screen whose answer has yet to come, or was a refusal. */
export const Pending = ({ refusal }: { refusal?: string }) =>
  refusal ? (
    <section class="card narrow stack">
      <h1>{words.cannotOpen}</h1>
      <p role="alert">{refusal}</p>
      <div class="row">
        <a class="button primary" href={href()}>
          {words.nav.play}
        </a>
        <a class="button" href={href('games')}>
          {words.nav.games}
        </a>
      </div>
    </section>
  ) : (
    <p class="loading">{words.loading}</p>
  );

export function useTitle(title: string) {
  useEffect(() => {
    document.title = words.pageTitle(title);
  }, [title]);
}

export function saveFile(download: Download | null) {
  if (!download) return;
  const url = URL.createObjectURL(new Blob([download.text], { type: 'text/plain' }));
  Object.assign(document.createElement('a'), { href: url, download: download.name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10_000);
}
