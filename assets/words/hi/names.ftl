mode-name-classic = क्लासिक
mode-name-siege = घेराबंदी
mode-about-classic = ढहती दीवारों के बीच लंबा, डटकर बचाव।
mode-about-siege = छोटे राउंड: गोला तपाएँ, दीवार भेदें और फिर उठें।

warlord-name-easy = आसान सरदार
warlord-name-medium = मध्यम सरदार
warlord-name-hard = कठिन सरदार
warlord-name-champion = चैंपियन
warlord-name-tron = ट्रॉन
warlord-name-random = मनमौजी सरदार

warlord-rank-easy = आसान
warlord-rank-medium = मध्यम
warlord-rank-hard = कठिन
warlord-rank-champion = चैंपियन
warlord-rank-tron = ट्रॉन
warlord-rank-random = मनमौजी

warlord-about-easy = धीमा और डगमग
warlord-about-medium = सधा हुआ, पकड़ भी लेता है
warlord-about-hard = सबसे कमज़ोर पर निशाना
warlord-about-champion = हर टप्पा भाँप लेता है
warlord-about-tron = आपके दाँव सीखता है
warlord-about-random = कोई योजना ही नहीं
role-local-about = इसी मशीन पर
role-online-about = दोस्त का इंतज़ार
role-idle-about = कभी नहीं हिलता
role-empty-about = यहाँ क़िला नहीं है

role-local = लोकल खिलाड़ी
role-online = ऑनलाइन खिलाड़ी
role-idle = सोया राजा
role-empty = ख़ाली
role-player = खिलाड़ी { $number }
