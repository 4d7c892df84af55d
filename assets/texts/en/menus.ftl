game-title = Bocage

## Buttons

menu-continue = Continue
menu-play = One mission
menu-missions = Missions
menu-skirmish = Skirmish
menu-two-players = Two players
skirmish-kind = Field
skirmish-size = Size
skirmish-light = Light
skirmish-day = Day
skirmish-night = Night
skirmish-seed = Map number
skirmish-seed-typed = Map number (type one)
skirmish-fair-map = Fair map
skirmish-mission = Mission: { $title }
lead = You lead
lead-both = Both: two players
side-allies = Allies
side-axis = Axis
leader-person = A player
leader-computer = The computer
leader-brain = The brain “{ $name }”
briefing-axis = You lead the Axis. An Allied squad is about to go into action here, and your men do not yet know where. See that it fails, or leave none of it standing.
menu-load = Load
menu-save = Save
menu-settings = Settings
menu-picture = Picture
menu-access = Accessibility
menu-keys = Keys
menu-mods = Mods
menu-credits = Credits
menu-quit = Quit
import-unknown = This file is not a save, and is not called settings or records.
import-faulty = The file cannot be used: { $cause }.
menu-back = Back
menu-resume = Resume
menu-restart = Restart
menu-main = Main menu
menu-start = Start the mission
menu-watch = Watch the replay
menu-next-mission = Next mission
menu-play-again = Play again
menu-try-again = Try again
menu-look = Look at the field
menu-delete = Delete
menu-overwrite = Overwrite
menu-save-first = Save first
menu-discard = Go on without saving
menu-load-previous = Load the previous copy

## Titles and questions

title-pause = Paused
title-orders = Orders
title-friendly-fire = Friendly fire
title-notice = Notice
title-unsaved = Not saved yet
title-not-saved = Could not save
title-not-loaded = Could not load
title-victory = Victory
title-defeat = Defeat
title-side-wins =
    The { $side ->
        [allies] Allies win
       *[axis] Axis wins
    }
title-replay-over = End of the replay
question-unsaved = Your latest moves in this battle are not saved.
question-end-turn =
    { $soldiers ->
        [one] This soldier still has
       *[other] These still have
    } action points: { $names }.
question-friendly-fire = This would hurt your own side: { $names }.
answer-fire = Do it anyway
answer-watch = Go on overwatch, and end the turn
hand-over-title =
    Round { $round }: the { $side ->
        [allies] Allies
       *[axis] Axis
    }
hand-over-text =
    Hand over to the player who leads the { $side ->
        [allies] Allies
       *[axis] Axis
    }, and look away. You will each first be shown what your side saw of the other's turn.
hand-over-ready =
    I lead the { $side ->
        [allies] Allies
       *[axis] Axis
    }: begin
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
saves-type =
    { $device ->
        [pad] Make a new save,
       *[mouse] Type a name for a new save,
    } or choose one to replace.
saves-place = { $mission }, round { $round }
saves-new = New save
saves-done = Saved.
saves-summary = { $mission } · round { $round } · { $difficulty } · { $date }
saves-finished = { $mission } · ended in round { $round } · { $difficulty } · { $date }

## The debrief

debrief-won = { $mission }: won in round { $round }, on { $difficulty }.
debrief-lost = { $mission }: lost in round { $round }, on { $difficulty }.
debrief-open = { $mission }: still undecided in round { $round }, on { $difficulty }.
debrief-decided = { $mission }: decided in round { $round }.
ending-wiped-out =
    None of the { $side ->
        [allies] Allied
       *[axis] Axis
    } soldiers was left standing, which ends the battle whatever the objectives.
ending-withdrew =
    The last of the { $side ->
        [allies] Allied
       *[axis] Axis
    } soldiers withdrew.
ending-failed =
    The { $side ->
        [allies] Allies
       *[axis] Axis
    } could no longer do this: { $goal }.
ending-achieved =
    The { $side ->
        [allies] Allies
       *[axis] Axis
    } met their objective: { $goal }.
ending-told = { $text }
debrief-exposed = Of the shots that hit your men, { $exposed } in { $hits } found them with no cover towards the shooter.
debrief-health = Health { $health }
debrief-hits = Hit { $hits } of { $shots }
debrief-felled = { $damage } damage, felled { $felled }
debrief-healed = Healed { $amount }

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
setting-enemy-turn = Enemy's turn
setting-speech = Soldiers' lines
setting-edge-scrolling = Scroll at the window's edge
setting-text-size = Text size
setting-colours = Colours
setting-less-motion = Less motion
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
value-shown = Shown
value-fast = Fast
value-skipped = Skipped
value-heard = Heard and written
value-written = Written only
value-usual = Usual
value-red-green = For red–green blindness
value-blue-yellow = For blue–yellow blindness
colour-friend = Friend
colour-enemy = Enemy
colour-objective = Objective
colour-good = Exit, healing
difficulty-easy-help = The odds lean your way, and each enemy minds only the nearest of your men.
difficulty-normal-help = The odds lean a little your way, and the enemy seeks cover.
difficulty-hard-help = The same odds for both sides, and an enemy that always makes its best play.
difficulty-expert-help = The same odds for both sides, and an enemy that plans its whole squad's turn.

