party-title = पार्टी
party-how = इसी वाई-फ़ाई पर फ़ोन से इसे स्कैन करें, और फ़ोन आपका कंट्रोलर बन जाएगा।
party-link = या { $link } खोलें
party-no-network = यह मशीन किसी नेटवर्क पर नहीं है, इसलिए कोई फ़ोन इस तक नहीं पहुँच सकता। इसे जोड़ें, फिर "पार्टी" दोबारा खोलें।
party-scan = स्कैन करके कोना लें
party-stand-in = फ़ोन आने तक हर कोना एक सरदार सँभालता है। देर से आने वाले मैच के बीच स्कैन कर सकते हैं।
party-rules = नियम
party-start = शुरू
party-nobody = पार्टी में अभी कोई नहीं है। वापस जाकर कोड स्कैन करें

party-phone = फ़ोन
party-keys = कुंजियाँ या गेमपैड

party-phone-awaited = फ़ोन का इंतज़ार
party-phone-here = खिलाड़ी { $number }, फ़ोन पर
party-phone-away = फ़ोन जुड़ा नहीं है

controller-name = आपका नाम
controller-taps = सिर्फ़ टैप से
controller-buzz = कंपन
controller-catch = पकड़ें
controller-drag = ढाल चलाने के लिए खींचें या टैप करें
controller-rail = आपकी ढाल, बाएँ से दाएँ
controller-top-left = ऊपर बाएँ
controller-top-right = ऊपर दाएँ
controller-bottom-right = नीचे दाएँ
controller-bottom-left = नीचे बाएँ

controller-connecting = जुड़ रहे हैं…
controller-reconnecting = खेल पहुँच से बाहर है। फिर जुड़ने तक आपकी जगह सरदार खेलेगा।
controller-wrong-code = यह कोड इस पार्टी का नहीं है। स्क्रीन वाला कोड स्कैन करें।
controller-full = सब कोने भरे हैं। अगला ख़ाली कोना आपका होगा।
controller-no-script = इस पन्ने को JavaScript चाहिए। उसे चालू करके फिर लोड करें।
controller-waiting = आप शामिल हैं। बड़ी स्क्रीन देखें।
controller-playing = गोला पकड़ने के लिए "पकड़ें" दबाए रखें।
controller-playing-taps = गोला आने से ठीक पहले "पकड़ें" दबाएँ।
controller-holding = निशाना लें, फिर छोड़कर फेंकें।
controller-holding-taps = निशाना लें, फिर "पकड़ें" दबाकर फेंकें।
controller-fallen = आपका राजा गिर गया।
controller-won = जीत आपकी!
controller-lost = मैच ख़त्म हो गया।
