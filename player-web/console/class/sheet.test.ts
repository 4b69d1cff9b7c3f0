import { expect, test } from 'vitest';
import { namesIn, readSheet } from './sheet.ts';

function names(source: string): string[] | undefined {
  const sheet = readSheet(source);
  return sheet && namesIn(sheet, sheet.nameColumns).map(({ name }) => name);
}

test.each([
  ['plain lines', 'Ana García\r\n\r\n  Íñigo   Ruiz \r\n'],
  ['a numbered list', '1. Ana García\n2) Íñigo Ruiz'],
  ['surnames first', 'García, Ana\nRuiz, Íñigo'],
  ['surnames first, in quotes', '"García, Ana"\n"Ruiz, Íñigo"'],
  ['a heading and a rule', 'Name\n----\nAna García\nÍñigo Ruiz'],
  ['cells pasted from a sheet', '1\tAna\tGarcía\tana@example.org\n2\tÍñigo\tRuiz\tir@example.org'],
  ['commas', 'ID,Last name,First Name,Class\n7,García,Ana,Blue\n8,Ruiz,Íñigo,Blue'],
  ['a student number', 'Student,Full name\n1007,Ana García\n1008,Íñigo Ruiz'],
  [
    'semicolons under a title',
    'Alumnos;;\nCurso 5.º A\n;;\nN.º;Apellidos;Nombre\n1;García;Ana\n2;Ruiz;Íñigo\n;;\nTotal;2;',
  ],
  ['a whole name among semicolons', 'Alumno/a;Nota\nGarcía, Ana;7,5\nRuiz, Íñigo;8,5'],
  ['a declared separator', 'sep=;\rNombre;Grupo\rAna García;A\rÍñigo Ruiz;A'],
  ['a cell of two lines', 'Name,Notes\nAna García,"sits\nin front"\nÍñigo Ruiz,'],
])('the names are found in %s', (_, source) => {
  expect(names(source)).toEqual(['Ana García', 'Íñigo Ruiz']);
});

test('one line of names is a list, in any script', () => {
  expect(names('Ana, 王芳, Дима')).toEqual(['Ana', '王芳', 'Дима']);
});

test('no line of a list without headings is dropped', () => {
  expect(names('Ana\nRuiz, Íñigo\nR2D2\nTotó')).toEqual(['Ana', 'Íñigo Ruiz', 'R2D2', 'Totó']);
});

test('a long name keeps its start, and the rest becomes initials', () => {
  expect(names('María del Carmen Fernández de la Vega')).toEqual(['María del Carmen F. V.']);
});

test('a quotation mark that is never closed is refused', () => {
  expect(names('"Ana\nBea\nCarlos')).toBeUndefined();
});