## Keys

keys-press = Press the new key, or Escape to keep the old one. Keys go by their place on the keyboard.
keys-reset = Reset all keys
control-confirm = Act on the cursor
control-next = Next soldier or target
control-next-enemy = Next enemy
control-waypoint = Set a waypoint
control-face = Turn a vehicle
control-together = Move together
control-together-help = Until the enemy knows of it, the squad follows the selected soldier's moves, and takes cover round him.
control-watch-all = Overwatch for all
control-watch-all-help = Everyone who can holds a shot for an enemy who moves. It takes their action points. If the selected soldier can open an ambush, he is left free to.
control-danger = Show danger
control-danger-help = Known enemies can hit the red tiles next turn from where they stand, and the striped ones after a move.
control-undo = Undo
control-undo-help = Take back a move, unless it found an enemy or drew fire.
control-end-turn = End turn
control-end-turn-help = Let the enemy play.
control-skip = Skip the enemy's turn
control-skip-help = Go straight to your turn. The log says what happened.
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
control-north = Face north
control-zoom-in = Zoom in
control-zoom-out = Zoom out
control-floor-up = Look a floor higher
control-floor-down = Look a floor lower
control-log = Combat log
control-manual = Field manual
control-dismiss = Put away a message or hint
control-quicksave = Quicksave
control-quickload = Quickload
control-debug = Explain the enemy's decisions
control-action = Action { $place }
key-with-shift = Shift+{ $key }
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
pad-south = A
pad-east = B
pad-west = X
pad-north = Y
pad-bumpers = RB
pad-up = D-pad up
pad-down = D-pad down
pad-sideways = D-pad left or right
pad-right-trigger = RT
pad-select = Select
pad-right-thumb = R3
pad-left-stick = Left stick
pad-right-stick = Right stick
pad-trigger-and-stick = LT + right stick
pad-trigger-and-up = LT + D-pad up
pad-trigger-and-down = LT + D-pad down
prompts-menu = A choose · B back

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
    Voices: spoken by the Kokoro speech model, by hexgrad (Apache 2.0).

    The soldiers and their battles are fiction.

## The debrief's lessons

menu-review = Luck and judgement
luck-none = Nobody fired a shot, so the dice had no say.
luck-sentence =
    { $verdict ->
        [very-good] The dice were far kinder to { luck-whom } than usual: { $amount } health better than the odds.
        [good] The dice were a little kind to { luck-whom }: { $amount } health better than the odds.
        [bad] The dice were a little unkind to { luck-whom }: { $amount } health worse than the odds.
        [very-bad] The dice were far crueller to { luck-whom } than usual: { $amount } health worse than the odds.
       *[even] The dice were fair: the two sides' luck came within { $amount } health of even.
    }
luck-whom =
    { $side ->
        [axis] the Axis
       *[allies] the Allies
    }
luck-side =
    { $side ->
        [axis] Axis
       *[allies] Allies
    }
luck-shots = Shots
luck-hits = Hits
luck-damage = Damage by shots
luck-hits-due = Hits expected
luck-damage-due = Damage expected
luck-figure = { $it }
luck-legend = Damage in each round, and what the odds promised
lessons-start = Judge the orders
lessons-working = Going over the orders…
lessons-cancel = Cancel
lessons-failed = The orders could not be judged: { $cause }
lessons-none = No order was found that another would clearly have beaten, on what was known at the time.
lessons-some = On what was known at the time, another order was clearly better here:
lesson-title = Round { $round }: { $soldier }
lesson-text =
    Your order: { $given }.

    Better: { $better }.

    { $reason }
lesson-then = { $first }, then { $next }
lesson-ended = End the turn
lesson-rather = Better: { $better }
lesson-elsewhere = { $better }, but somewhere else
lesson-yours = Yours
lesson-better = Better
lesson-exposed = Your order left him with no cover from this enemy: { $enemy }.
lesson-no-attack = He could have attacked, and did not.
lesson-gain =
    { $cost ->
        [objective] Played out many times with the enemy's reply, the better order did far more for the objectives.
        [damage] Played out many times with the enemy's reply, the better order came out about { $gain } points ahead (health, and more for each man who falls), mostly by hurting the enemy more.
       *[losses] Played out many times with the enemy's reply, the better order came out about { $gain } points ahead (health, and more for each man who falls), mostly by sparing your own men.
    }
lesson-take-over = Take over from here
lesson-practice = A practice battle, with new dice. No record is kept.
