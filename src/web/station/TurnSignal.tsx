import { type JSX, useEffect } from "react";
import { Toggle } from "../ui/Toggle.js";
import { useAudio } from "../ui/useAudio.js";

/** Tells a player who is looking elsewhere that they are up: by the tab's title, a buzz and, if wanted, a chime. */
export function TurnSignal({ isUp, name }: { isUp: boolean; name: string }): JSX.Element {
  const [audio, setSound] = useAudio();
  useEffect(() => {
    if (!isUp) return;
    scrollTo({ top: 0 });
    navigator.vibrate?.(200);
    if (audio) chime(audio);
  }, [isUp, audio]);

  return (
    <>
      <title>{isUp ? `● Your turn · ${name}` : `${name} · Broadside`}</title>
      <Toggle label="Chime" on={!!audio} onChange={setSound} />
    </>
  );
}

function chime(audio: AudioContext): void {
  const end = audio.currentTime + 0.6;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio);
  volume.gain.setValueAtTime(0.2, audio.currentTime).exponentialRampToValueAtTime(0.001, end);
  tone.connect(volume).connect(audio.destination);
  audio.resume();
  tone.start();
  tone.stop(end);
}
