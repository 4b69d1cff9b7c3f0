// Lighting the largest map takes a fifth of a second, which on the page's thread would stall a stroke.

import { createGallery } from '#assets/raycast/gallery.ts';
import type { Order } from './order.ts';
import { Studio } from './studio.ts';

const studio = new Studio(createGallery());

addEventListener('message', ({ data }: MessageEvent<Order>) => postMessage(studio.shoot(data)));
