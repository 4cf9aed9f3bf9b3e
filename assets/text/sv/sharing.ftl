## Links and saved pages

action-copy-link = Kopiera länk
action-save-page = Spara som webbsida
cli-file-or-link = En scen- eller lektionsfil, eller en länk
notice-link-copied = Länken har kopierats.
notice-link-copied-local = Länken har kopierats. Adressen är en fil på den här datorn. På en annan dator klistrar du in den i Nearmiss-fönstret.
notice-link-copied-bare = Länken har kopierats. Öppna den genom att klistra in den i Nearmiss-fönstret, i programmet eller i en webbläsare.
notice-downloaded = { $file } har skickats till webbläsarens nedladdningar.
error-link-damaged = Länken är skadad eller ofullständig. Be om den igen, eller om filen.
error-link-newer = Länken kräver en nyare version av Nearmiss.
error-link-too-large = Länken är för stor. Gränsen är { $characters } tecken, och { $megabytes } MB uppackad.
error-in-link = Länkens innehåll går inte att öppna. { $cause }
error-too-large-to-share = Det här är för stort för en länk eller en webbsida. Spara det som en fil i stället.

## The desktop

file-kind-html = Webbsida
error-worksheet-format = Ett arbetsblad är en webbsida, så namnet ”{ $file }” måste sluta på .html. Skriv ut sidan från en webbläsare för att få en PDF.
error-clipboard = Inget kopierades: urklippet gick inte att nå. Försök igen.
error-no-library = Fönstret behöver ett bibliotek som inte är installerat. I Debian eller Ubuntu kör du: sudo apt install { $packages }

## The browser

spoken-on = på
spoken-exit = Slutet av Nearmiss. Tab går vidare till resten av sidan.
error-browser-clipboard = Inget kopierades: webbläsaren tillät det inte.
error-browser-file = Webbläsaren fick inte åtkomst till den.
error-browser-storage = Webbläsaren sparar inget för den här sidan, så arbete, inställningar och framsteg finns bara kvar tills den stängs.
error-browser-full-screen = Webbläsaren tillät inte helskärm.

## Shown by the page itself, when the program is not running. Each is one line of plain text.

page-loading = Läser in…
page-no-script = Nearmiss behöver JavaScript. Öppna filen i en webbläsare och låt den köra skript.
page-old-browser = Webbläsaren är för gammal för Nearmiss, eller så är WebAssembly avstängt. Det krävs Chrome eller Edge 97, Firefox 113, Safari 16.4 eller senare.
page-no-webgl = Nearmiss ritar med WebGL, som inte är tillgängligt i den här webbläsaren. Slå på grafikacceleration i inställningarna, eller prova en annan webbläsare.
page-graphics-lost = Webbläsaren har slutat rita Nearmiss. Klicka eller tryck här för att fortsätta där du var. Läs in sidan igen om det inte hjälper.
page-failed = Nearmiss har slutat fungera. Läs in sidan igen. Om det inte hjälper kan filen vara ofullständig: skaffa en ny kopia.
