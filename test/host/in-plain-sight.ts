/**
 * What each rule set lets the players see of an enemy whose numbers are unrevealed. All else counts as secret.
 * `doings` and `looks` are keys of a ship, and a mere contact shows no looks. `figures` are numbers in events.
 */
export const IN_PLAIN_SIGHT = {
  expanse: { doings: [], looks: ["size"], figures: [] },
  psiwars: {
    doings: ["course", "advantage", "formation", "inFormation"],
    looks: [],
    figures: ["hits", "count", "dodged", "killed", "of", "taken", "stunt", "bonus"],
  },
};
