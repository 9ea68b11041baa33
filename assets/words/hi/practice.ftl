practice-title = प्रैक्टिस
practice-name-parry = पलटवार
practice-name-throw = सधा निशाना
practice-name-bank = टप्पा शॉट
practice-about-parry = दस ज्वालाएँ। जितनी देर से दबाने की हिम्मत, उतने ज़्यादा अंक।
practice-about-throw = एक घेरे पर दस शॉट, जो सिकुड़ता है और आख़िर में चलने लगता है।
practice-about-bank = दस शॉट, जिन्हें रास्ते में किनारे से टप्पा खाना है।

practice-how-parry = हर ज्वाला के सामने आएँ, और उसके टकराते ही { $button } दबाएँ।
practice-how-throw = पकड़ने के लिए { $button } दबाए रखें। सरककर घेरे का निशाना लें, और छोड़ दें।
practice-how-throw-tap = पकड़ने के लिए { $button } दबाएँ। सरककर घेरे का निशाना लें, और फिर दबाएँ।
practice-how-bank = गोला पकड़ें, और किनारे से टकराकर घेरे में भेजें।

outcome-parried = टकराने से { $millis } ms पहले पलटवार: +{ $points }
outcome-early = { $millis } ms जल्दी हो गई
outcome-late = { $millis } ms देर हो गई
outcome-hasty = दोबारा बहुत जल्दी दबाया। सिर्फ़ एक बार दबाएँ
outcome-not-pressed = रोका, पर पलटवार नहीं हुआ। टकराते ही दबाएँ
outcome-wide = { $widths ->
        [one] { $widths } गोले
       *[other] { $widths } गोलों
    } की चौड़ाई से चूका
outcome-hit = घेरे में: +{ $points }
outcome-straight = यह सीधा गया। किनारे से टप्पा खिलाएँ
outcome-not-caught = पहले पकड़ें। यह फिर आया

practice-no-medal = कोई पदक नहीं
practice-bronze = कांस्य
practice-silver = रजत
practice-gold = स्वर्ण
practice-points = { $points } अंक
practice-best = सबसे अच्छा: { $points } · { $medal }
practice-best-assisted = सहायता के साथ सबसे अच्छा: { $points } · { $medal }
practice-untried = अभी आज़माया नहीं
practice-new-best = आपका अब तक का सबसे अच्छा
practice-new-best-assisted = सहायता के साथ आपका सबसे अच्छा
practice-next-medal = { $medal } { $points } से शुरू
practice-again = फिर कोशिश
practice-restart = फिर शुरू
practice-restart-title = अभ्यास फिर शुरू करें?
practice-restart-yes = हाँ, फिर शुरू
practice-leave-title = अभ्यास छोड़ें?
practice-stop-text = इसके अब तक के अंक नहीं गिने जाएँगे।

daily-title = दैनिक चुनौती
daily-of = { $date } की दैनिक चुनौती
daily-about = रोज़ एक मैच, सबके लिए एक जैसा। सबूत के लिए उसका रीप्ले दोस्त को भेजें।
daily-goal = तीन सरदारों को जल्द से जल्द हराएँ। जितनी बार चाहें कोशिश करें। नई चुनौती UTC की आधी रात को आती है।
daily-play = खेलें
daily-results = आज के नतीजे
daily-sharing = रीप्ले ही नतीजा है। खेल उसे पूरा चलाकर देखता है, और वह आज का सही मैच हो तो यहाँ दिखाता है।
daily-save = सबसे अच्छा रीप्ले सहेजें
daily-saved = यहाँ सहेजा गया: { $place }
daily-open = दोस्त का रीप्ले खोलें
daily-streak = लगातार { $days } दिन जीत

daily-won = { $seconds } सेकंड में जीत
daily-lost = हार, { $bricks ->
        [one] { $bricks } ईंट तोड़ी
       *[other] { $bricks } ईंटें तोड़ीं
    }
daily-best = आज आपका सबसे अच्छा: { $score }
daily-best-assisted = आज सहायता के साथ आपका सबसे अच्छा: { $score }
daily-standing = { $name }: { $score }
daily-standing-assisted = { $name }, सहायता के साथ: { $score }
daily-verdict = आपका नतीजा: { $score }। आज आपका सबसे अच्छा: { $best }।
daily-verdict-best = आज आपका सबसे अच्छा: { $score }।
daily-verified = { $date } की दैनिक चुनौती का सच्चा नतीजा: { $score }, बिना सहायता।
daily-verified-assisted = { $date } की दैनिक चुनौती का सच्चा नतीजा: { $score }। सहायता: { $assists }।

daily-refused = यह { $date } की दैनिक चुनौती का नतीजा नहीं है। { $reason }
daily-flaw-other-start = इसकी शुरुआत वैसी नहीं, जैसी इस संस्करण में उस दिन के मैच की है।
daily-flaw-restored = यह ऐसी स्थिति पर कूदता है जहाँ खेल नहीं पहुँचा था।
daily-flaw-stand-in = इसका कुछ हिस्सा सरदार ने खेला।
daily-flaw-unfinished = यह अंत तक नहीं खेला गया।
