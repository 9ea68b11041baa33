replays-title = रीप्ले
replays-none = आपका खेला हर मैच यहाँ सहेजा जाता है। अभी कोई नहीं है।
replays-download = डाउनलोड
replays-more = और
replays-kept = रखा है
replays-page = पन्ना
replays-page-of = पन्ना { $page } / { $pages }
replays-pair = { $first } · { $second }
replays-date = { $day } { $month ->
        [1] जनवरी
        [2] फ़रवरी
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुलाई
        [8] अगस्त
        [9] सितंबर
        [10] अक्टूबर
        [11] नवंबर
       *[12] दिसंबर
    } { $year }
replays-time = { $date }, { $clock }
replays-received = फ़ाइल से
replays-won = { $name } की जीत
replays-team-won = { $name } की टीम जीती
replays-unfinished = अधूरा
replays-cut-off = बीच में कटा
replays-long = लंबा मैच: { $megabytes } MB
replays-damaged = चल नहीं सकता। वजह जानने के लिए खोलें
replays-open = फ़ाइल खोलें
replays-open-about = किसी का भेजा रीप्ले चुनें। उसे जाँचकर आपके रीप्ले के साथ रखा जाएगा।

replays-removed = { $place } को हटा दिया गया है
replays-cannot-play = { $place } को चलाया नहीं जा सकता
replays-not-playable = वह फ़ाइल चलाई नहीं जा सकती

replays-is-kept = आपके मिटाने तक यह रीप्ले रखा रहेगा।
replays-not-kept = आप न रखें, तो पुराने रीप्ले नए के लिए हटते जाते हैं।
replays-keep = रखें
replays-delete-title = यह रीप्ले मिटाएँ?
replays-delete-text = यह वापस नहीं आ सकेगा।
replays-delete-yes = हाँ, मिटाएँ

viewer-play = चलाएँ
viewer-pause = विराम
viewer-step-back = क़दम पीछे
viewer-step = क़दम आगे
viewer-speed = गति
viewer-times = { $times }×
viewer-thinking = सोच
viewer-take-over = ख़ुद खेलें
viewer-seek = आगे-पीछे
viewer-again = फिर देखें
viewer-tick = टिक { $tick }
viewer-result = { $subject } · टिक { $tick }
viewer-end = समाप्त
viewer-left = मैच यहाँ छोड़ा गया था
viewer-cut-off = रिकॉर्डिंग यहाँ कट गई थी

takeover-about = कोई कोना चुनें और इसी पल से आगे खेलें। बाक़ी कोने सरदार खेलेंगे। रीप्ले जैसा है वैसा रहेगा।
takeover-standing = { $name }, { $bricks ->
        [one] { $bricks } ईंट
       *[other] { $bricks } ईंटें
    } बाक़ी
takeover-fallen = { $name }, राजा गिर चुका
