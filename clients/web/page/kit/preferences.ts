import { stored } from './storage';

export const paces = { calm: 600, quick: 250, instant: 0 };

export const theme = stored<'system' | 'light' | 'dark'>('theme', 'system');
export const hasSound = stored('sound', true);
export const speed = stored<keyof typeof paces>('speed', 'calm');
export const ownName = stored('name', '');

/** How long a bot waits before it moves. */
export const pace = () => paces[speed.value];

/** How long a piece takes to move. */
export const motionTime = () => (matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : pace() * 0.4);
