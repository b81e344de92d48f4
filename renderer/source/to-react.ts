import type { ElementContent, Properties } from 'hast';
import { createElement, Fragment, type ElementType, type ReactNode } from 'react';

/** Components by the name of the element that each draws. */
export type Components = Record<string, ElementType>;

/** React sets a style through the DOM, which the page's policy allows, but takes it only as an object. */
function styleOf(css: string): Record<string, string> {
  const declarations = Array.from(css.matchAll(/([\w-]+):([^;]+)/g), ([, name = '', value = '']) => [
    name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase()),
    value.trim(),
  ]);
  return Object.fromEntries(declarations) as Record<string, string>;
}

function propsOf(properties: Properties): Record<string, unknown> {
  const props: Record<string, unknown> = {};
  for (const [key, value] of Object.entries(properties)) {
    const name = key.replace(
      /^(data|aria)(?=[A-Z]).*/,
      (_, kind: string) => `${kind}-${key.slice(kind.length).toLowerCase()}`,
    );
    if (name === 'style' && typeof value === 'string') props[name] = styleOf(value);
    else props[name] = Array.isArray(value) ? value.join(' ') : value;
  }
  return props;
}

/** Makes the worker's tree into elements. No part of a note ever reaches the page as HTML. */
export function toReact(nodes: ElementContent[], components: Components): ReactNode {
  function convert(node: ElementContent): ReactNode {
    if (node.type !== 'element') return node.value;
    return createElement(
      components[node.tagName] ?? node.tagName,
      propsOf(node.properties),
      ...node.children.map(convert),
    );
  }
  return createElement(Fragment, null, ...nodes.map(convert));
}
