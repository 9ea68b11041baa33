match-paused = विराम
match-resume = जारी रखें
match-restart = फिर शुरू
match-restart-question = मैच फिर शुरू करें?
match-restart-yes = हाँ, फिर शुरू
match-leave = मैच छोड़ें
match-leave-question = मैच छोड़ें?
match-leave-yes = हाँ, छोड़ें
match-ends-here = यह मैच यहीं ख़त्म होगा, बिना विजेता के।
match-thinking = सरदारों की सोच (F1)
match-network = नेटवर्क के आँकड़े (F2)
match-ready = तैयार

match-tap-to-throw = फेंकने के लिए "पकड़ें" दबाएँ
match-hurry = राउंड जल्दी निपटाने के लिए "पकड़ें" दबाए रखें
match-hurry-taps = राउंड जल्दी निपटाने के लिए "पकड़ें" दबाएँ
match-catch = पकड़ें
match-parry = पलटवार

match-continue = आगे बढ़ें
match-fight-again = फिर लड़ें
match-try-again = फिर कोशिश
match-rematch = फिर से मैच
match-result = नतीजा
match-see-again = फिर देखें
match-gif-save = GIF सहेजें
match-gif-saving = सहेज रहे हैं…
match-gif-not-saved = GIF सहेजा नहीं गया: { $cause }
match-blow = निर्णायक वार
match-blow-press = निर्णायक वार · आगे बढ़ने को कुछ भी दबाएँ
match-blow-tap = निर्णायक वार · आगे बढ़ने को टैप करें

match-replay-not-saved = रीप्ले सहेजा नहीं जा रहा: { $cause }
match-trace-not-saved = ट्रेस सहेजा नहीं जा रहा: { $cause }
match-tron-not-saved = ट्रॉन ने जो सीखा, वह सहेजा नहीं गया: { $cause }
match-record-not-saved = यह मैच आपके रिकॉर्ड में नहीं है: { $cause }

controls-drag = अपने कोने में उँगली खींचें
controls-any = माउस, कुंजियाँ या गेमपैड
controls-arrows = तीर
controls-keys = { $moves } + { $catch }
controls-pad-or-keys = गेमपैड, या { $moves } + { $catch }
controls-mouse-or-keys = माउस, या { $moves } + { $catch }

hint-pause-touch = विराम: ऊपर का बटन
hint-pause-pad = विराम: Start या Esc
hint-pause-keys = विराम: Esc
hint-menu-touch = मेन्यू: ऊपर का बटन
hint-menu-pad = मेन्यू: Start या Esc
hint-menu-keys = मेन्यू: Esc
hint-move-touch = चलें: कहीं भी उँगली खींचें
hint-move-pad = चलें: स्टिक या डी-पैड
hint-move-keys = चलें: माउस, { $first } या { $second }
hint-arrows = तीर
hint-hold-touch = पकड़ें: दूसरी उँगली टिकाए रखें
hint-hold-pad = पकड़ें: नीचे का बटन दबाए रखें
hint-hold-keys = पकड़ें: क्लिक या { $key } दबाए रखें
hint-tap-touch = पकड़ें या फेंकें: टैप
hint-tap-pad = पकड़ें या फेंकें: नीचे का बटन
hint-tap-keys = पकड़ें या फेंकें: क्लिक या { $key }
hint-parry = पलटवार: ज्वाला टकराते ही "पकड़ें" दबाएँ

hint-ghost-rise = फिर उठने के लिए कोई राजा गिराएँ
hint-ghost-ally = अपने साथी के लिए लड़ते रहें
hint-ghost-choose = लड़ते रहें: विजेता आप चुनें
