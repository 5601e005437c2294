/** Every way for some dice to fall. */
export function throwsOf(count, sides = 6) {
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return count === 0
    ? [[]]
    : throwsOf(count - 1, sides).flatMap((rest) => faces.map((face) => [face, ...rest]));
}
