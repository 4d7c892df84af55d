game-title = Bocage

## Buttons

menu-continue = Continue
menu-missions = Missions
menu-skirmish = Skirmish
skirmish-kind = Landscape
skirmish-size = Size
skirmish-seed = Map number
menu-load = Load
menu-save = Save
menu-settings = Settings
menu-keys = Keys
menu-mods = Mods
menu-credits = Credits
menu-quit = Quit
menu-back = Back
menu-resume = Resume
menu-restart = Restart
menu-main = Main menu
menu-start = Start the mission
menu-watch = Watch the replay
menu-next-mission = Next mission
menu-play-again = Play again
menu-delete = Delete
menu-overwrite = Overwrite
menu-save-first = Save first
menu-discard = Go on without saving
menu-load-previous = Load the previous copy

## Titles and questions

title-pause = Paused
title-notice = Notice
title-unsaved = Not saved yet
title-not-saved = Could not save
title-not-loaded = Could not load
title-victory = Victory
title-defeat = Defeat
title-replay-over = End of the replay
question-unsaved = Your latest moves in this battle are not saved.
question-end-turn =
    { $soldiers ->
        [one] One soldier still has action points.
       *[other] { $soldiers } soldiers still have action points.
    }
question-overwrite = Replace the save “{ $name }”?
question-delete = Delete the save “{ $name }” for good?
notice-level = A level could not be opened: { $cause }
notice-faults = { $faults }
notice-mod = A mod was skipped. { $cause }
notice-mod-unread = Some files among the mods are not read. { $cause }
notice-brain-failed = The brain that leads the { $side ->
        [allies] Allies
       *[axis] Axis
    } failed, and its turn was ended: { $cause }
notice-brain-refused = An order of the brain that leads the { $side ->
        [allies] Allies
       *[axis] Axis
    } was refused, and its turn was ended: { $cause }
notice-shader = The graphics driver rejected a shader, so part of the picture is missing. A newer driver may mend that. { $cause }
notice-logged = { $notice }

    The details are in { $file }
notice-settings-damaged = The settings could not be read ({ $cause }), so the usual ones are in use. The old file is kept as { $file }
notice-entries-left-out = Part of { $file } was left out, and the rest is in use: { $cause }
notice-records-damaged = The best results could not be read ({ $cause }). The old file is kept as { $file }
notice-records-not-kept = This result could not be saved: { $cause }
notice-best = Your best result in this mission.
missions-progress = Missions won: { $won } of { $all }.
missions-not-won = Not yet won
missions-best = Best: { $difficulty } · { $standing } standing · round { $rounds }
notice-settings-not-kept = The settings could not be saved: { $cause }

## Saves

slot-quick = Quicksave
slot-auto = Autosave
slot-emergency = Emergency save
saves-none = Nothing has been saved here yet.
saves-type = Type a name for a new save, or choose one to replace.
saves-new = New save
saves-unnamed = Type a name first.
saves-done = Saved.
saves-summary = { $mission } · round { $round } · { $difficulty } · { $date }
saves-finished = { $mission } · ended in round { $round } · { $difficulty } · { $date }

## The debrief

debrief-won = { $mission }: won in round { $round }, on { $difficulty }.
debrief-lost = { $mission }: lost in round { $round }, on { $difficulty }.
debrief-open = { $mission }: still undecided in round { $round }, on { $difficulty }.
debrief-soldier = Soldier
debrief-health = Health
debrief-hits = Hits / shots
debrief-damage = Damage
debrief-felled = Felled
debrief-healing = Healing

## Settings

setting-language = Language
setting-difficulty = Difficulty
setting-music = Music volume
setting-effects = Effects volume
setting-window = Window
setting-tier = Lighting
setting-quality = Quality
setting-render-scale = Render scale
setting-interface-scale = Interface scale
setting-speed = Animation speed
setting-hints = Hints
value-on = On
value-off = Off
value-language = English
value-percent = { $value }%
value-plain = Plain
value-lit = Lit
value-automatic = Automatic
value-instant = Instant
value-fullscreen = Full screen
value-windowed = Windowed
value-high = High
value-low = Low
difficulty-easy-help = The odds lean your way, and the enemy takes chances.
difficulty-normal-help = The odds lean a little your way, and the enemy seeks cover.
difficulty-hard-help = The same odds for both sides, and an enemy that always makes its best play.
difficulty-expert-help = The same odds for both sides, and an enemy that plans its whole squad's turn.

