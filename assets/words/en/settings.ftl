### The settings, and the file that keeps them.

## Trouble with the file.

settings-not-saved = The settings were not saved: { $cause }
# $problem is the next message, or the system's reason.
settings-unusable = { $problem }. The file is left as it is, and no change is saved, until you correct it or start a new one in Settings.
# $mistake is the next message.
settings-mistake = { $file }, { $mistake }
settings-line = line { $line }: { $message }
settings-out-of-range = { $number } is not from { $min } to { $max }
settings-no-language = "{ $typed }" is no language tag; write one such as "en" or "pt-BR"
# $count is 5 or more.
settings-too-many-players = there are { $count } players, and 4 is the most
settings-too-long = the settings are over { $limit } bytes long
