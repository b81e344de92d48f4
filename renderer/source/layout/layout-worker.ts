// Parses notes off the page's thread, keeps them while they are shown, and hands over a section when it is asked.
import { expose } from 'comlink';
import type { ElementContent } from 'hast';
import type { Span } from '../../../shared/answer';
import type { Syntax } from '../syntax';
import { layOut } from './lay-out';
import type { Highlights, Layout, Outline } from './layout';

const layouts = new Map<number, Promise<Layout>>();

const api = {
  async open(id: number, text: string, syntax: Syntax, part?: Span): Promise<Outline> {
    const layout = layOut(text, syntax, part);
    layouts.set(id, layout);
    const { sections, columns } = await layout;
    return { sections, columns };
  },
  async draw(id: number, section: number, highlights: Highlights): Promise<ElementContent[] | undefined> {
    return (await layouts.get(id))?.draw(section, highlights);
  },
  close(id: number): void {
    layouts.delete(id);
  },
};
export type LayoutWorker = typeof api;

expose(api);
