// What the page says while the program is not running. It comes before the program in the file, so it
// shows at once, and keeps to old syntax, so that an old browser can be told that it is too old.

/** Readers of Croatian and Bosnian are best served by Serbian in Latin letters. */
function languageCode(tag) {
  if (/^(hr|bs)(-|$)/i.test(tag)) return /-cyrl/i.test(tag) ? "sr" : "sr-Latn";
  return /^sr-latn/i.test(tag) ? "sr-Latn" : tag.split("-")[0].toLowerCase();
}

function showStatus(key) {
  var words = JSON.parse(document.getElementById("words").textContent);
  var codes = (navigator.languages || []).concat("en").map(languageCode);
  var code = codes.filter(function (code) { return code in words; })[0];
  document.documentElement.lang = code;
  document.getElementById("status-text").textContent = words[code][key];
  document.getElementById("status").hidden = false;
}

/** Having WebAssembly is not enough: an older browser lacks parts of it, or takes the page's policy to forbid it. */
function canCompile() {
  // (module (func (param externref) (result v128) i32.const 0 i8x16.splat))
  var sample = [0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 1, 111, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
  try {
    return Boolean(new WebAssembly.Module(new Uint8Array(sample)));
  } catch (error) {
    return false;
  }
}

var isBrowserTooOld = !(window.DecompressionStream && canCompile());
showStatus(isBrowserTooOld ? "page-old-browser" : "page-loading");

addEventListener("error", function (event) {
  if (!isBrowserTooOld && event.error instanceof WebAssembly.RuntimeError) showStatus("page-failed");
});
// A file that was cut short ends before the script that starts the program.
addEventListener("load", function () {
  if (!isBrowserTooOld && !window.startProgram) showStatus("page-failed");
});
