campaign-title = अभियान
campaign-fight = लड़ें
campaign-battle = लड़ाई { $number }
campaign-battle-named = लड़ाई { $number }: { $title }
campaign-won = { $all ->
        [one] { $all } लड़ाई
       *[other] { $all } लड़ाइयों
    } में से { $won } में जीत
campaign-stars = { $all } में से { $stars }
campaign-crowned = ताज आपका है। बचे सितारों के लिए हर लड़ाई खुली है।
campaign-crowned-with-all = ताज आपका है, और हर सितारा भी।
campaign-best = सबसे तेज़: { $seconds } से.
campaign-best-assisted = सहायता के साथ सबसे तेज़: { $seconds } से.
campaign-players = खिलाड़ी
campaign-alone = एक खिलाड़ी
campaign-together = दो खिलाड़ी
campaign-rival = { $rank }, { $bricks ->
        [one] { $bricks } ईंट
       *[other] { $bricks } ईंटें
    }
campaign-ally = आपका साथी, { $bricks ->
        [one] { $bricks } ईंट
       *[other] { $bricks } ईंटें
    }

campaign-verdict = { $headline } { $earned }
campaign-battle-won = लड़ाई { $number } जीत ली।
campaign-last-won = ताज आपका है।
campaign-one-star = एक सितारा। दो के लिए { $bricks ->
        [one] { $bricks } ईंट
       *[other] { $bricks } ईंटें
    } बचाएँ।
campaign-two-stars = दो सितारे। तीन के लिए { $bricks ->
        [one] { $bricks } ईंट
       *[other] { $bricks } ईंटें
    } बचाएँ।
campaign-three-stars = तीनों सितारे।

campaign-unreadable = प्रगति सहेजी नहीं जा रही: { $cause }। फ़ाइल जैसी थी वैसी है।
campaign-unwritable = प्रगति सहेजी नहीं जा रही: { $cause }।
campaign-start-afresh = वह फ़ाइल अलग रखें और नई शुरू करें
campaign-put-aside = पुरानी फ़ाइल अब यहाँ है: { $place }

rival-name-aldric = ऑल्ड्रिक
rival-name-anselm = ऐन्सेल्म
rival-name-brenna = ब्रेना
rival-name-corvin = कॉर्विन
rival-name-grim = ग्रिम
rival-name-gudrun = गुडरुन
rival-name-hob = हॉब
rival-name-isolde = इसोल्डा
rival-name-maud = मॉड
rival-name-morwen = मॉर्वेन
rival-name-nessa = नेसा
rival-name-odo = ओडो
rival-name-osric = ऑस्रिक
rival-name-percival = पर्सिवल
rival-name-ragna = रागना
rival-name-sigrid = सिग्रिड
rival-name-tilda = टिल्डा
rival-name-tron = ट्रॉन
rival-name-wat = वॉट
rival-name-wilmot = विल्मॉट

battle-title-gate = चुंगी नाका
battle-story-gate = ज़मींदार ओडो ने ताज के रास्ते पर फाटक लगा दिया है, और वह हर क़दम की चुंगी लेता है।
battle-advice-gate = गोले को ढाल के सिरे पर लें, तो वह तिरछा जाएगा।

battle-title-twins = एक थैली के चट्टे-बट्टे
battle-story-twins = जुड़वाँ सिर्फ़ एक बात पर सहमत हैं: आपका क़िला उन पर ख़ूब जँचेगा।
battle-advice-twins = हर छुअन गोले को गरम करती है। गरम गोला तेज़ उड़ता है और ज़्यादा ईंटें तोड़ता है।

battle-title-ruin = पुराना मंदिर
battle-story-ruin = मठाधीश मॉड मंदिर सँभालती हैं, और उधार ली कोई चीज़ उन्होंने आज तक नहीं लौटाई।
battle-advice-ruin = पकड़ा गोला ज्वाला बनने तक थामे रहें। ज्वाला रोके जाने पर भी चोट करती है।

battle-title-forge = एक लोहार की
battle-story-forge = ब्रेना आधे राज्य को हथियार देती है, और बाक़ी आधे पर उन्हें आज़माती है।
battle-advice-forge = ज्वाला पकड़ी नहीं जा सकती। उसके टकराते ही "पकड़ें" दबाएँ, तो पलटवार होगा।

battle-title-fair = मेले का खेल
battle-story-fair = मेले की हर दुकान टिल्डा की है, और आज तक किसी ने इनाम नहीं जीता।
battle-advice-fair = गोले को रून के पार भेजें, और रून आपका।

battle-title-granary = लगान का कोठार
battle-story-granary = पटवारी ऑस्रिक हर चीज़ का दसवाँ हिस्सा लेता है। आज वह आपकी ईंटें लेने आया है।
battle-advice-granary = आपकी तोड़ी ईंटें आपकी दीवार में जुड़ती हैं। ज्वाला पेटी को चीरकर निकल जाती है।

