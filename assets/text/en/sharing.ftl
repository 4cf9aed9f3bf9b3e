## Links and saved pages

action-copy-link = Copy link
action-save-page = Save as web page
cli-file-or-link = A scene or lesson file, or a link
notice-link-copied = Link copied.
notice-link-copied-local = Link copied. Its address is a file on this computer. On another one, paste it into the Nearmiss window.
notice-link-copied-bare = Link copied. To open it, paste it into the Nearmiss window, on the desktop or in a browser.
notice-downloaded = Sent { $file } to the browser’s downloads.
error-link-damaged = The link is damaged or incomplete. Ask for it again, or for the file.
error-link-newer = The link needs a newer Nearmiss.
error-link-too-large = The link is too large. The limit is { $characters } characters, and { $megabytes } MB unpacked.
error-in-link = What the link holds cannot be opened. { $cause }
error-too-large-to-share = This is too large for a link or a web page. Save it as a file instead.

## The desktop

file-kind-html = Web page
error-worksheet-format = A worksheet is a web page, so the name “{ $file }” has to end in .html. For a PDF, print the page from a browser.
error-clipboard = Nothing was copied: the clipboard could not be reached. Try again.
error-no-library = The window needs a library that is not installed. On Debian or Ubuntu, run: sudo apt install { $packages }

## The browser

spoken-on = on
spoken-exit = The end of Nearmiss. Tab goes on to the rest of the page.
error-browser-clipboard = Nothing was copied: the browser did not allow it.
error-browser-file = The browser was not given access to it.
error-browser-storage = The browser keeps nothing for this page, so work, settings and progress last only until it is closed.
error-browser-full-screen = The browser did not allow full screen.

## Shown by the page itself, when the program is not running. Each is one line of plain text.

page-loading = Loading…
page-no-script = Nearmiss needs JavaScript. Open this file in a web browser, and allow it to run scripts.
page-old-browser = This browser is too old for Nearmiss, or has WebAssembly switched off. It takes Chrome or Edge 97, Firefox 113, Safari 16.4, or a later one.
page-no-webgl = Nearmiss draws with WebGL, which this browser does not offer. Switch on graphics acceleration in its settings, or try another browser.
page-graphics-lost = The browser has stopped drawing Nearmiss. Click or tap here to carry on where you were. If that does not help, reload the page.
page-failed = Nearmiss has stopped. Reload the page. If that does not help, the file may be incomplete: get a new copy.
