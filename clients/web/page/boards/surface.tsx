// What every board does with a mouse, a finger and the keys. A board's targets are buttons that lie over its picture.
import type { ComponentChildren, CSSProperties } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { words } from '../words';
import type { Gesture } from './gesture';

export interface Drag {
  target: string;
  /** How far it has come, in pixels. */
  x: number;
  y: number;
}

/** What the pointer or the focus is on, and what is being dragged. */
export function usePointing() {
  const [hover, setHover] = useState<string | null>(null);
  const [drag, setDrag] = useState<Drag | null>(null);
  return { hover, setHover, drag, setDrag };
}

const directions: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const buttonAt = (event: Event) => (event.target as Element).closest<HTMLElement>('[data-target]');
const nameOf = (button: HTMLElement | null | undefined) => button?.dataset.target ?? null;
const isLive = (button: HTMLElement) => button.getAttribute('aria-disabled') !== 'true';

function centreOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The one that costs least, unless all cost infinitely much. */
function cheapest(buttons: HTMLElement[], cost: (button: HTMLElement) => number) {
  return buttons.filter((each) => cost(each) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

function neighbour(buttons: HTMLElement[], from: HTMLElement, [across, down]: [number, number]) {
  const start = centreOf(from);
  return cheapest(buttons, (button) => {
    const { x, y } = centreOf(button);
    const ahead = (x - start.x) * across + (y - start.y) * down;
    const aside = Math.abs((x - start.x) * down + (y - start.y) * across);
    return ahead > from.offsetWidth / 3 ? ahead + 5 * aside : Infinity;
  });
}

interface SurfaceProps {
  gesture: Gesture;
  pointing: ReturnType<typeof usePointing>;
  /** In place of the gesture. */
  onTouch?: (target: string) => void;
  /** How far from a target a piece may be dropped, in that target's widths. */
  reach?: number;
  /** What to do next, or what the move under the pointer would do. */
  caption: string;
  children: ComponentChildren;
}

export function Surface({ gesture, pointing, onTouch, reach = 0.9, caption, children }: SurfaceProps) {
  const root = useRef<HTMLDivElement>(null);
  const memory = useRef({ cursor: '', usesKeys: false, press: null as Drag | null }).current;
  const buttons = () => [...(root.current?.querySelectorAll<HTMLElement>('[data-target]') ?? [])];

  // The board is one stop of the Tab key, and keeps the focus when the button that had it goes.
  useLayoutEffect(() => {
    const all = buttons();
    const cursor = all.find((each) => nameOf(each) === memory.cursor) ?? all.find(isLive) ?? all[0];
    for (const button of all) button.tabIndex = button === cursor ? 0 : -1;
    if (memory.usesKeys && document.activeElement === document.body) cursor?.focus({ preventScroll: true });
  });

  function dropTarget(event: PointerEvent) {
    const open = buttons().filter((each) => gesture.next.has(nameOf(each) ?? ''));
    const nearest = cheapest(open, (button) => {
      const { x, y } = centreOf(button);
      const distance = Math.hypot(x - event.clientX, y - event.clientY);
      return distance < reach * button.offsetWidth ? distance : Infinity;
    });
    return nameOf(nearest);
  }

  function onPointerDown(event: PointerEvent) {
    const button = buttonAt(event);
    const target = button?.classList.contains('draggable') && event.button === 0 ? nameOf(button) : null;
    memory.usesKeys = false;
    memory.press = target ? { target, x: event.clientX, y: event.clientY } : null;
  }

  function onPointerMove(event: PointerEvent) {
    if (!memory.press || event.buttons === 0) {
      pointing.setHover(nameOf(buttonAt(event)));
      return;
    }
    const { target, x, y } = memory.press;
    const drag = { target, x: event.clientX - x, y: event.clientY - y };
    if (!pointing.drag) {
      if (Math.hypot(drag.x, drag.y) < 8) return;
      root.current?.setPointerCapture(event.pointerId);
      gesture.lift(target);
    }
    pointing.setDrag(drag);
    pointing.setHover(dropTarget(event));
  }

  function release(event: PointerEvent) {
    const target = pointing.drag && event.type === 'pointerup' ? dropTarget(event) : null;
    if (target) gesture.pick(target);
    else if (pointing.drag) gesture.cancel();
    memory.press = null;
    pointing.setDrag(null);
  }

  function onKeyDown(event: KeyboardEvent) {
    const [button, direction] = [buttonAt(event), directions[event.key]];
    // A button such as "Next hand" takes the focus unasked. An arrow there goes on with what it was doing.
    if (button || !direction) memory.usesKeys = event.key !== 'Tab';
    if (event.key === 'Escape') gesture.cancel();
    if (direction && memory.usesKeys) event.preventDefault();
    if (button && direction) neighbour(buttons(), button, direction)?.focus();
  }

  return (
    <div
      ref={root}
      class="surface"
      role="group"
      aria-label={words.board.label}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerOver={(event) => {
        if (!pointing.drag) pointing.setHover(nameOf(buttonAt(event)));
      }}
      onPointerLeave={() => pointing.setHover(null)}
      onPointerUp={release}
      onPointerCancel={release}
      onKeyDown={onKeyDown}
      // A click leaves the arrow keys to the list of moves.
      onMouseDown={(event) => event.preventDefault()}
      onFocusIn={(event) => {
        memory.cursor = nameOf(buttonAt(event)) ?? '';
        pointing.setHover(memory.cursor);
      }}
      onFocusOut={() => pointing.setHover(null)}
      onClick={(event) => {
        const target = nameOf(buttonAt(event));
        if (target) (onTouch ?? gesture.pick)(target);
      }}
    >
      {children}
      <p class="caption" aria-live="polite">
        {caption}
      </p>
    </div>
  );
}

interface TargetProps {
  name: string;
  label: string;
  isLive: boolean;
  isPicked?: boolean;
  isDraggable?: boolean;
  class?: string;
  style?: CSSProperties;
  children?: ComponentChildren;
}

/** One that is not live can still be reached and read. */
export const Target = (props: TargetProps) => (
  <button
    type="button"
    class={`${props.class ?? 'target'} ${props.isDraggable ? 'draggable' : ''}`}
    data-target={props.name}
    aria-label={props.label}
    aria-disabled={!props.isLive}
    aria-pressed={props.isPicked ? true : undefined}
    style={props.style}
  >
    {props.children}
  </button>
);
