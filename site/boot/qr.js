// Loaded when the first QR code is asked for.
import { encode } from "uqr";

/** Black on white in either theme, with the quiet zone that scanners need. */
export function qr(text) {
  const { data, size } = encode(text, { ecc: "L", boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}" shape-rendering="crispEdges">` +
    `<rect width="${size}" height="${size}" fill="#fff"/><path fill="#000" d="${squares.join("")}"/></svg>`
  );
}
