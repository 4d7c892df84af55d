"""What each side says, and how it is pronounced."""

# The phonetic letters are meant, though they look like others.
# ruff: noqa: RUF001

import re
import subprocess
from typing import NamedTuple

from paths import ROOT

ENGLISH = ROOT / "assets/texts/en/lines.ftl"

# The speech model was not trained on German, so each line is also spelt in the sounds that it knows.
GERMAN = {
    "move-1": ("Vorwärts!", "fˈɔɾvɛɾts!"),
    "move-2": ("Bin unterwegs!", "bɪn ʊntɐvˈeːks!"),
    "contact-1": ("Feind in Sicht!", "fˈaɪnt ɪn zˈɪçt!"),
    "contact-2": ("Da sind sie!", "dˈaː zɪnt ziː!"),
    "kill-1": ("Ich hab ihn!", "ɪç hˈaːb iːn!"),
    "kill-2": ("Einer weniger!", "ˈaɪnɛɾ vˈeːnɪɡɛɾ!"),
    "miss-1": ("Daneben!", "danˈeːbən!"),
    "miss-2": ("Nicht getroffen!", "nˈɪçt ɡətɾˈɔfən!"),
    "near-miss-1": ("Das war knapp!", "das vaː knˈap!"),
    "near-miss-2": ("Wir werden beschossen!", "viːɐ vˈeːɐdən bəʃˈɔsən!"),
    "hurt-1": ("Ich bin getroffen!", "ɪç bɪn ɡətɾˈɔfən!"),
    "hurt-2": ("Ich bin verletzt!", "ɪç bɪn fɛɾlˈɛtst!"),
    "shaken-1": ("Das ist zu viel!", "das ɪst tsuː fˈiːl!"),
    "shaken-2": ("Das soll aufhören!", "das zɔl ˈaʊfhˌøːɾən!"),
    "friend-down-1": ("Kamerad getroffen!", "kaməɾˈaːt ɡətɾˈɔfən!"),
    "friend-down-2": ("Wir haben Verluste!", "viːɐ hˈaːbən fɛɐlˈʊstə!"),
    "thanks-1": ("Danke, Kamerad!", "dˈaŋkə, kaməɾˈaːt!"),
    "thanks-2": ("Schon besser!", "ʃˈoːn bˈɛsɐ!"),
    "watch-1": ("In Stellung!", "ɪn ʃtˈɛlʊŋ!"),
    "watch-2": ("Ich bin bereit!", "ɪç bɪn bəɾˈaɪt!"),
    "blast-1": ("Achtung, Explosion!", "ˈaxtʊŋ, ɛksploziˈoːn!"),
    "blast-2": ("Volle Deckung!", "fˈɔlə dˈɛkʊŋ!"),
    "empty-1": ("Magazin ist leer!", "maɡatsˈiːn ɪst lˈeːɐ!"),
    "empty-2": ("Ich muss nachladen!", "ɪç mʊs nˈaːxlˌaːdən!"),
    "done-1": ("Erledigt!", "ɛɐlˈeːdɪçt!"),
    "done-2": ("Auftrag ausgeführt!", "ˈaʊftɾaːk ˈaʊsɡəfˌyːɐt!"),
    "surrender-1": ("Nicht schießen!", "nˈɪçt ʃˈiːsɛn!"),
    "surrender-2": ("Ich gebe auf!", "ɪç ɡˈeːbɛ ˈaʊf!"),
    "alarm-1": ("Alarm! Alarm!", "alˈaɾm! alˈaɾm!"),
    "alarm-2": ("Wer ist da?", "vˈɛɾ ɪst dˈaː?"),
}

# From eSpeak's American phonemes, whose parts are tied with ^, to the model's. The order matters.
AMERICAN = {
    "a^ɪ": "I",
    "a^ʊ": "W",
    "e^ɪ": "A",
    "o^ʊ": "O",
    "ɔ^ɪ": "Y",
    "d^ʒ": "ʤ",
    "t^ʃ": "ʧ",
    "ɚɹ": "əɹ",
    "ɚ": "əɹ",
    "ɾ": "T",
    "ɐ": "ə",
    "ː": "",
    "^": "",
}


class Line(NamedTuple):
    text: str
    phonemes: str


def american(text: str) -> str:
    command = ["espeak-ng", "-q", "--ipa", "--tie=^", "-v", "en-us", "--stdin"]
    clauses = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout
    phonemes = ", ".join(clauses.strip().splitlines())
    for theirs, ours in AMERICAN.items():
        phonemes = phonemes.replace(theirs, ours)
    # The model swallows an opening "I" that has no stress.
    return re.sub("^I", "ˌI", phonemes) + ("?" if text.endswith("?") else "!")


def lines() -> dict[str, dict[str, Line]]:
    """Each side's lines, by LINE-WORDING."""
    english = dict(re.findall(r"^line-(\S+) = (.+)$", ENGLISH.read_text(encoding="utf-8"), re.MULTILINE))
    if unpaired := english.keys() ^ GERMAN.keys():
        raise SystemExit(f"only in English or only in German: {', '.join(sorted(unpaired))}")
    return {
        "allies": {name: Line(text, american(text)) for name, text in english.items()},
        "axis": {name: Line(*line) for name, line in GERMAN.items()},
    }
