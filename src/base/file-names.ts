/** "Ambush at the ice field" as a file's name begins: "ambush-at-the-ice-field". */
export function fileStem(title: string, otherwise: string = "battle"): string {
  const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  const stem = words?.join("-") ?? otherwise;
  // Windows takes these for devices, whatever ending follows.
  return /^(con|prn|aux|nul|(com|lpt)[\d¹²³])$/.test(stem) ? `${stem}_` : stem;
}

/** The same, with room left for a number and an ending on any file system. */
export function shortFileStem(title: string, otherwise?: string): string {
  return [...fileStem(title, otherwise)].slice(0, 50).join("");
}
