import jsQR from "jsqr";
import { PNG } from "pngjs";

export async function linkInQrCode(page) {
  const { data, width, height } = PNG.sync.read(await page.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

/** The share of a picture's pixels, within a box, that are bright. */
export function brightShare(png, box) {
  const { data, width } = PNG.sync.read(png);
  let bright = 0;
  let all = 0;
  for (let y = Math.ceil(box.y); y < box.y + box.height - 1; y++) {
    for (let x = Math.ceil(box.x); x < box.x + box.width - 1; x++, all++)
      if (data[4 * (y * width + x) + 1] > 140) bright++;
  }
  return bright / all;
}

/** Whether the half is bright, with dark digits of about the right weight on it. */
export function showsRunningDigits(png, timerBox) {
  const share = brightShare(png, timerBox);
  return share > 0.4 && share < 0.9;
}
