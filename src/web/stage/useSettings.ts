import { useState } from "react";
import { findWord } from "../../base/words.js";
import { storedText, storeText } from "../app/storage.js";
import { useAudio } from "../ui/useAudio.js";

/** The milliseconds for which a roll is shown. */
export const SPEEDS = { slow: 2200, normal: 1100, fast: 500, off: 0 };
type Speed = keyof typeof SPEEDS;
export const SPEED_NAMES = Object.keys(SPEEDS) as Speed[];

const KEY = "broadside.playback";

export interface Settings {
  speed: Speed;
  setSpeed(speed: Speed): void;
  /** There while sound is on. */
  audio?: AudioContext;
  setSound(on: boolean): void;
}

/** The speed is remembered. Sound is not, since a browser allows it only after a tap. */
export function useSettings(): Settings {
  const [speed, setSpeed] = useState(() => findWord(storedText(KEY) ?? "", SPEED_NAMES) ?? "normal");
  const [audio, setSound] = useAudio();
  return {
    speed,
    setSpeed(chosen) {
      setSpeed(chosen);
      storeText(KEY, chosen);
    },
    audio,
    setSound,
  };
}
