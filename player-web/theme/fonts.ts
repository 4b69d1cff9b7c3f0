// The page's two faces, for a canvas, which cannot read them from CSS and does not wait for them.

/** Capitals only, in one weight. */
export const DISPLAY_FONT = 'Bungee, system-ui, sans-serif';
/** In the weights 400, 600 and 800. */
export const TEXT_FONT = 'Outfit, system-ui, sans-serif';

/** Settles once text can be drawn in either. It never rejects: the system's face will do. */
export async function fontsReady(): Promise<void> {
  const faces = [`1em ${DISPLAY_FONT}`, ...[400, 600, 800].map((weight) => `${weight} 1em ${TEXT_FONT}`)];
  await Promise.allSettled(faces.map((face) => document.fonts.load(face)));
}
