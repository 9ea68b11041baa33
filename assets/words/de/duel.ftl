form-the =
    { $piece ->
        [king] der König
        [rook] der Turm
        [bishop] der Läufer
        [knight] der Springer
       *[other] die Dame
    }
form-the-accusative =
    { $piece ->
        [king] den König
        [rook] den Turm
        [bishop] den Läufer
        [knight] den Springer
       *[other] die Dame
    }
form-blue =
    { $piece ->
        [king] der blaue König
        [rook] der blaue Turm
        [bishop] der blaue Läufer
        [knight] der blaue Springer
       *[other] die blaue Dame
    }
form-your =
    { $piece ->
        [king] dein König
        [rook] dein Turm
        [bishop] dein Läufer
        [knight] dein Springer
       *[other] deine Dame
    }
form-your-accusative =
    { $piece ->
        [king] deinen König
        [rook] deinen Turm
        [bishop] deinen Läufer
        [knight] deinen Springer
       *[other] deine Dame
    }

duel-title = Tron gegen { form-the-accusative }
duel-your-move = Du bist am Zug
duel-thinking = Tron denkt nach
duel-moves-left = Noch { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
duel-knows = Alles, was Tron weiß

duel-new = Neues Duell
duel-hint = Tipp
duel-practise = Üben lassen
duel-pieces = Figuren
duel-print = Druckbogen
duel-memory = Gedächtnis

duel-give-up = Dieses Duell aufgeben?
duel-give-up-why = Es zählt nicht, und Tron lernt nichts daraus.
duel-play-on = Weiterspielen
duel-yes-new = Ja, neu beginnen
duel-yes-practise = Ja, üben
duel-yes-pieces = Ja, ändern
duel-yes-leave = Ja, verlassen

duel-grid-capture = { $number } · schlägt
duel-grid-cornered = { $number } · Falle
duel-grid-learned = { $number } · gelernt

duel-legend-dot = Tron kann hierhin
duel-legend-cross = Hier greifst du an
duel-legend-capture = Tron kann schlagen
duel-legend-strike = Gestrichen: verlor

duel-opening = Du bist { form-blue }. Zieh auf ein blaues Kreuz und lass Tron möglichst kein sicheres Feld. Meide seine roten Punkte, sonst schlägt er dich.
duel-opening-hopeless = Du bist { form-blue }. { $reason } Meide seine roten Punkte, solange du kannst.
duel-own-piece = Das ist { form-your }. Wähle jetzt ein blaues Kreuz.
duel-cannot-go = Dorthin kann { form-the } nicht: Von { $from } führt kein Zug nach { $to }. Wähle ein blaues Kreuz.
duel-out-of-turn = Du bist nicht am Zug.
duel-looks-up = Er sucht das Brett in seinem Gedächtnis. Es ist Stellung { $number }. Er will einen roten Punkt ohne Kreuz, der nicht gestrichen ist.
duel-looks-up-mirrored = Er sucht das Brett in seinem Gedächtnis. Es ist Stellung { $number }, gespiegelt. Er will einen roten Punkt ohne Kreuz, der nicht gestrichen ist.
duel-looks-up-turned = Er sucht das Brett in seinem Gedächtnis. Es ist Stellung { $number }, gedreht. Er will einen roten Punkt ohne Kreuz, der nicht gestrichen ist.
duel-now-you = Jetzt bist du dran.
duel-try = Versuch { $square }, das goldene Feld. { $prospect }
duel-not-loaded = { $problem } Bis dahin vergisst Tron diese Duelle, wenn du gehst.
tron-prospect-capture = Schlag Tron!
tron-prospect-hope = Dort bist du sicher und kannst Tron noch fangen.
tron-prospect-safe-or-hope = Das sichert dir ein Remis. Um Tron zu fangen, müsstest du etwas wagen.
tron-prospect-draw = Von hier ist Tron nicht zu fangen, aber das sichert dir ein Remis.
tron-prospect-danger = Kein Feld ist lange sicher, aber dort hältst du am längsten durch.
tron-prospect-lost = Doch Tron erreicht jedes deiner Felder, also ist dieses Duell verloren.
tron-captures = Tron schlägt { form-your-accusative } auf { $to }.
tron-remembers = Tron weiß noch, dass er von hier mit { $struck } verloren hat, und zieht nach { $to }.
tron-only-square = Tron zieht nach { $to }, auf sein einziges sicheres Feld.
tron-by-chance = Tron hat { $count ->
        [one] { $count } sicheres Feld
       *[other] { $count } sichere Felder
    } und wählt zufällig { $to }.
tron-all-struck = Tron sitzt in der Falle: Er hat hier jeden sicheren Zug gestrichen. Er versucht trotzdem { $to }.
tron-no-safe-move = Tron sitzt in der Falle: Kein Feld ist sicher. Er muss nach { $to }. Schlag ihn!

tron-loses-and-learns = Du siegst, und Tron lernt
tron-lesson-no-square = Tron zog von { $from } nach { $to }, und { form-your } auf { $square } ließ ihm kein sicheres Feld. Also streicht er diesen Zug in Stellung { $number }, wie auch immer das Brett gedreht oder gespiegelt ist.
tron-lesson-only-struck = Tron zog von { $from } nach { $to }, und { form-your } auf { $square } ließ ihm nur Züge, die schon verloren hatten. Also streicht er diesen Zug in Stellung { $number }, wie auch immer das Brett gedreht oder gespiegelt ist.
tron-loses = Du siegst
tron-loses-why = Tron saß von Anfang an in der Falle. Er hatte nie eine Wahl und muss daher keinen Zug streichen.
tron-wins = Tron siegt
tron-wins-why = Tron konnte { form-your-accusative } erreichen, und er übersieht nie einen Schlag. Er lernt nur, wenn er verliert.
tron-draw = Remis
tron-draw-apart = Diese beiden Figuren können sich nie treffen, also kann niemand siegen.
tron-draw-limit = In { $count ->
        [one] { $count } Zug
       *[other] { $count } Zügen
    } hat niemand geschlagen. Je mehr Tron lernt, desto mehr Duelle enden so.

tron-tally = { $games ->
        [one] { $games } Duell
       *[other] { $games } Duelle
    }, { $losses } verloren, { $strikes ->
        [one] { $strikes } Zug
       *[other] { $strikes } Züge
    } gestrichen
tron-no-mistakes = Tron hat keinen Fehler mehr zu streichen. Hier gibt es für ihn nichts mehr zu lernen.
tron-mistakes-out-of-reach = Tron kann noch in { $count ->
        [one] { $count } Stellung
       *[other] { $count } Stellungen
    } irren, wohin ihn keines deiner Duelle führt.
tron-mistakes = Tron denkt nie voraus und kann noch in { $count ->
        [one] { $count } Stellung
       *[other] { $count } Stellungen
    } irren. Fängst du ihn?
tron-no-longer-caught = Tron ist nicht mehr zu fangen, außer du lässt ihn unter Gedächtnis vergessen.
tron-never-caught = Nach einer fairen Eröffnung kann { form-the } einen Tron mit diesen Zügen nie fangen.
tron-trained = Tron spielte { $games ->
        [one] { $games } Duell
       *[other] { $games } Duelle
    }: { $losses } verloren, { $wins } gewonnen, { $draws } remis. Zuletzt verlor er Duell { $last }.
tron-trained-unbeaten = Tron spielte { $games ->
        [one] { $games } Duell
       *[other] { $games } Duelle
    }: keines verloren, { $wins } gewonnen, { $draws } remis.
tron-learned-nothing = Noch hat kein Schuss Tron getäuscht, also hat er nichts gelernt.
tron-learned-nothing-new = Tron hat nichts Neues gelernt. Er kennt { $shots ->
        [one] { $shots } Trickschuss
       *[other] { $shots } Trickschüsse
    }.
tron-learned = Tron hat { $strikes ->
        [one] { $strikes } Schildposition gestrichen, die einen Ball durchließ
       *[other] { $strikes } Schildpositionen gestrichen, die einen Ball durchließen
    }, und kennt nun { $shots ->
        [one] { $shots } Trickschuss
       *[other] { $shots } Trickschüsse
    }.
tron-arena-blank = Tron hat noch keinen Ball verfehlt. Gib ihm eine Ecke in einer Partie, dann beginnt er zu lernen.
tron-arena-knows = Tron kennt { $shots ->
        [one] { $shots } Trickschuss
       *[other] { $shots } Trickschüsse
    } und hat { $strikes ->
        [one] { $strikes } Schildposition gestrichen, die einen Ball durchließ
       *[other] { $strikes } Schildpositionen gestrichen, die einen Ball durchließen
    }.
tron-cannot-load = Trons Gedächtnis in { $file } ist unbrauchbar ({ $cause }). Die Datei bleibt, wie sie ist: Verschiebe oder lösche sie, um neu anzufangen
tron-cannot-save = Trons Gedächtnis kann nicht gespeichert werden

memory-title = Trons Gedächtnis
memory-afresh = Neu anfangen
memory-arena = In der Arena
memory-shots = Schüsse
memory-shots-hint = Jedes Bild ist ein Schuss, der an Tron vorbeikam. Gegen diesen Schuss steht er in keiner Ecke mehr auf einer gestrichenen Stelle.
memory-duel = Im Duell
memory-duels = Duelle
memory-no-duel = Tron hat noch kein Duell gespielt.
memory-rivalry = Gegen { form-the-accusative }, mit den Zügen { $moves }
memory-page = Seite { $page } von { $pages }
memory-forget = Vergessen
memory-forget-arena = Arena vergessen
memory-forget-all = Alles vergessen
memory-forget-question = Soll Tron vergessen?
memory-forget-arena-why = Tron vergisst jeden Schuss, den er in der Arena gelernt hat, und macht seine alten Fehler wieder.
memory-forget-duel-why = Tron vergisst, was er gegen { form-the-accusative } mit den Zügen { $moves } gelernt hat, und macht seine alten Fehler wieder.
memory-forget-all-why = Tron vergisst alles, in der Arena und in jedem Duell, und macht seine alten Fehler wieder.
memory-keep = Behalten
memory-yes-forget = Ja, vergessen

pieces-title = Wähle die Figuren
pieces-play = Spielen
pieces-usual = Übliche Züge
pieces-yours = Deine Figur
pieces-tron = Trons Züge
pieces-hint = Wähle ein Feld, um einen Zug hinzuzufügen oder zu entfernen. Seine gedrehten und gespiegelten Zwillinge gehören dazu.
pieces-last-move = Tron braucht mindestens einen Zug. Füge einen anderen hinzu, bevor du diesen entfernst.
pieces-balance = In { $captures } der 33 Stellungen kann Tron schlagen. In { $cornered ->
        [one] { $cornered } Stellung
       *[other] { $cornered } Stellungen
    } hat er keinen sicheren Zug.
piece-name-king = König
piece-name-queen = Dame
piece-name-rook = Turm
piece-name-bishop = Läufer
piece-name-knight = Springer
piece-moves-king = Ein Feld in jede Richtung
piece-moves-queen = Beliebig weit, gerade oder schräg
piece-moves-rook = Beliebig weit, gerade
piece-moves-bishop = Beliebig weit, schräg
piece-moves-knight = Springt zwei Felder und eins zur Seite

sheet-saved = Der Druckbogen ist { $file }
sheet-downloaded = Der Druckbogen liegt in deinen Downloads.
sheet-subtitle = Die 33 Stellungen, Tron am Zug. Seine Züge (vor, rechts): { $moves }
sheet-dot = Tron kann hierhin ziehen.
sheet-cross = Dieses Feld greift { form-the } an.
sheet-target = Tron kann schlagen.
sheet-strike = Gestrichen: Dieser Zug verlor ein Duell.
sheet-heading = Sei die Maschine
sheet-step-coins = Lege zwei Münzen aufs große Brett: Tron und { form-the-accusative }.
sheet-step-find =
    Du ziehst zuerst. Suche dann das Gitter, das zum Brett passt.
    Vielleicht musst du das Brett drehen oder spiegeln.
sheet-step-move =
    Tron schlägt, wenn er kann. Sonst nimmt er einen Punkt ohne Kreuz,
    der nicht gestrichen ist. Gibt es keinen, sitzt er in der Falle.
sheet-step-strike = Verliert Tron in der Falle, streiche den Zug, der dorthin führte.
sheet-step-draw = Nach { $count } Zügen von dir ist es remis. Spiel noch einmal!
