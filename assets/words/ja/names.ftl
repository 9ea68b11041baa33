mode-name-classic = クラシック
mode-name-siege = 攻城戦
mode-about-classic = 崩れゆく城壁を、じっくり守り抜きます。
mode-about-siege = 短期決戦。ボールを熱し、突破し、倒れても復活。

warlord-name-easy = 初級の武将
warlord-name-medium = 中級の武将
warlord-name-hard = 上級の武将
warlord-name-champion = チャンピオン
warlord-name-tron = トロン
warlord-name-random = 気まぐれ武将

warlord-rank-easy = 初級
warlord-rank-medium = 中級
warlord-rank-hard = 上級
warlord-rank-champion = チャンピオン
warlord-rank-tron = トロン
warlord-rank-random = 気まぐれ

warlord-about-easy = のんびり、ふらふら
warlord-about-medium = 堅実。たまにキャッチ
warlord-about-hard = 一番弱い相手を狙う
warlord-about-champion = はね返りをすべて読む
warlord-about-tron = あなたの手を覚える
warlord-about-random = 作戦はまったくなし
role-local-about = この端末でプレイ
role-online-about = 友達を待っています
role-idle-about = まったく動かない
role-empty-about = ここに城はなし

role-local = ローカル
role-online = オンライン
role-idle = 動かない王
role-empty = 空き
role-player = プレイヤー{ $number }
