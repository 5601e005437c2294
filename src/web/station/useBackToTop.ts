import { useEffect, useRef } from "react";

/**
 * Whoever has scrolled down a long prompt and answered it must see the dice and the next question, and not only its
 * button. Gives the function to call when the prompt is touched, since someone who is reading the log is left there.
 */
export function useBackToTop(subject: number | undefined): () => void {
  const touched = useRef<number>(undefined);
  useEffect(() => {
    if (touched.current !== undefined && touched.current !== subject) scrollTo({ top: 0 });
    touched.current = undefined;
  }, [subject]);
  return () => {
    touched.current = subject;
  };
}
