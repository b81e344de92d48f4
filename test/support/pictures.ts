import path from 'node:path';
import { createCanvas, GlobalFonts } from '@napi-rs/canvas';
import { root } from './places';

// A font that comes with a package, so that the pictures are the same on every machine.
GlobalFonts.registerFromPath(
  path.join(root, 'node_modules/pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf'),
  'Print',
);

const encoded = (canvas) => ({
  width: canvas.width,
  height: canvas.height,
  png: canvas.toBuffer('image/png'),
  jpeg: canvas.toBuffer('image/jpeg', 85),
});

/** A picture of lines of text, turned clockwise by quarters. After a tab, a line goes on at the right. */
export function pictureOf(lines, { ink = '#111', paper = '#fff', quarters = 0, hasShadow = false } = {}) {
  const [width, height] = [1000, 120 + 48 * lines.length];
  const canvas = quarters % 2 ? createCanvas(height, width) : createCanvas(width, height);
  const pen = canvas.getContext('2d');
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.rotate((quarters * Math.PI) / 2);
  pen.translate(-width / 2, -height / 2);
  const fill = (style) => Object.assign(pen, { fillStyle: style }).fillRect(0, 0, width, height);
  fill(paper);
  Object.assign(pen, { fillStyle: ink, font: '30px Print' });
  for (const [y, line] of lines.entries()) {
    for (const [x, cell] of line.split('\t').entries()) pen.fillText(cell, 50 + 700 * x, 90 + 48 * y);
  }
  const shadow = pen.createLinearGradient(0, 0, width, 0);
  shadow.addColorStop(0, '#000a');
  shadow.addColorStop(1, '#0000');
  if (hasShadow) fill(shadow);
  return encoded(canvas);
}

/** Something like a photo of leaves: thousands of small shapes, and no text. */
export function foliage(seed = 1) {
  const canvas = createCanvas(1200, 900);
  const pen = canvas.getContext('2d');
  let state = seed;
  const random = (most) => ((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * most;
  for (let leaf = 0; leaf < 20_000; leaf++) {
    pen.fillStyle = `hsl(${80 + random(60)}, 50%, ${random(90)}%)`;
    pen.beginPath();
    pen.ellipse(random(1200), random(900), 3 + random(12), 2 + random(5), random(Math.PI), 0, 2 * Math.PI);
    pen.fill();
  }
  return encoded(canvas);
}
