form-piece =
    { $piece ->
        [king] राजा
        [rook] हाथी
        [bishop] ऊँट
        [knight] घोड़ा
       *[other] वज़ीर
    }
form-oblique =
    { $piece ->
        [king] राजा
        [rook] हाथी
        [bishop] ऊँट
        [knight] घोड़े
       *[other] वज़ीर
    }

duel-title = ट्रॉन बनाम { form-piece }
duel-your-move = आपकी चाल
duel-thinking = ट्रॉन सोच रहा है
duel-moves-left = { $count ->
        [one] { $count } चाल
       *[other] { $count } चालें
    } बाक़ी
duel-knows = ट्रॉन जो कुछ जानता है

duel-new = नया द्वंद्व
duel-hint = संकेत
duel-practise = अभ्यास कराएँ
duel-pieces = मोहरे बदलें
duel-print = छापने का पन्ना
duel-memory = याददाश्त

duel-give-up = यह द्वंद्व छोड़ दें?
duel-give-up-why = यह गिना नहीं जाएगा, और ट्रॉन इससे कुछ नहीं सीखेगा।
duel-play-on = खेलते रहें
duel-yes-new = हाँ, नया शुरू करें
duel-yes-practise = हाँ, अभ्यास
duel-yes-pieces = हाँ, बदलें
duel-yes-leave = हाँ, छोड़ें

duel-grid-capture = { $number } · मार
duel-grid-cornered = { $number } · घिरा
duel-grid-learned = { $number } · सीखा

duel-legend-dot = ट्रॉन यहाँ जा सकता है
duel-legend-cross = यहाँ आपका वार है
duel-legend-capture = ट्रॉन मार सकता है
duel-legend-strike = कटी चाल: हारी थी

duel-opening = नीला { form-piece } आपका है। किसी नीले क्रॉस पर जाएँ और ट्रॉन के लिए कोई सुरक्षित ख़ाना न छोड़ें। लाल बिंदुओं से बचें, वरना वह आपको मार देगा।
duel-opening-hopeless = नीला { form-piece } आपका है। { $reason } जब तक हो सके, लाल बिंदुओं से बचें।
duel-own-piece = यह आपका { form-piece } है। अब कोई नीला क्रॉस चुनें।
duel-cannot-go = वहाँ नहीं: { form-piece } { $from } से { $to } नहीं जा सकता। कोई नीला क्रॉस चुनें।
duel-out-of-turn = अभी आपकी बारी नहीं है।
duel-looks-up = वह बिसात को याददाश्त में खोजता है। यह स्थिति { $number } है। उसे ऐसा लाल बिंदु चाहिए जिस पर क्रॉस न हो और जो कटा न हो।
duel-looks-up-mirrored = वह बिसात को याददाश्त में खोजता है। यह शीशे में दिखी स्थिति { $number } है। उसे ऐसा लाल बिंदु चाहिए जिस पर क्रॉस न हो और जो कटा न हो।
duel-looks-up-turned = वह बिसात को याददाश्त में खोजता है। यह घुमाई हुई स्थिति { $number } है। उसे ऐसा लाल बिंदु चाहिए जिस पर क्रॉस न हो और जो कटा न हो।
duel-now-you = अब आप आज़माएँ।
duel-try = सुनहरा ख़ाना { $square } आज़माएँ। { $prospect }
duel-not-loaded = { $problem } तब तक, आपके जाते ही ट्रॉन ये द्वंद्व भूल जाएगा।
tron-prospect-capture = ट्रॉन को मारें!
tron-prospect-hope = वहाँ आप सुरक्षित हैं, और ट्रॉन को अब भी पकड़ सकते हैं।
tron-prospect-safe-or-hope = इससे बराबरी पक्की है। ट्रॉन को पकड़ने के लिए जोखिम लेना होगा।
tron-prospect-draw = यहाँ से ट्रॉन पकड़ा नहीं जा सकता, पर इससे बराबरी पक्की है।
tron-prospect-danger = कोई ख़ाना देर तक सुरक्षित नहीं, पर वहाँ आप सबसे ज़्यादा टिकेंगे।
tron-prospect-lost = पर ट्रॉन आपके हर ख़ाने तक पहुँचता है, इसलिए यह द्वंद्व हाथ से गया।
tron-captures = ट्रॉन { $to } पर आपके { form-oblique } को मार देता है।
tron-remembers = ट्रॉन को याद है कि यहाँ से { $struck } पर हार हुई थी, इसलिए वह { $to } जाता है।
tron-only-square = ट्रॉन अपने अकेले सुरक्षित ख़ाने { $to } पर जाता है।
tron-by-chance = ट्रॉन के पास { $count ->
        [one] { $count } सुरक्षित ख़ाना है
       *[other] { $count } सुरक्षित ख़ाने हैं
    }, और वह यूँ ही { $to } चुनता है।
