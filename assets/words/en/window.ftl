### The window, the page around it, and files.

# The heading over an error, in a herald's words.
window-notice = Ill tidings
window-gif-lost = The GIF was not saved: the browser took the graphics card away.
window-pad-unplugged = Player { $number }'s gamepad is unplugged.
clipboard-not-copied = Nothing was copied: { $cause }
clipboard-not-pasted = Nothing was pasted: { $cause }
clipboard-no-answer = the program that holds the clipboard does not answer.
clipboard-refused = the browser refused. Copy it from the box

## The list of languages.

language-title = Language
# A button: follow the language of the system or the browser.
language-automatic = Automatic
language-model-translated = A language model made the translations, so some words may be wrong.
language-how-to-correct = To correct one or add another, save the words and follow the note at the top of that file.
language-how-to-correct-page = The manual's page "Languages" says how to correct one or add another.
# A button that writes every message to a file.
language-export = Save the words
language-exported = The words are in { $file }
# $language is a name in English.
language-without-font = { $language } (no font)
language-no-font = This machine has no font for { $language }, so Bulwark is in English. Install one, and start Bulwark again.
# $tag is a code such as "sv".
language-unknown = Bulwark has no language "{ $tag }".
language-not-downloaded = That language could not be downloaded. Check your connection, and choose it again.

## Mistakes in a player's own language file. The game adds the last full stop.

language-mistake = { $file }, line { $line }: { $mistake }
language-mistake-syntax = this is not a message in Fluent's syntax, so it is left out
language-mistake-id = the game has no message called { $id }
language-mistake-variable = this message is not given ${ $name }, so it is shown in English
language-mistake-complex = this message is too long or too complex, so the whole file is left out
language-bad-name = { $file } is left out: name it by a language's tag, as in sv.ftl or pt-PT.ftl
language-too-many = { $file } is left out: the folder may hold { $count } languages at most

## The web page. Its script reads these itself, so keep each on one line, with no plural.

page-loading = Raising the walls…
# A screen reader's name for the loading bar.
page-progress = Loading
page-reload = Reload
page-done = Done
# A screen reader's name for a box to type in.
page-text = Text
page-copy = Copy this
page-outdated = This page is out of date: its server now has another version of Bulwark. Reload to get it.
page-no-webassembly = Bulwark needs WebAssembly, which this browser lacks or has turned off. Use a current browser, outside any lockdown mode.
page-no-webgl = Bulwark draws with WebGL, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or use another browser.
page-not-loaded = Bulwark could not be loaded ({ $cause }). Check your connection, then reload.
page-graphics-lost = Waiting for the browser to give the graphics card back. If it does not, reload: in an online match you get your seat back.
page-fault = Bulwark has stopped because of a fault; the browser's console has the details. Reload: in an online match you get your seat back.

## Files. A problem is followed by its cause. The game adds the capital letter and the last full stop.

file-cannot-read = cannot read { $file }
file-cannot-write = cannot write { $file }
file-cannot-rename = cannot rename { $file }
file-cannot-create = cannot create { $file }
file-cannot-remove = cannot remove { $file }
file-cannot-list = cannot list { $file }
file-too-large = it is larger than the limit of { $bytes } bytes
file-not-text = it is not UTF-8 text
file-locked = another Bulwark has it locked, and seems to be stuck
file-not-ordinary = it is not an ordinary file
file-no-folder = its folder does not exist
file-link-loop = its symbolic links go round in a circle
file-no-home = this user has no home folder; set BULWARK_HOME
file-removed = it has been removed
# "It" is the browser's storage.
file-browser-full = it is full. Delete some replays, or clear this site's data
file-browser-off = it is turned off. Let this site store data
file-another-kind = it is another kind of file
file-newer = it is from a newer release: it has format version { $found }, and this Bulwark reads version { $known }. Update Bulwark to use it
file-unknown-version = it has format version { $found }, which no release wrote
file-set-aside = The old file is now { $place }

## Places, which stand where other messages have a file's path.

file-in-browser = { $name } in this browser's storage
file-in-downloads = your downloads, as { $name }

## What is wrong with a match, or with its file. $cause is a technical detail, in English.

problem-no-rivals = a match needs at least two rivals; fill another corner
problem-newer-release = it comes from a newer release; update Bulwark
problem-cut-off = it is cut off; use a complete copy
problem-damaged = it is damaged: { $cause }
problem-diverged = at tick { $tick } its inputs give another match than it recorded; the file was changed or damaged
