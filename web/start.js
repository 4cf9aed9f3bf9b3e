// Unpacks the program and runs it.

function hasWebGl() {
  const context = document.createElement("canvas").getContext("webgl");
  return context !== null;
}

function decodeBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}

async function startProgram() {
  host.rememberPage();
  const packed = decodeBase64(document.getElementById("program").textContent);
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
