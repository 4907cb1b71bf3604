import type { Rect } from './position.ts';

/** Four bytes a pixel. */
export interface Image {
  width: number;
  height: number;
  data: Uint8Array;
}

/** Images are compared as means over squares of this side, which forgives antialiasing. */
const CELL = 4;
/** As shares of the anchor's contrast: how far one square may be off, and all of them on average. */
const WORST_CELL = 0.2;
const WORST_MEAN = 0.05;
const LEAST_CONTRAST = 24;
/** A flat anchor part could match at every pixel; this many places are enough to call it ambiguous. */
const MOST_PLACES = 2000;

export async function decode(png: Buffer): Promise<Image> {
  const { PNG } = await import('pngjs');
  const image = PNG.sync.read(png);
  const { data } = image;
  for (let i = 0; i < data.length; i += 4) {
    const opacity = (data[i + 3] as number) / 255;
    if (opacity < 1)
      for (let at = i; at < i + 3; at++) data[at] = 255 - (255 - (data[at] as number)) * opacity;
  }
  return image;
}

/** An image that is tiny or of one colour would match anywhere. */
export function isDistinct(image: Image): boolean {
  return Math.min(image.width, image.height) >= 2 * CELL && contrastOf(image) >= LEAST_CONTRAST;
}

/** Where the anchor is in the page: its best match, and each other that is about as good. `margin` ignores its rim. */
export function findImage(page: Image, anchor: Image, margin = 0): Rect[] {
  if (!isDistinct(anchor)) return [];
  const [width, height] = [anchor.width - 2 * margin, anchor.height - 2 * margin];
  const [seen, wanted] = [cellSums(page), cellSums(anchor)];
  const cells: { offset: number; sum: number }[] = [];
  for (let y = 0; y <= height - CELL; y += CELL / 2)
    for (let x = 0; x <= width - CELL; x += CELL / 2)
      for (let channel = 0; channel < 3; channel++)
        cells.push({
          offset: (y * page.width + x) * 3 + channel,
          sum: wanted[((y + margin) * anchor.width + x + margin) * 3 + channel] as number,
        });
  // The darkest and lightest squares go first, so that nearly every place is dismissed within two.
  cells.sort((a, b) => a.sum - b.sum);
  const ordered = cells.map(
    (_, i) => cells[i % 2 ? cells.length - 1 - (i >> 1) : i >> 1] as (typeof cells)[0],
  );
  const offsets = Int32Array.from(ordered, ({ offset }) => offset);
  const sums = Int32Array.from(ordered, ({ sum }) => sum);
  const scale = contrastOf(anchor) * CELL * CELL;
  // An anchor of thin, faint lines must not pass for a blank.
  const spread = (cells.at(-1)?.sum ?? 0) - (cells[0]?.sum ?? 0);
  const worstCell = Math.min(WORST_CELL * scale, 0.45 * spread);
  const worstTotal = WORST_MEAN * scale * cells.length;
  const places: (Rect & { error: number })[] = [];
  for (let y = 0; y <= page.height - height && places.length < MOST_PLACES; y++)
    for (let x = 0; x <= page.width - width; x++) {
      const origin = (y * page.width + x) * 3;
      let total = 0;
      let i = 0;
      for (; i < offsets.length; i++) {
        const error = Math.abs((seen[origin + (offsets[i] as number)] as number) - (sums[i] as number));
        total += error;
        if (error > worstCell || total > worstTotal) break;
      }
      if (i === offsets.length) places.push({ x, y, width, height, error: total / worstTotal });
    }
  places.sort((a, b) => a.error - b.error);
  const aboutAsGood = (places[0]?.error ?? 0) * 1.5 + 0.15;
  const distinct: Rect[] = [];
  for (const { error, ...place } of places) {
    const overlaps = ({ x, y }: Rect): boolean =>
      Math.abs(x - place.x) < width / 2 && Math.abs(y - place.y) < height / 2;
    if (error <= aboutAsGood && !distinct.some(overlaps)) distinct.push(place);
  }
  return distinct;
}

/** For an anchor that was cut from a screen of double density. */
export function halved({ width: full, height: tall, data: from }: Image): Image {
  const [width, height] = [full >> 1, tall >> 1];
  const data = new Uint8Array(width * height * 4).map((_, i) => {
    const at = (Math.floor((i >> 2) / width) * full + ((i >> 2) % width)) * 8 + (i & 3);
    return [0, 4, full * 4, full * 4 + 4].reduce((sum, step) => sum + (from[at + step] as number), 2) / 4;
  });
  return { width, height, data };
}

function contrastOf({ data }: Image): number {
  const ranges = [0, 1, 2].map((channel) => {
    let [least, most] = [255, 0];
    for (let i = channel; i < data.length; i += 4) {
      least = Math.min(least, data[i] as number);
      most = Math.max(most, data[i] as number);
    }
    return most - least;
  });
  return Math.max(...ranges);
}

/** For each pixel and colour, the sum over the square that starts there. */
function cellSums({ width, height, data }: Image): Uint16Array {
  const sums = new Uint16Array(width * height * 3);
  for (let pixel = 0; pixel < width * height; pixel++)
    for (let channel = 0; channel < 3; channel++)
      sums[pixel * 3 + channel] = data[pixel * 4 + channel] as number;
  // Each pass doubles one side of the square.
  for (const step of [3, width * 3])
    for (let side = 1; side < CELL; side *= 2)
      for (let i = 0; i + step * side < sums.length; i++)
        sums[i] = (sums[i] as number) + (sums[i + step * side] as number);
  return sums;
}
