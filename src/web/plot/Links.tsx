import "./links.css";
import type { JSX } from "react";
import type { Course } from "./courses.js";
import type { Layout } from "./layout.js";

const POINTED = ["advantage", "tractor", "grapple", "course"];

export function Links({ courses, layout }: { courses: readonly Course[]; layout: Layout }): JSX.Element {
  const { width, height, font } = layout;
  return (
    <div aria-hidden>
      <svg className="plot-layer plot-links" width={width} height={height} aria-hidden="true">
        {courses.map(({ key, link, path, head, isFaint }) => (
          <g
            key={key}
            className="plot-link"
            data-kind={link.kind}
            data-threat={link.threat || undefined}
            data-travels={link.progress !== undefined || undefined}
            data-far={isFaint || undefined}
          >
            <title>{link.label}</title>
            <path className="course" d={path} />
            <g
              className="head"
              style={{
                translate: `${head.x}px ${head.y}px`,
                rotate: `${head.heading}deg`,
                scale: font / (isFaint ? 19 : 14),
              }}
            >
              {link.progress !== undefined ? (
                <>
                  <path d="M-8-2.5-30 0-8 2.5Z" opacity="0.4" />
                  <path d="M9 0 4-2.6H-4L-9-6-7 0-9 6-4 2.6H4Z" />
                </>
              ) : (
                (link.threat || POINTED.includes(link.kind)) && <path d="M2 0-10-5-7 0-10 5Z" />
              )}
            </g>
          </g>
        ))}
      </svg>
      {courses.map(
        ({ key, link, label }) =>
          label && (
            <span
              key={key}
              className="plot-link plot-label"
              data-kind={link.kind}
              data-threat={link.threat || undefined}
              data-travels={link.progress !== undefined || undefined}
              style={{ left: label.x, top: label.y, width: label.width }}
            >
              <span className="plot-words">{label.lines.join("\n")}</span>
            </span>
          ),
      )}
    </div>
  );
}