tron-all-struck = ट्रॉन घिर गया है: वह यहाँ की हर सुरक्षित चाल काट चुका है। फिर भी वह { $to } आज़माता है।
tron-no-safe-move = ट्रॉन घिर गया है: कोई ख़ाना सुरक्षित नहीं। उसे { $to } जाना पड़ता है। उसे मारें!

tron-loses-and-learns = आप जीते, और ट्रॉन ने सीखा
tron-lesson-no-square = ट्रॉन { $from } से { $to } गया, और { $square } पर आपके { form-oblique } ने उसके लिए कोई सुरक्षित ख़ाना नहीं छोड़ा। इसलिए वह स्थिति { $number } में यह चाल काट देता है, बिसात चाहे घूमी हो या शीशे में हो।
tron-lesson-only-struck = ट्रॉन { $from } से { $to } गया, और { $square } पर आपके { form-oblique } ने सिर्फ़ पहले हारी हुई चालें छोड़ीं। इसलिए वह स्थिति { $number } में यह चाल काट देता है, बिसात चाहे घूमी हो या शीशे में हो।
tron-loses = आप जीते
tron-loses-why = ट्रॉन शुरू से घिरा था। उसके पास कभी विकल्प नहीं था, इसलिए काटने को कोई चाल नहीं।
tron-wins = ट्रॉन जीता
tron-wins-why = आपका { form-piece } ट्रॉन की पहुँच में था, और ट्रॉन मारने का मौक़ा कभी नहीं चूकता। वह सिर्फ़ हारकर सीखता है।
tron-draw = बराबरी
tron-draw-apart = ये दो मोहरे कभी मिल नहीं सकते, इसलिए कोई जीत नहीं सकता।
tron-draw-limit = { $count ->
        [one] { $count } चाल
       *[other] { $count } चालों
    } में कोई नहीं मरा। ट्रॉन जितना सीखता है, उतने ज़्यादा द्वंद्व ऐसे ख़त्म होते हैं।

tron-tally = द्वंद्व: { $games }, हार: { $losses }, कटी चालें: { $strikes }
tron-no-mistakes = ट्रॉन की कोई ग़लती काटने को नहीं बची। यहाँ उसे और कुछ नहीं सीखना।
tron-mistakes-out-of-reach = ट्रॉन अब भी { $count ->
        [one] { $count } स्थिति
       *[other] { $count } स्थितियों
    } में चूक सकता है, पर आपका कोई द्वंद्व उसे वहाँ नहीं ले जा सकता।
tron-mistakes = ट्रॉन आगे की नहीं सोचता, और अब भी { $count ->
        [one] { $count } स्थिति
       *[other] { $count } स्थितियों
    } में चूक सकता है। उसे पकड़ पाएँगे?
tron-no-longer-caught = ट्रॉन अब पकड़ा नहीं जा सकता, जब तक आप "याददाश्त" में उसे भुलवा न दें।
tron-never-caught = बराबर की शुरुआत से { form-piece } इन चालों वाले ट्रॉन को कभी नहीं पकड़ सकता।
tron-trained = ट्रॉन ने { $games ->
        [one] { $games } द्वंद्व खेला
       *[other] { $games } द्वंद्व खेले
    }। हार: { $losses }, जीत: { $wins }, बराबरी: { $draws }। आख़िरी हार द्वंद्व { $last } में हुई।
tron-trained-unbeaten = ट्रॉन ने { $games ->
        [one] { $games } द्वंद्व खेला
       *[other] { $games } द्वंद्व खेले
    } और एक भी नहीं हारा। जीत: { $wins }, बराबरी: { $draws }।
tron-learned-nothing = अभी किसी शॉट ने ट्रॉन को चकमा नहीं दिया, इसलिए उसने कुछ नहीं सीखा।
tron-learned-nothing-new = ट्रॉन ने कुछ नया नहीं सीखा। वह { $shots } पेचीदा शॉट जानता है।
tron-learned = ट्रॉन ने ढाल की { $strikes ->
        [one] { $strikes } चूकने वाली जगह काटी
       *[other] { $strikes } चूकने वाली जगहें काटीं
    }, और अब वह { $shots } पेचीदा शॉट जानता है।
tron-arena-blank = ट्रॉन से अभी कोई गोला नहीं छूटा। उसे मैच में एक कोना दें, और वह सीखने लगेगा।
tron-arena-knows = ट्रॉन { $shots } पेचीदा शॉट जानता है, और ढाल की { $strikes ->
        [one] { $strikes } चूकने वाली जगह
       *[other] { $strikes } चूकने वाली जगहें
    } काट चुका है।
