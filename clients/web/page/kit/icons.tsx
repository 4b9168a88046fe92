const paths = {
  first: 'M6 5v14M18 5l-8 7 8 7',
  back: 'M15 5l-8 7 8 7',
  forward: 'M9 5l8 7-8 7',
  last: 'M18 5v14M6 5l8 7-8 7',
  hint: 'M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z',
  undo: 'M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4',
  draw: 'M5 9h14M5 15h14',
  resign: 'M6 21V4M6 5c4-2 7 3 12 1v8c-5 2-8-3-12-1',
  share: 'M10 14l4-4M9 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M15 13l3-3a3.5 3.5 0 0 0-5-5l-3 3',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  open: 'M12 16V5M7 9l5-5 5 5M5 20h14',
  settings: 'M4 7h7M17 7h3M4 17h3M13 17h7M14 4a3 3 0 1 0 .01 0M10 14a3 3 0 1 0 .01 0',
  close: 'M6 6l12 12M18 6L6 18',
  remove: 'M5 7h14M10 4h4M7 7l1 13h8l1-13',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  play: 'M7 5l12 7-12 7z',
  review: 'M4 19h16M4 14l5-6 5 5 6-8',
  right: 'M5 13l5 5 9-11',
  bot: 'M5 9h14v10H5zM12 9V5M9.5 13v2M14.5 13v2',
  person: 'M12 4a4 4 0 1 0 .01 0M5 20c1-6 13-6 14 0',
};

export type IconName = keyof typeof paths;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
);
