// The editor's catalogue, which is fetched with the editor.

import { catalogue } from '#web/text/catalogue.ts';

const en = {
  withShortcut: (label: string, keys: string) => `${label} (${keys})`,
  view: {
    map: 'Map',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Show the whole map',
    zoom: (percent: number) => `${percent}%`,
  },
};

export const text = catalogue<typeof en>({ en });
