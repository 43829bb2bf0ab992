import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { address } from "../address.ts";
import { Icon } from "../Icon.tsx";

/** A view has replaced the one that held the focus, so the keyboard and a screen reader start again here. */
export function useArrival<Target extends HTMLElement>(wanted = true) {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (!wanted) return;
    target.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  return target;
}

interface Props {
  over: string;
  title: string;
  arrives?: boolean;
  children: ComponentChildren;
}

export function Heading({ over, title, arrives = false, children }: Props) {
  return (
    <div class="interview-heading">
      <p class="interview-over" data-pagefind-ignore>
        <a href={address("interview/")}>
          <Icon name="previous" /> Interview
        </a>
        <span>{over}</span>
      </p>
      <h1 id="_top" tabIndex={-1} ref={useArrival<HTMLHeadingElement>(arrives)}>
        {title}
      </h1>
      <p class="interview-lead">{children}</p>
    </div>
  );
}
