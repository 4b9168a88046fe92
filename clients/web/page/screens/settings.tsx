import { Check, Dialog, Select } from '../kit/controls';
import { hasSound, speed, theme } from '../kit/preferences';
import { words } from '../words';

const optionsOf = <Key extends string>(names: Record<Key, string>) => Object.entries(names) as [Key, string][];

export const Settings = ({ onClose }: { onClose: () => void }) => (
  <Dialog title={words.settings.title} onClose={onClose}>
    <Select
      label={words.settings.theme}
      value={theme.value}
      options={optionsOf(words.settings.themes)}
      onChange={(value) => (theme.value = value)}
    />
    <Select
      label={words.settings.speed}
      help={words.settings.speedHelp}
      value={speed.value}
      options={optionsOf(words.settings.speeds)}
      onChange={(value) => (speed.value = value)}
    />
    <Check label={words.settings.sound} checked={hasSound.value} onChange={(checked) => (hasSound.value = checked)} />
  </Dialog>
);
