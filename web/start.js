// Unpacks the program and runs it.

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  return context !== null;
}

/** The count of bytes, a space, and then what pack.mjs has made of them. */
function fromBase91(text) {
  const signs = new TextEncoder().encode(text);
  const bytes = new Uint8Array(Number.parseInt(text, 10));
  for (let at = text.indexOf(" ") + 1, index = 0, bits = 0, held = 0; at < signs.length; at += 2) {
    const low = signs[at], high = signs[at + 1];
    bits |= (low - (low < 60 ? 35 : 36) + 91 * (high - (high < 60 ? 35 : 36))) << held;
    for (held += 13; held >= 8; held -= 8, bits >>>= 8) bytes[index++] = bits;
  }
  return bytes;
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