tron-cannot-load = { $file } में ट्रॉन की याददाश्त इस्तेमाल नहीं हो सकती ({ $cause })। फ़ाइल जैसी थी वैसी है: नए सिरे से शुरू करने के लिए उसे हटाएँ या मिटाएँ
tron-cannot-save = ट्रॉन की याददाश्त सहेजी नहीं जा सकती

memory-title = ट्रॉन की याददाश्त
memory-afresh = नए सिरे से
memory-arena = अखाड़े में
memory-shots = शॉट
memory-shots-hint = हर चित्र एक शॉट है जो ट्रॉन से निकल गया। उस शॉट पर वह अब किसी भी कोने में कटी जगह पर खड़ा नहीं होता।
memory-duel = द्वंद्व में
memory-duels = द्वंद्व
memory-no-duel = ट्रॉन ने अभी कोई द्वंद्व नहीं खेला।
memory-rivalry = { form-oblique } के ख़िलाफ़, चालें { $moves }
memory-page = पन्ना { $page } / { $pages }
memory-forget = भुलाएँ
memory-forget-arena = अखाड़ा भुलाएँ
memory-forget-all = सब भुलाएँ
memory-forget-question = ट्रॉन को भुलवा दें?
memory-forget-arena-why = ट्रॉन अखाड़े में सीखा हर शॉट भूल जाएगा और पुरानी ग़लतियाँ दोहराएगा।
memory-forget-duel-why = ट्रॉन चालों { $moves } से { form-oblique } के ख़िलाफ़ सीखा सब भूल जाएगा और पुरानी ग़लतियाँ दोहराएगा।
memory-forget-all-why = ट्रॉन अखाड़े और हर द्वंद्व का सब कुछ भूल जाएगा और पुरानी ग़लतियाँ दोहराएगा।
memory-keep = रहने दें
memory-yes-forget = हाँ, भुलाएँ

pieces-title = मोहरे चुनें
pieces-play = खेलें
pieces-usual = सामान्य चालें
pieces-yours = आपका मोहरा
pieces-tron = ट्रॉन की चालें
pieces-hint = चाल जोड़ने या हटाने के लिए ख़ाना चुनें। उसकी घूमी और शीशे वाली जुड़वाँ चालें साथ आती हैं।
pieces-last-move = ट्रॉन को कम से कम एक चाल चाहिए। इसे हटाने से पहले दूसरी जोड़ें।
pieces-balance = 33 स्थितियों में से { $captures } में ट्रॉन मार सकता है। { $cornered ->
        [one] { $cornered } स्थिति
       *[other] { $cornered } स्थितियों
    } में उसकी कोई सुरक्षित चाल नहीं।
piece-name-king = राजा
piece-name-queen = वज़ीर
piece-name-rook = हाथी
piece-name-bishop = ऊँट
piece-name-knight = घोड़ा
piece-moves-king = किसी भी दिशा में एक ख़ाना
piece-moves-queen = कितनी भी दूर, सीधा या तिरछा
piece-moves-rook = कितनी भी दूर, सीधी रेखा में
piece-moves-bishop = कितनी भी दूर, तिरछा
piece-moves-knight = दो ख़ाने आगे और एक बग़ल में

sheet-saved = छापने का पन्ना यहाँ है: { $file }
sheet-downloaded = छापने का पन्ना आपके डाउनलोड में है।
sheet-subtitle = 33 स्थितियाँ, चाल ट्रॉन की। उसकी चालें (आगे, दाएँ): { $moves }
sheet-dot = ट्रॉन यहाँ जा सकता है।
sheet-cross = इस ख़ाने पर { form-oblique } का वार है।
sheet-target = ट्रॉन मार सकता है।
sheet-strike = कटी चाल: इससे एक द्वंद्व हारा गया।
sheet-heading = मशीन बनें
sheet-step-coins = बड़ी बिसात पर दो सिक्के रखें: ट्रॉन और { form-piece }।
sheet-step-find =
    पहली चाल आपकी। फिर बिसात से मिलता चित्र खोजें।
    शायद बिसात घुमानी पड़े, या शीशे में देखनी पड़े।
sheet-step-move =
    ट्रॉन मार सके तो मारता है। वरना वह ऐसे बिंदु पर जाता है जिस पर
    क्रॉस न हो और जो कटा न हो। ऐसा बिंदु न हो तो वह घिरा है।
sheet-step-strike = ट्रॉन घिरकर हारे, तो वहाँ ले जाने वाली चाल काट दें।
sheet-step-draw = आपकी { $count } चालों के बाद बराबरी है। फिर खेलें!
