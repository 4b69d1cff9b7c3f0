// What is drawn over the map: findings, mirror lines, the selection, the preview's camera and the cursor.
// Each follows its own signals, so that a move of the pointer renders only the cursor.

import type { ComponentChildren, JSX } from 'preact';
import type { Finding } from 'sala/page';
import { type EaselProps, LAYING } from '../easel/easel.ts';
import { type Area, mirrored } from '../grid/shapes.ts';
import { ICONS } from '../mosaic/icons.ts';
import type { RaycastEditorTypes } from '../types.ts';

type CellFinding = Finding<RaycastEditorTypes>;

/** A map can have tens of thousands, and more than these would only slow the drawing. */
const MOST_MARKED = 500;
/** CSS pixels: the least that a mark which must be seen measures, however small the cells. */
const LEAST = { camera: 22, finding: 12 } as const;

function boxOf({ row, column, width, height }: Area): Record<'x' | 'y' | 'width' | 'height', number> {
  return { x: column, y: row, width, height };
}

/** Its children's unit is a cell. */
function Layer({ easel, children }: EaselProps & { readonly children: ComponentChildren }): JSX.Element {
  const { x, y, scale } = easel.camera.framing.value;
  return (
    <svg class="raycast-marks" aria-hidden="true">
      <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>
    </svg>
  );
}

function Guides({ easel }: EaselProps): JSX.Element {
  const { width, height } = easel.document.settled.value;
  const { across, down } = easel.symmetry.value;
  const area = easel.selection.area.value;
  return (
    <>
      <rect class="edge" width={width} height={height} />
      {across && <path class="mirror" d={`M${width / 2} -0.5v${height + 1}`} />}
      {down && <path class="mirror" d={`M-0.5 ${height / 2}h${width + 1}`} />}
      {area && <rect class="selection" {...boxOf(area)} />}
    </>
  );
}

function Eye({ easel }: EaselProps): JSX.Element {
  const { x, y, angle } = easel.pose.value;
  const size = Math.max(1, LEAST.camera / easel.camera.framing.value.scale);
  return (
    <g class="eye" transform={`translate(${x} ${y}) rotate(${-angle}) scale(${size})`}>
      <radialGradient id="raycast-gaze" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="3">
        <stop offset="0.1" stop-color="#fff" stop-opacity="0.5" />
        <stop offset="1" stop-color="#fff" stop-opacity="0" />
      </radialGradient>
      <path d="M0 0L2.36 -1.85A3 3 0 0 1 2.36 1.85z" fill="url(#raycast-gaze)" />
      <path class="lens" d="M.42 0L-.26 .3L-.1 0L-.26 -.3z" />
    </g>
  );
}

function Cursor({ easel }: EaselProps): JSX.Element | null {
  const [cell, tool] = [easel.cursor.value, easel.tool.value];
  if (!cell) return null;
  const [laying, area] = [LAYING.includes(tool), { ...cell, width: 1, height: 1 }];
  const images =
    laying || tool === 'erase' ? mirrored(easel.document.settled.value, area, easel.symmetry.value) : [area];
  return (
    <>
      {images.map((image, index) => (
        <g key={index} class={index === 0 ? 'cursor' : 'cursor image'}>
          {laying && <image href={ICONS[easel.tile.value]} {...boxOf(image)} />}
          <rect {...boxOf(image)} />
        </g>
      ))}
    </>
  );
}

interface MarksProps extends EaselProps {
  readonly findings: readonly CellFinding[];
  readonly pointed: CellFinding | null;
}

function Findings({ easel, findings, pointed }: MarksProps): JSX.Element {
  const size = Math.max(1, LEAST.finding / easel.camera.framing.value.scale);
  const mark = ({ place, severity }: CellFinding, chosen = false): JSX.Element | null =>
    place && (
      <g
        class={`finding ${severity}`}
        transform={`translate(${place.column + 0.5} ${place.row + 0.5}) scale(${size})`}
      >
        {chosen && <circle class="pointed" r="1.1" />}
        <rect x="-0.5" y="-0.5" width="1" height="1" />
        <circle cx="0.45" cy="-0.45" r="0.24" />
        <path d="M.45 -.58v.13m0 .13v.001" />
      </g>
    );
  return (
    <>
      {findings.slice(0, MOST_MARKED).map((finding) => mark(finding))}
      {pointed && mark(pointed, true)}
    </>
  );
}

export function Marks(props: MarksProps): JSX.Element {
  const { easel } = props;
  return (
    <>
      <Layer easel={easel}>
        <Findings {...props} />
        <Eye easel={easel} />
      </Layer>
      <Layer easel={easel}>
        <Guides easel={easel} />
        <Cursor easel={easel} />
      </Layer>
    </>
  );
}
