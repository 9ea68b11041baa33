title-name = Bulwark
title-motto = चार राजा। चार दीवारें। एक ताज।
title-learn = खेलना सीखें
title-quick-play = झटपट खेल
title-mode = मोड: { $mode }

title-campaign = अभियान
title-local = लोकल मैच
title-host = कमरा बनाएँ
title-join = कमरे से जुड़ें
title-party = पार्टी

title-record = आपका रिकॉर्ड
title-replays = रीप्ले
title-duel = ट्रॉन का द्वंद्व
title-guide = कैसे खेलें
title-quit = बंद करें

title-resume-hosting = कमरा फिर खोलें
title-rejoin = फिर जुड़ें
title-forget = भुलाएँ
title-forget-question = वह कमरा भुलाएँ?
title-forget-warning = मुख्य मेन्यू फिर वहाँ नहीं ले जाएगा। मेज़बानी आपकी थी, तो उसके नियम और स्कोर खो जाएँगे।
title-forget-yes = हाँ, भुलाएँ
