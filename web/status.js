// What the page says while the program is not running. It comes before the program in the file, so it
// shows at once, and keeps to old syntax, so that an old browser can be told that it is too old.

function showStatus(key) {
  var words = JSON.parse(document.getElementById("words").textContent);
  var tags = (navigator.languages || []).concat("en");
  var codes = tags.map(function (tag) { return tag.split("-")[0].toLowerCase(); });
  var code = codes.filter(function (code) { return code in words; })[0];
  document.documentElement.lang = code;
  document.getElementById("status-text").textContent = words[code][key];
  document.getElementById("status").hidden = false;
}

var isBrowserTooOld = !(window.WebAssembly && window.DecompressionStream);
showStatus(isBrowserTooOld ? "page-old-browser" : "page-loading");

addEventListener("error", function (event) {
  if (!isBrowserTooOld && event.error instanceof WebAssembly.RuntimeError) showStatus("page-failed");
});
// A file that was cut short ends before the script that starts the program.
addEventListener("load", function () {
  if (!isBrowserTooOld && !window.startProgram) showStatus("page-failed");
});
