// Unpacks the program and runs it.

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  return context !== null;
}

/** The count of bytes, a space, and then what pack.mjs has made of them. A table spares it all branches. */
function fromBase91(text) {
  const values = new Uint16Array(1 << 15);
  const sign = (digit) => digit + (digit < 25 ? 35 : 36);
  for (let value = 0; value < 8192; value++) values[sign(value % 91) | (sign(Math.floor(value / 91)) << 8)] = value;
  const pairs = new Uint16Array(new TextEncoder().encode(text.slice(text.indexOf(" ") + 1)).buffer);
  const bytes = new DataView(new ArrayBuffer((pairs.length / 8) * 13));
  for (let at = 0, to = 0; at < pairs.length; at += 8, to += 13) {
    const c = values[pairs[at + 2]], e = values[pairs[at + 4]], h = values[pairs[at + 7]];
    bytes.setInt32(to, values[pairs[at]] | (values[pairs[at + 1]] << 13) | (c << 26), true);
    bytes.setInt32(to + 4, (c >> 6) | (values[pairs[at + 3]] << 7) | (e << 20), true);
    bytes.setInt32(to + 8, (e >> 12) | (values[pairs[at + 5]] << 1) | (values[pairs[at + 6]] << 14) | (h << 27), true);
    bytes.setUint8(to + 12, h >> 5);
  }
  return new Uint8Array(bytes.buffer, 0, Number.parseInt(text, 10));
}

async function startProgram() {
  host.rememberPage();
  const packed = fromBase91(document.getElementById("program").textContent);
  const unpacked = new Response(packed).body.pipeThrough(new DecompressionStream("gzip"));
  // Given a stream, the browser compiles while it unpacks.
  await wasm_bindgen({ module_or_path: new Response(unpacked, { headers: { "Content-Type": "application/wasm" } }) });
}

function reportFailure(error) {
  const canDraw = hasWebGl();
  showStatus(canDraw ? "page-failed" : "page-no-webgl");
  if (canDraw) console.error(error);
}

// Until the page has loaded the browser animates its tab, and that takes processor time from the start.
if (!isBrowserTooOld) addEventListener("load", () => setTimeout(() => startProgram().catch(reportFailure)));
