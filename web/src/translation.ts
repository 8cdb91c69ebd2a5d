// Lets the browser translate the page while it is played.
//
// A translator replaces text nodes with its own. Preact would go on writing to the old nodes, which are
// no longer on the page. So each run of text gets an element whose key is that text. When the text
// changes, the whole element is replaced, and the translator finds the new one.
//
// Only text that is the direct child of an element is wrapped, and not text in a fragment or text that
// a component returns by itself.

import { h, options, type ComponentChild, type VNode } from "preact";

/** The wrapper of text. It has no looks of its own, and no style sheet selects it. */
const WRAPPER = "bdi";
const LEFT_ALONE = new Set([WRAPPER, "option", "textarea"]);

const isText = (child: unknown) => typeof child === "string" || typeof child === "number";

function withTextWrapped(children: ComponentChild[]): ComponentChild[] {
  const joined: ComponentChild[] = [];
  for (const child of children) {
    const last = joined.at(-1);
    if (isText(child) && isText(last)) joined[joined.length - 1] = `${last}${child}`;
    else joined.push(child);
  }
  return joined.map((child, place) =>
    isText(child) && `${child}`.trim() ? h(WRAPPER, { key: `${place} ${child}` }, child) : child,
  );
}

options.vnode = (node: VNode) => {
  const props = node.props as { children?: ComponentChild; translate?: boolean };
  if (typeof node.type !== "string" || LEFT_ALONE.has(node.type) || props.translate === false)
    return;
  const children = [props.children].flat();
  if (children.some(isText)) props.children = withTextWrapped(children);
};
