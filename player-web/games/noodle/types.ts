// Noodle Run's types, as the page meets them.

import type { Course } from '#common/games/noodle/course.ts';
import type { NoodleEvent, NoodleView } from '#common/games/noodle/view.ts';

export interface NoodlePageTypes {
  view: NoodleView;
  event: NoodleEvent;
  map: Course;
}