## Keys

keys-press = Press the new key, or Escape to keep the old one. Keys go by their place on the keyboard.
keys-reset = Reset all keys
control-confirm = Act on the cursor
control-next = Next soldier or target
control-waypoint = Set a waypoint
control-face = Turn a vehicle
control-undo = Undo
control-end-turn = End turn
control-cursor-up = Cursor up
control-cursor-down = Cursor down
control-cursor-left = Cursor left
control-cursor-right = Cursor right
control-pan-up = Camera up
control-pan-down = Camera down
control-pan-left = Camera left
control-pan-right = Camera right
control-turn-left = Turn left
control-turn-right = Turn right
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-floor-up = Look a floor higher
control-floor-down = Look a floor lower
control-log = Combat log
control-dismiss = Put away a message or hint
control-quicksave = Quicksave
control-quickload = Quickload
control-debug = Explain the enemy's decisions
control-action = Action { $place }
key-enter = Enter
key-tab = Tab
key-space = Space
key-backspace = Backspace
key-arrowup = Up arrow
key-arrowdown = Down arrow
key-arrowleft = Left arrow
key-arrowright = Right arrow
key-pageup = Page Up
key-pagedown = Page Down
key-minus = -
key-equal = =
key-bracketleft = {"["}
key-bracketright = ]
key-semicolon = ;
key-quote = '

## Mods

mods-folder = Each mod is a folder in { $folder }
mods-none = No mod is installed. A mod is a folder of missions, classes, weapons, art or texts. Put one in { $folder }
mods-reload = Read the mods again
mods-reloaded = The mods have been read again.
mods-switch = This mod is
mods-on = On
mods-off = Off
mods-faulty = { $count } with faults
mods-warning-skipped = Skipped: { $first }
mods-skipped = It is skipped whole, until this is mended:
mods-faults = These faults cost only the files or messages that they name:
mods-nothing = Nothing that the game reads
mods-brings = It brings:
mods-brings-texts = Texts: { $names }
mods-brings-class =
    { $count ->
        [one] Class
       *[other] Classes
    }: { $names }
mods-brings-item =
    { $count ->
        [one] Item
       *[other] Items
    }: { $names }
mods-brings-perk =
    { $count ->
        [one] Perk
       *[other] Perks
    }: { $names }
mods-brings-action =
    { $count ->
        [one] Action
       *[other] Actions
    }: { $names }
mods-brings-levels =
    { $count ->
        [one] 1 mission
       *[other] { $count } missions
    }
mods-brings-brains =
    { $count ->
        [one] 1 brain
       *[other] { $count } brains
    }
mods-brings-rules =
    { $count ->
        [one] 1 rule file
       *[other] { $count } rule files
    }
mods-brings-icons =
    { $count ->
        [one] 1 icon
       *[other] { $count } icons
    }
mods-brings-portraits =
    { $count ->
        [one] 1 portrait
       *[other] { $count } portraits
    }
mods-brings-models =
    { $count ->
        [one] 1 model
       *[other] { $count } models
    }
mods-brings-sounds =
    { $count ->
        [one] 1 sound
       *[other] { $count } sounds
    }
mods-warning =
    { $count ->
        [one] 1 fault
       *[other] { $count } faults, the first
    }: { $first }

## Credits

credits =
    Bocage is free software, under the MIT or Apache 2.0 licence. Its models, sounds and music are made by scripts that come with its source.

    Engine: Fyrox, by Dmitry Stepanov and contributors (MIT).
    Type: Barlow and Saira Stencil One, by their project authors (SIL Open Font License).
    Instruments: the FluidR3 sound font, by Frank Wen and Toby Smithe (MIT).

    The soldiers and their battles are fiction.
