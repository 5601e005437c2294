/** Folds one more integer into a 32-bit hash. Every input bit reaches every output bit. */
export function mix(hash: number, value: number): number {
  let bits = (hash + Math.imul(value + 1, 0x9e3779b9)) | 0;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function hashText(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

/** Folds a whole safe integer into a hash, since a seed is wider than 32 bits. */
export function mixSeed(hash: number, seed: number): number {
  return mix(mix(hash, seed | 0), Math.floor(seed / 2 ** 32));
}

/** Spreads a hash evenly over 0 to `size - 1`. */
export function below(hash: number, size: number): number {
  return Math.floor(((hash >>> 0) / 2 ** 32) * size);
}

/** The seed of one battle among many: a safe integer that `run --seed` takes unchanged. */
export function battleSeed(seed: number, index: number): number {
  const high = mix(mixSeed(1, seed), index) >>> 11;
  const low = mix(mixSeed(2, seed), index) >>> 0;
  return high * 2 ** 32 + low;
}

export function freshSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
