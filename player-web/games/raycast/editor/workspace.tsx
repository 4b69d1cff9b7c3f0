// Fortaleza's workspace in the map editor.

import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Workbench, type WorkspaceProps } from 'sala/page';
import { middleOf } from '#common/games/raycast/walk.ts';
import { easelOf } from './easel/easel.ts';
import { MapView } from './parts/map-view.tsx';
import { Marks } from './parts/marks.tsx';
import { Palette } from './parts/palette.tsx';
import { SizePanel } from './parts/resize.tsx';
import { Status } from './parts/status.tsx';
import { Toolbar } from './parts/toolbar.tsx';
import { Preview } from './preview/preview.tsx';
import type { RaycastEditorTypes } from './types.ts';

/** CSS pixels to a cell, at which a tile can be made out. */
const CLOSE_LOOK = 20;

export function Workspace({
  document,
  findings,
  pointed,
  checks,
}: WorkspaceProps<RaycastEditorTypes>): JSX.Element {
  const easel = easelOf(document);
  useEffect(() => {
    if (!pointed?.place) return;
    easel.camera.reveal(middleOf(pointed.place), CLOSE_LOOK);
    easel.pointAt(pointed.place);
  }, [easel, pointed]);

  return (
    <Workbench
      palette={<Palette easel={easel} />}
      tools={<Toolbar easel={easel} />}
      status={<Status easel={easel} />}
      panels={
        <>
          <Preview easel={easel} />
          <SizePanel easel={easel} />
        </>
      }
      checks={checks}
    >
      <MapView easel={easel}>
        <Marks easel={easel} findings={findings} pointed={pointed} />
      </MapView>
    </Workbench>
  );
}
