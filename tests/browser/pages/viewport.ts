// For tests that are not about the picture. A canvas is drawn in software, and a small one costs less.

export const SMALL = { viewport: { width: 480, height: 400 }, reducedMotion: 'reduce' } as const;
