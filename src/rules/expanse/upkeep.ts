import type { Upkeep } from "../../engine/ruleset.js";
import type { Spec } from "./spec.js";

type Mount = Spec["weapons"][number];

function isSameKind(one: Mount, other: Mount): boolean {
  return (one.house ?? one.type) === (other.house ?? other.type) && one.name === other.name;
}

function isUnchanged(one: Mount, other: Mount): boolean {
  return (
    isSameKind(one, other) &&
    one.arc === other.arc &&
    one.damage === other.damage &&
    one.range === other.range
  );
}

/** For each of a full ship's mounts, the one that it has become, unless it was destroyed. */
function survivorsOf(full: readonly Mount[], now: readonly Mount[] = []): (Mount | undefined)[] {
  const unclaimed = [...now];
  const claim = (mount: Mount, matches: typeof isSameKind): Mount | undefined => {
    const place = unclaimed.findIndex((other) => matches(mount, other));
    return place < 0 ? undefined : unclaimed.splice(place, 1)[0];
  };
  const unchanged = full.map((mount) => claim(mount, isUnchanged));
  return full.map((mount, place) => unchanged[place] ?? claim(mount, isSameKind));
}

export const upkeep: Upkeep<Spec> = {
  repair: ({ losses, driveOffline, ...ship }) => ({
    ...ship,
    weapons: ship.weapons?.map(({ offline, ...weapon }) => weapon),
  }),
  /** It also replaces destroyed weapons, which are missing from the list. */
  rearm: (ship, { weapons = [] }) => {
    const kept = survivorsOf(weapons, ship.weapons);
    return {
      ...ship,
      weapons: weapons.map(({ offline, ...mount }, place) => ({
        ...(kept[place] ?? mount),
        ammo: mount.ammo,
      })),
    };
  },
  rest: ({ unnamedHarm, ...ship }, full) => ({
    ...ship,
    crew: ship.crew?.map(({ harm, ...member }) => {
      const most = full.crew?.find(({ name }) => name === member.name)?.fortune ?? 0;
      return most > (member.fortune ?? 0) ? { ...member, fortune: most } : member;
    }),
  }),
};