battle-title-mill = मुसीबत का साथी
battle-story-mill = चक्की वालों ने ब्रेना की नदी बाँध दी है। बस इस बार, वह आपके साथ है।
battle-advice-mill = आपका साथी दूर के कोने में है। दोनों में से कोई भी टिका रहा, तो जीत दोनों की।

battle-title-lists = इज़्ज़त का सवाल
battle-story-lists = सर पर्सिवल ने आपको ललकारा है। उनका बख़्तर इतना भारी है कि वे एक दिन देर से पहुँचे।
battle-advice-lists = यहाँ ढालें लंबी और धीमी हैं। टप्पा शॉट मारें, वे वक़्त पर नहीं पहुँच पाएँगे।

battle-title-strait = डूबा दरबार
battle-story-strait = भँवर जो भी लाए, उस पर कप्तान इसोल्डा का राज है। आज वह आपको लाया है।
battle-advice-strait = धारा शॉट को घड़ी की दिशा में मोड़ती है। नज़र रेखा पर रखें, गोले पर नहीं।

battle-title-watch = रात का पहरा
battle-story-watch = आप दिन में जो तोड़ें, सिग्रिड के मिस्त्री रात में जोड़ देते हैं।
battle-advice-watch = दीवारें फिर बन जाती हैं, इसलिए एक ही प्रतिद्वंद्वी पर तब तक वार करें जब तक राजा न गिरे।

battle-title-cloister = मौन व्रत
battle-story-cloister = महंत ऐन्सेल्म तीस साल से नहीं बोले। ये साल उन्होंने अभ्यास में बिताए हैं।
battle-advice-cloister = किनारे की दीवारें तिरछा शॉट जल्दी लौटा देती हैं। हर छुअन के बाद तैयार रहें।

battle-title-feud = पुरानी दुश्मनी
battle-story-feud = रागना और कॉर्विन इतने अरसे से लड़ रहे हैं कि नया दुश्मन उनके लिए दावत है।
battle-advice-feud = गिर जाएँ तो भी खेलें: भूत की ढाल से कोई राजा गिराएँ, और फिर उठ खड़े हों।

battle-title-crypt = ख़ानदानी क़ब्र
battle-story-crypt = रखवाले ग्रिम ने पुराने राजा नीचे सँभाल रखे हैं, और आपके नाप की जगह भी तैयार है।
battle-advice-crypt = यहाँ कोई फिर नहीं उठता। पोर्टल में घुसा गोला सामने वाले पोर्टल से निकलता है।

battle-title-beacons = मशालें जल उठीं
battle-story-beacons = आपकी ख़बर पहाड़ियों में आग की तरह फैली है। सचमुच की आग की तरह।
battle-advice-beacons = यहाँ गोले जल्दी ज्वाला बनते हैं। वक़्त पर एक बार दबाना हड़बड़ी के दस से बेहतर है।

battle-title-furnace = तीन ताज
battle-story-furnace = तीन शासकों ने संधि की है। उसकी इकलौती शर्त आप हैं।
battle-advice-furnace = उनका निशाना सबसे कमज़ोर दीवार है। देखें कि वह आपकी न हो।

battle-title-machine = चक्की में कुछ है
battle-story-machine = ट्रॉन में न ग़ुस्सा है न घमंड, और उसे हर छूटा गोला याद है।
battle-advice-machine = ट्रॉन हर चूक से सीखता है और अगली बार याद रखता है। शॉट बदलते रहें।

battle-title-eddies = बाँध की जादूगरनी
battle-story-eddies = नेसा रून में भविष्य पढ़ती है। कहती है, आपका छोटा है।
battle-advice-eddies = रून की झड़ी लगी है। वे ले लें जो आपके प्रतिद्वंद्वियों को चाहिए।

battle-title-feast = गरमागरम स्वागत
battle-story-feast = टिल्डा अब रानी की विदूषक है और उसने आपकी थाली लगाई है। हर पकवान जलता हुआ आता है।
battle-advice-feast = पकड़ा गोला लगभग तुरंत जलाता है। पकड़ने से पहले निशाना चुन लें।

battle-title-champion = रानी का चैंपियन
battle-story-champion = सर ऑल्ड्रिक ने जो ईंट बचानी चाही, वह कभी नहीं खोई।
battle-advice-champion = वे ज़्यादातर ज्वालाओं पर पलटवार करते हैं। तब फेंकें जब वे दूसरे गोले में उलझे हों।

battle-title-crown = एक ताज
battle-story-crown = रानी मॉर्वेन अपने चैंपियन और अपनी मशीन के साथ खुले मैदान में इंतज़ार कर रही हैं।
battle-advice-crown = वे आपस में भी प्रतिद्वंद्वी हैं। उन्हें एक-दूसरे को थकाने दें, और मौक़ा देखें।
