record-title = आपका रिकॉर्ड
record-empty = अभी कुछ नहीं। अंत तक खेला आपका हर मैच यहाँ गिना जाता है: लोकल, अभियान और ऑनलाइन।
record-total = { $played ->
        [one] { $played } मैच
       *[other] { $played } मैचों
    } में से { $won } में जीत
record-parries = पलटवार की { $tried ->
        [one] { $tried } कोशिश
       *[other] { $tried } कोशिशों
    } में से { $made } सफल
record-total-assisted = { $count ->
        [one] { $count } मैच सहायता के साथ खेला गया।
       *[other] { $count } मैच सहायता के साथ खेले गए।
    }
record-filter = कौन-से मैच गिनें
record-all = सभी मैच
record-unassisted = बिना सहायता
record-assisted = सहायता के साथ

record-trend-wins = जीते मैच: शुरू में { $first }%, हाल में { $last }%
record-trend-parries = सफल पलटवार: शुरू में { $first }%, हाल में { $last }%
record-trend-span = { $from } से { $to } तक
record-trend-later = छह मैचों के बाद यहाँ आपका रुझान दिखेगा।

record-modes = हर मोड में
record-arenas = हर अखाड़े में
record-warlords = सरदारों के ख़िलाफ़
record-friends = दोस्तों के ख़िलाफ़
record-friend-here = { $name } (यहीं)
record-wins = { $played } में { $won } जीत
record-wins-assisted = { $played } में { $won } जीत, { $assisted } सहायता सहित
record-more = और दिखाएँ
record-rooms = हाल के कमरे में लौटें

record-cannot-use = { $file } इस्तेमाल नहीं हो सकती, वह जैसी थी वैसी है
record-impossible = इसमें ऐसा मैच है जो खेला ही नहीं जा सकता
record-month-full = इस महीने की फ़ाइल भर गई है

record-profile = एक्सपोर्ट / इंपोर्ट
profile-title = आपकी प्रोफ़ाइल
profile-about = एक फ़ाइल में आपका रिकॉर्ड, सेटिंग, सितारे, पदक, कमरे, अखाड़े और रखे हुए रीप्ले हैं। इसे दूसरे कंप्यूटर या ब्राउज़र में ले जाएँ और अपनी पहचान से खेलते रहें।
profile-export = फ़ाइल में एक्सपोर्ट
profile-export-question = प्रोफ़ाइल एक्सपोर्ट करें?
profile-export-warning = फ़ाइल में आपकी चाबी है। जिसके पास यह हो, वह आपके नाम से खेल सकता है और आपके कमरे चला सकता है, इसलिए इसे अपने पास ही रखें।
profile-export-yes = हाँ, एक्सपोर्ट
profile-exported = आपकी प्रोफ़ाइल यहाँ है: { $place }
profile-import = इंपोर्ट
profile-import-question = यह प्रोफ़ाइल इंपोर्ट करें?
profile-import-warning = यह यहाँ की चीज़ों में जुड़ जाएगी, और कुछ नहीं खोएगा। आगे आपका खेल इसी की चाबी से चलेगा, इसलिए सिर्फ़ अपनी प्रोफ़ाइल इंपोर्ट करें।
profile-import-yes = हाँ, इंपोर्ट
profile-imported = { $count ->
        [0] उस प्रोफ़ाइल में कुछ नया नहीं था।
        [one] इंपोर्ट हो गया। { $count } फ़ाइल जोड़ी या मिलाई गई।
       *[other] इंपोर्ट हो गया। { $count } फ़ाइलें जोड़ी या मिलाई गईं।
    }
profile-not-one = यह इंपोर्ट होने लायक़ प्रोफ़ाइल नहीं है
profile-too-large = प्रोफ़ाइल में अधिकतम 10,000 फ़ाइलें और 256 MiB आ सकते हैं। कुछ रखे हुए रीप्ले मिटाएँ
profile-left-out = { $file } छोड़ दी गई
profile-unknown = यह संस्करण ऐसी फ़ाइल नहीं रखता
profile-namesakes = यहाँ इस नाम की बहुत ज़्यादा फ़ाइलें हैं
profile-over-limit = मिलाने पर यह आकार की सीमा से बड़ी हो जाएगी

file-choose = फ़ाइल चुनें
file-open = खोलें
file-open-named = { $name } खोलें
file-path = फ़ाइल का पाथ
file-hint = फ़ाइल कहाँ है, यह लिखें या पेस्ट करें।
file-missing = { $path } पर कोई फ़ाइल नहीं है
file-unreadable = वह फ़ाइल पढ़ी नहीं जा सकती, या { $megabytes } MiB से बड़ी है
