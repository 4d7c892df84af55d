## Any campaign

menu-campaign = Campaign
campaign-begin-here = Begin here
campaign-new = New campaign
campaign-begin = Begin
campaign-none-installed = No campaign is installed.
campaign-faulty = The campaign cannot be played: { $cause }
campaign-needs-mod = This campaign needs the mod “{ $name }”, which is not installed or is turned off.
campaign-day = Day { $day }
campaign-day-title = Day { $day } of { $days }: { $date }
campaign-won = The campaign is won
campaign-lost = The campaign was lost on day { $day }
campaign-defeats = Battles lost: { $lost }. The campaign ends at { $most }, or if the last is lost.
campaign-choose = Take one mission. The odds are from trial battles in which the computer led this squad, with other dice than yours will be. You may do better, or worse.
campaign-go-on = Go on with the campaign
campaign-give-up = Give up the battle
campaign-squad = Squad
campaign-kit = Kit
campaign-promote = Promote
campaign-memorial = Memorial
question-give-up = The battle counts as lost. Those who are on their feet get away, and the downed are taken prisoner.
question-restart = The battle begins again, with new dice.
question-checkpoint = All that has happened since the checkpoint will be lost.
question-delete-campaign = Delete this campaign for good?
checkpoint-save = Save a checkpoint
checkpoint-load = Back to the checkpoint
checkpoint-done = Checkpoint saved
checkpoint-none = This campaign has no checkpoint yet.
ironman = Ironman
ironman-on = Every order is saved as you give it, and nothing can be played again.
ironman-off = The campaign saves itself. You can also keep a checkpoint, and restart a battle.
ironman-saved = Ironman: every order is saved, and there is no going back
offer-teaches = Teaches the game.
offer-pays = Pays: { $pay }.
offer-experience = more experience
offer-passed = If left, the enemy gains { $asset }.
offer-again = Reinforced since you left it.
offer-asset = From a mission that you left, the enemy has { $asset } here.
odds-working = Working out the odds. You need not wait.
odds-line = { $verdict }: this squad wins { $low }–{ $high }%, by { $trials } computer-led trials. Men lost: { $lost }. Wounded: { $wounded }.
odds-good = Good odds
odds-fair = Fair odds
odds-even = A toss-up
odds-poor = Poor odds
odds-grim = Grim odds
squad-count = Squad: { $going } of { $most }
squad-goes = Goes
squad-stays = Stays
squad-empty = Someone must go
squad-full = Only { $most } can go: first have another stay
squad-wounded = He is too badly hurt to go
squad-not-here = He is not here
kit-count = { $count } in the stores
kit-stores = In the stores: { $items }. Each soldier can take one thing that he can use, beside his own kit. A weapon comes back if he does; a supply is used up.
kit-empty = The stores are empty. A mission that is won pays in kit, and each soldier always has his own.
kit-own = His own only
kit-none-to-give = The stores have nothing that he can use
promotion-count =
    { $count ->
        [one] 1 soldier is due
       *[other] { $count } soldiers are due
    }
promotion-due = Promotion due
promotion-not-due = He is not due a promotion
promotion-pick = He has earned a promotion. Pick one of these two: he keeps it for good, and the other is gone.
soldier-rested = Rested
soldier-tired = Tired
soldier-wounded =
    { $days ->
        [one] Wounded: 1 day
       *[other] Wounded: { $days } days
    }
soldier-experience = Experience: { $experience }. His next promotion takes { $needed }. It comes from fighting and from objectives, and not from kills.
soldier-experience-full = Experience: { $experience }. He has had all his promotions.
soldier-rename = Rename
rename-type = Type his new name, and press Enter.
rename-length = A name has 1 to { $most } letters
rename-taken = Another soldier has that name
record-battles = Battles
record-wounds = Wounds
record-shots = Shots
record-hits = Hits
record-felled = Felled
record-healing = Healed
report-won = The day is won at { $place }. Each who came back gains { $experience } experience.
report-lost = The day is lost at { $place }. Each who came back gains { $experience } experience.
report-squad = Those who fought will be tired tomorrow, which costs a little aim and pace, so rested men take their places where they can. Squad lets you choose otherwise.
report-pay = For the stores: { $names }.
report-joined = Replacements: { $names }.
report-defeats-left =
    { $left ->
        [one] One more lost battle will end the campaign.
       *[other] { $left } more lost battles will end the campaign.
    }
toll-killed = Killed
toll-captured = Prisoner
memorial-count =
    { $count ->
        [one] 1 name
       *[other] { $count } names
    }
fate-record = { $name }, { $class }. Battles: { $battles }. Wounds: { $wounds }.
fate-killed = Killed at { $place }, { $date }.
fate-captured = Left wounded at { $place }, { $date }, and taken prisoner.
mods-brings-campaigns =
    { $count ->
        [one] 1 campaign
       *[other] { $count } campaigns
    }

## Ten days in Normandy

normandy = Ten days in Normandy
normandy-opening = June 1944. Your platoon lands by night behind Utah beach, and must keep the way inland open until the army is ashore. You have ten men, of whom six go out each day, and a choice of two missions. The wounded need days to mend, and the dead stay dead. You can lose a battle and go on; lose three, or the last, and it is over.
normandy-victory = The line held. The beaches are joined, the road to Cherbourg is open, and fresh divisions march through your foxholes. The platoon goes back to England in July, in far fewer trucks than it once filled.
normandy-defeat = The platoon is taken out of the line, and what is left of it is shared among the other companies. Others finish the work, later and at a higher price.
normandy-june-6 = 6 June
normandy-june-7 = 7 June
normandy-june-8 = 8 June
normandy-june-9 = 9 June
normandy-june-10 = 10 June
normandy-june-11 = 11 June
normandy-june-12 = 12 June
normandy-june-13 = 13 June
normandy-june-14 = 14 June
normandy-june-15 = 15 June
asset-sniper = a sniper
asset-gun = a machine gun
asset-mortar = a mortar spotter
asset-patrol = another rifleman
asset-pioneer = an assault pioneer
asset-sergeant = a sergeant
asset-flamer = a flamethrower
normandy-later-1 = He went home to the family farm, and never planted a hedge.
normandy-later-2 = He stayed in the army, and taught a generation of recruits to keep their heads down.
normandy-later-3 = He became a schoolteacher, and spoke of Normandy once a year.
normandy-later-4 = He came back in 1947, married a girl from Carentan, and made cider.
normandy-later-5 = He drove a city bus for thirty years, and was never late.
normandy-later-6 = He was hit in Holland that autumn, and sent home with a limp.
normandy-later-7 = He studied medicine, and delivered half the children of a small town.
normandy-later-8 = He opened a garage, and wrote to each of the others every Christmas.
normandy-later-9 = He never settled anywhere, and slept badly for the rest of his life.
normandy-later-10 = He carried the mail, and knew every dog on his round by name.
normandy-later-11 = He lived to ninety-four, and was the last to come to the reunions.
normandy-later-12 = He took up fishing, and would not have a gun in the house.
