### The player's own record of matches, and their profile.

record-title = Your record
record-empty = Nothing yet. Each match that you play to its end is counted here: local, campaign and online.
record-total = { $played ->
    [one] { $won } won of { $played } match
   *[other] { $won } won of { $played } matches
}
record-parries = { $tried ->
    [one] { $made } made of { $tried } parry tried
   *[other] { $made } made of { $tried } parries tried
}
record-total-assisted = { $count ->
    [one] { $count } match was played with assists.
   *[other] { $count } matches were played with assists.
}
# The name of a picker with the next three choices.
record-filter = Matches to count
record-all = All matches
record-unassisted = Without assists
record-assisted = With assists

## The plot. $first and $last are the shares at its two ends, and $from and $to are dates.

record-trend-wins = Matches won: { $first }% at first, { $last }% lately
record-trend-parries = Parries made: { $first }% at first, { $last }% lately
record-trend-span = From { $from } to { $to }
record-trend-later = Your trend is drawn here after six matches.

## The tables of wins.

record-modes = By mode
record-arenas = By arena
record-warlords = Against warlords
record-friends = Against friends
# Someone who played at this machine, and not online.
record-friend-here = { $name } (here)
record-wins = { $won } of { $played } won
# Room for about 30 letters.
record-wins-assisted = { $won } of { $played } won, { $assisted } with assists
record-more = Show more
# A heading over buttons that each enter an online room.
record-rooms = Back to a recent room

## Errors. Each follows or leads to another, so none has a capital.

record-cannot-use = cannot use { $file }, which is left as it is
record-impossible = it holds a match that cannot have been played
record-month-full = this month's file is full

## The profile: all that a player keeps, as one file.

record-profile = Export or import
profile-title = Your profile
profile-about = One file holds your record, settings, stars, medals, rooms, arenas and kept replays. Take it to another computer or browser, and play on as yourself.
profile-export = Export to a file
profile-export-question = Export your profile?
profile-export-warning = The file holds your key. Whoever has it can play as you and run your rooms, so keep it to yourself.
profile-export-yes = Yes, export
profile-exported = Your profile is in { $place }
# A heading.
profile-import = Import
profile-import-question = Import this profile?
profile-import-warning = It is added to what is here, and nothing is lost. From now on you play under its key, so import only your own.
profile-import-yes = Yes, import
profile-imported = { $count ->
    [0] Nothing in that profile was new.
    [one] Imported. { $count } file was added or merged.
   *[other] Imported. { $count } files were added or merged.
}
profile-not-one = this is not a profile that can be imported
profile-too-large = a profile holds at most 256 MiB in 10,000 files. Delete some kept replays
profile-left-out = { $file } was left out
profile-unknown = this release keeps no such file
profile-namesakes = too many files here have its name
profile-over-limit = merged, it would be over its limit of size

## Choosing a file to open.

file-choose = Choose a file
file-open = Open
file-open-named = Open { $name }
file-path = The file's path
file-hint = Type or paste where the file is.
file-missing = there is no file at { $path }
file-unreadable = that file cannot be read, or is larger than { $megabytes } MiB
