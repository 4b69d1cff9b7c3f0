// The catalogue of teams, marks and the vote, which the shell and every game share.

import { catalogue } from './catalogue.ts';

const en = {
  names: ['Sun', 'Moon', 'Pine', 'Heart'],
  team: (name: string): string => `Team ${name}`,
  teams: 'Teams',
  counts: (count: number): string => (count === 0 ? 'No teams' : `${count} teams`),
  players: (count: number): string => (count === 1 ? '1 player' : `${count} players`),
  empty: 'Nobody yet',
  join: 'Join',
  joinTeam: (team: string): string => `Join ${team}`,
  move: (name: string, team: string): string => `Move ${name} to ${team}`,
  shuffle: 'Shuffle',
  balance: 'Balance by rating',
  fill: 'Fill with bots',
  uneven: (sizes: readonly number[]): string => `The teams are uneven: ${sizes.join(' against ')}.`,
  needsRival: 'It takes a player on another team to start.',
  won: 'Your team wins!',
  wins: (team: string): string => `${team} wins`,
  deserters: 'Left their team',
  awards: 'Awards',
  vote: 'Vote for the next map',
  votes: (count: number): string => (count === 1 ? '1 vote' : `${count} votes`),
  next: 'Next',
  chat: { toTeam: 'Only to my team (Shift+T)', placeholder: 'To your team', only: 'Only to the team' },
  mark: 'Ping',
  marked: (x: number, y: number): string => `A ping at ${x}, ${y}`,
  queue: { alone: 'Each for themselves', teams: 'In two teams', bots: 'Bots make the teams even.' },
};

const es: typeof en = {
  names: ['Sol', 'Luna', 'Pino', 'Corazón'],
  team: (name) => `Equipo ${name}`,
  teams: 'Equipos',
  counts: (count) => (count === 0 ? 'Sin equipos' : `${count} equipos`),
  players: (count) => (count === 1 ? '1 jugador' : `${count} jugadores`),
  empty: 'Aún no hay nadie',
  join: 'Unirme',
  joinTeam: (team) => `Unirme al ${team}`,
  move: (name, team) => `Pasar a ${name} al ${team}`,
  shuffle: 'Sortear',
  balance: 'Igualar por puntos',
  fill: 'Llenar con bots',
  uneven: (sizes) => `Los equipos son desiguales: ${sizes.join(' contra ')}.`,
  needsRival: 'Hace falta alguien en otro equipo para empezar.',
  won: '¡Gana tu equipo!',
  wins: (team) => `Gana el ${team}`,
  deserters: 'Dejaron su equipo',
  awards: 'Premios',
  vote: 'Vota el próximo mapa',
  votes: (count) => (count === 1 ? '1 voto' : `${count} votos`),
  next: 'Próximo',
  chat: { toTeam: 'Solo a mi equipo (Mayús+T)', placeholder: 'A tu equipo', only: 'Solo para el equipo' },
  mark: 'Señalar',
  marked: (x, y) => `Una señal en ${x}, ${y}`,
  queue: { alone: 'Cada cual por su cuenta', teams: 'En dos equipos', bots: 'Los bots igualan los equipos.' },
};

export const teamText = catalogue({ en, es });

export function teamName(team: number): string {
  return teamText().team(teamText().names[team] ?? String(team));
}
