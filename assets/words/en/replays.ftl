### The list of replays, and the viewer that plays one.

replays-title = Replays
replays-none = Every match that you play is saved here. There are none yet.
# Three small buttons beside a replay. "Kept" stands in place of "More" once it is kept for good.
replays-download = Download
replays-more = More
replays-kept = Kept
replays-page = Page
replays-page-of = Page { $page } of { $pages }
# Two short facts on one line, as in "Siege · Forge".
replays-pair = { $first } · { $second }
replays-date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
replays-time = { $date }, { $clock }
# In place of the time, for a replay that was opened from a file.
replays-received = From a file
replays-won = { $name } won
replays-team-won = { $name }'s team won
replays-unfinished = Unfinished
replays-cut-off = Cut off
replays-long = A long match: { $megabytes } MB
replays-damaged = Cannot be played. Open it to see why
replays-open = Open a file
replays-open-about = Choose a replay that someone has sent you. It is checked, and kept among your own.

## Errors. A colon and the cause may follow each.

replays-removed = { $place } has been removed
replays-cannot-play = cannot play { $place }
replays-not-playable = that file cannot be played

## Keeping or deleting one.

replays-is-kept = This replay is kept until you delete it.
replays-not-kept = Old replays make room for new ones, unless you keep them.
replays-keep = Keep
replays-delete-title = Delete this replay?
replays-delete-text = It cannot be brought back.
replays-delete-yes = Yes, delete

## The viewer. Its buttons share one row, with room for about 10 letters each. A tick is 1/120 of a second.

viewer-play = Play
viewer-pause = Pause
viewer-step-back = Step back
viewer-step = Step
viewer-speed = Speed
viewer-times = { $times }×
# A switch that shows what each warlord has in mind.
viewer-thinking = Thinking
# Play on from this moment, in one of the corners.
viewer-take-over = Take over
viewer-seek = Seek
viewer-again = Watch again
viewer-tick = Tick { $tick }
viewer-result = { $subject } · tick { $tick }
viewer-end = The end
viewer-left = The match was left here
viewer-cut-off = The recording was cut off here

takeover-about = Choose a corner, and play on from this moment. Warlords play the others. The replay stays as it is.
takeover-standing = { $name }, with { $bricks ->
        [one] { $bricks } brick
       *[other] { $bricks } bricks
    }
takeover-fallen = { $name }, fallen
