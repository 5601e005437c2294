import { useEffect, useState } from "react";

/** It is there only while sound is on, because a browser plays only from a context that a tap or a key has made. */
export function useAudio(): [AudioContext | undefined, (on: boolean) => void] {
  const [audio, setAudio] = useState<AudioContext>();
  useEffect(() => () => void audio?.close(), [audio]);
  return [audio, (on) => setAudio(on ? new AudioContext() : undefined)];
}
