language-name = हिन्दी
language-name-in-english = Hindi
common-decimal-mark = .

common-back = वापस
common-cancel = रद्द करें
common-ok = ठीक है
common-done = हो गया
common-on = चालू
common-off = बंद
common-yes = हाँ
common-no = नहीं
common-delete = मिटाएँ
common-paste = पेस्ट करें
common-save = सहेजें
common-leave = छोड़ें
common-settings = सेटिंग
common-percent = { $value }%
common-setting = { $name }: { $value }
common-sentences = { $first } { $next }
common-full-stop = { $sentence }।
common-because = { $problem }: { $cause }

common-list-comma = { $first }, { $next }
common-list-and = { $first } और { $next }

keyboard-shift = शिफ़्ट
keyboard-space = स्पेस
keyboard-erase = मिटाएँ
