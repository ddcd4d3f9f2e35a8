import { useLayoutEffect, useRef } from "preact/hooks";

/** A screen's heading. It names the tab, and takes the focus as a new page's top would. */
export function Title({ children: text }: { children: string }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useLayoutEffect(() => {
    document.title = text;
  }, [text]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {text}
    </h1>
  );
}
