import type { DefaultTreeAdapterTypes as Html } from 'parse5';

export type Node = Html.Node;

export const childrenOf = (node: Node): Node[] => ('childNodes' in node ? node.childNodes : []);

export const attribute = (node: Node, name: string): string | undefined =>
  'attrs' in node ? node.attrs.find((it) => it.name === name)?.value : undefined;

export function rawText(node: Node): string {
  return 'value' in node ? node.value : node.nodeName === 'br' ? '\n' : childrenOf(node).map(rawText).join('');
}

/** The nearest nodes of these names below one. */
export function below(node: Node, names: string[]): Node[] {
  return childrenOf(node).flatMap((child) => (names.includes(child.nodeName) ? [child] : below(child, names)));
}

export function isInside(node: Node, names: string[]): boolean {
  const parent = 'parentNode' in node ? node.parentNode : undefined;
  return parent ? names.includes(parent.nodeName) || isInside(parent, names) : false;
}
