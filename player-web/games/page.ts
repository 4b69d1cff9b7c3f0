// `sala/page`: all that a game's screens may use of Sala. docs/games/screens.md is its manual.

export type { Layer, Music, Sound, Sweep } from '#assets/sound.ts';
export { HEART, SUN, teamLook } from '#assets/teams.ts';
export type { Visit } from '#common/client/visit.ts';
export { type Controls, type Frame, Pilot } from '#common/netcode/pilot.ts';
export { speaker } from '#web/audio/speaker.ts';
export { Camera } from '#web/editor/bench/camera.ts';
export { carry, type Drag, followDrag } from '#web/editor/bench/drag.ts';
export { isTaken, useShortcuts } from '#web/editor/bench/shortcuts.ts';
export { NumberField, ToolButton, ToolGroup } from '#web/editor/bench/tools.tsx';
export { type MapPointer, Viewport } from '#web/editor/bench/viewport.tsx';
export { Panel, Workbench } from '#web/editor/bench/workbench.tsx';
export { type Finding, gameEditor, type WorkspaceProps } from '#web/editor/contract.ts';
export type { Label, MapDocument } from '#web/editor/state/document.ts';
export { Clock } from '#web/hud/clock.tsx';
export { MarkBoard } from '#web/hud/mark-board.ts';
export { Ping } from '#web/hud/ping.tsx';
export { Scoreboard } from '#web/hud/scoreboard.tsx';
export { SeatBadge, seatColour } from '#web/hud/seat-badge.tsx';
export { teamColours } from '#web/hud/team-mark.tsx';
export { TurnBanner } from '#web/hud/turn-banner.tsx';
export { useEvents } from '#web/hud/use-events.ts';
export { useMusic } from '#web/hud/use-music.ts';
export { WatchPicker } from '#web/hud/watch-picker.tsx';
export { Actions } from '#web/input/actions.ts';
export { bindScheme } from '#web/input/bind-scheme.ts';
export { device } from '#web/input/device.ts';
export { DialSlider } from '#web/input/dial-slider.tsx';
export { withCaps } from '#web/input/key-caps.ts';
export { bindKeys } from '#web/input/keyboard.ts';
export { Latch } from '#web/input/latch.ts';
export { controlName } from '#web/input/names.ts';
export { captureMouse } from '#web/input/pointer-lock.ts';
export { type ActionSpec, defineScheme, type Scheme } from '#web/input/scheme.ts';
export { stickControls } from '#web/input/stick-controls.ts';
export { inputText } from '#web/input/text.ts';
export { type Face, TouchButton, TouchRocker } from '#web/input/touch/buttons.tsx';
export { onTouchInterrupted } from '#web/input/touch/interruption.ts';
export { TouchStick } from '#web/input/touch/stick.tsx';
export { Choice } from '#web/shell/parts/choice.tsx';
export { Dialog } from '#web/shell/parts/dialog.tsx';
export { AvatarStage, type Painter } from '#web/stage/avatar-stage.tsx';
export { CanvasTexture } from '#web/stage/canvas-texture.ts';
export { ImagePool } from '#web/stage/image-pool.ts';
export { Playfield } from '#web/stage/playfield.tsx';
export { onSceneEnd } from '#web/stage/scene-end.ts';
export { canvasSize, type StageSize, watchSize } from '#web/stage/size.ts';
export { Stage } from '#web/stage/stage.tsx';
export { dial, setting } from '#web/storage/setting.ts';
export { catalogue } from '#web/text/catalogue.ts';
export { teamName, teamText } from '#web/text/teams.ts';
export { DISPLAY_FONT, TEXT_FONT } from '#web/theme/fonts.ts';
export { reducedMotion } from '#web/theme/motion.ts';
export type {
  AwardText,
  GameScreens,
  GameText,
  MapProps,
  PageGame,
  PlayProps,
  ResultProps,
  SeatProps,
} from './contract.ts';
export { definePage, type ScreenProps } from './define-page.tsx';
