seat-crimson = लाल
seat-azure = आसमानी
seat-violet = बैंगनी
seat-emerald = हरा

scene-round = राउंड { $round }
scene-you = आप
scene-ally = साथी
scene-your-ally = आपका साथी
scene-with-partner = साथी: { $partner }
scene-poor-connection = कमज़ोर कनेक्शन
scene-ghost = भूत
scene-ghost-may-rise = भूत, उठ सकता है
scene-fallen = राजा गिर चुका
scene-stand-in = स्थानापन्न खेल में
scene-wins-of = { $needed } में से { $won }
scene-fury = क्रोध { $level }
scene-ping = { $ms } ms
scene-ping-unknown = – ms
scene-in-sync = तालमेल है
scene-diverged = तालमेल टूटा
scene-diverged-tick = टिक { $tick }

scene-parry-now = पलटवार!
scene-parried = पलट दिया!
scene-stunned = सुन्न
scene-fumbled = छूट गया
scene-bricks-lost = –{ $bricks }
scene-bricks-gained = +{ $bricks }
scene-chilled = जम गई
scene-strained = कम दबाएँ!

scene-defend = अपना राजा बचाएँ
scene-match-point = मैच पॉइंट
scene-assisted = { $name } का खेल सहायता के साथ
scene-takes-rune = { $name } को { $rune } रून मिला
scene-crumble = दीवारें ढहने लगीं
scene-haste = आग तेज़ हो रही है
scene-shrink = ढालें घिस रही हैं
scene-collapse = क़िले गिर रहे हैं
scene-fells = { $victor } ने { $fallen } को गिराया
scene-has-fallen = { $fallen } का राजा गिरा
scene-rises = { $name } का राजा फिर उठा
scene-wins = { $name } की जीत
scene-team-wins = { $name } और { $partner } की जीत
scene-round-of = राउंड { $round } · लक्ष्य { $wins } जीत

finish-blow-ghost = { $victor } ने भूत बनकर { $fallen } को गिराया
finish-blow-parry = { $victor } ने पलटवार से { $fallen } को गिराया
finish-blow-blaze = { $victor } ने ज्वाला से { $fallen } को गिराया
finish-blow-bare = { $victor } ने अपनी दीवार खोकर भी { $fallen } को गिराया
finish-blow-throw = { $victor } ने गोला फेंककर { $fallen } को गिराया
finish-gif-saved = GIF यहाँ है: { $place }
finish-gif-not-saved = GIF सहेजा नहीं गया: { $cause }

result-column-rounds = राउंड
result-column-kings = राजा
result-column-bricks = ईंटें
result-column-saves = बचाव
result-column-catches = पकड़
result-column-parries = पलटवार
result-one-round = राउंड { $length } चला
result-rounds = { $rounds } राउंड · आख़िरी { $length } चला
result-row = स्थान { $place }: { $name } { $award }

award-revenant = अमर · मौत से { $count } बार वापसी
award-duellist = द्वंद्ववीर · { $count ->
        [one] { $count } ज्वाला
       *[other] { $count } ज्वालाओं
    } पर पलटवार
award-kingslayer = राजाओं का काल · { $count ->
        [one] { $count } राजा गिराया
       *[other] { $count } राजा गिराए
    }
award-firestarter = आतिशबाज़ · { $count ->
        [one] { $count } गोला ज्वाला बना
       *[other] { $count } गोले ज्वाला बने
    }
award-wrecker = विध्वंसक · { $count ->
        [one] { $count } ईंट तोड़ी
       *[other] { $count } ईंटें तोड़ीं
    }
award-iron-wall = लोहे की दीवार · { $count } बचाव
award-battering-ram = महाप्रहार · एक वार में { $count ->
        [one] { $count } ईंट
       *[other] { $count } ईंटें
    }
award-safe-hands = पक्के हाथ · { $count ->
        [one] { $count } गोला पकड़ा
       *[other] { $count } गोले पकड़े
    }

thinking-tracking = { $warlord }: गोले पर नज़र
thinking-no-threat = { $warlord }: ख़तरा नहीं
thinking-no-plan = { $warlord }: योजना नहीं
thinking-aims = { $warlord }: { $victim } पर निशाना

network-ping = पिंग
network-delay = इनपुट की देरी
network-confirmed = पक्का टिक
network-checksum = चेकसम
network-predicting = अनुमान
network-depth = रोलबैक की गहराई
network-lags = गोलों की देरी
network-corrections = सुधार
network-false-hits = झूठे वार
network-ticks = { $count } टिक
network-lag-ticks = { $first } और { $second } टिक
