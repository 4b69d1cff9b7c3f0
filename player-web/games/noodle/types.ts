// Noodle Run's types, as the page meets them.

import type { Visit } from '#common/client/visit.ts';
import type { Course } from '#common/games/noodle/course.ts';
import type { NoodleEvent, NoodleView } from '#common/games/noodle/view.ts';

export interface NoodlePageTypes {
  view: NoodleView;
  event: NoodleEvent;
  map: Course;
}

export type NoodleVisit = Visit<NoodleView, NoodleEvent, Course>;
