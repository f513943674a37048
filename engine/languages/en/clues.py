"""What the clue check knows of English, written for this game by a language model."""

from kems.engine.languages.en import words
from kems.engine.languages.vocabulary import Vocabulary

_LOOKALIKES = """
anted bare bearing blues bore boring born bowling boxing broke casing ceiling could dashing deserted
dice dogged dove dressing drew during earring enveloping evening fairing fell felt flagging flatter
fleeting flier flyer found gates glasses goods herring hives interred jaded jarring lighter means
moped morning news pants pasted pasting pent pudding railing riddled rose rugged rung seasoning see
sees shorts skied span spirited spoke stocking stole stoned storied strapping tiding tidings vested
wedding wicked winded winding wound
"""

_IRREGULAR = """
bad//worse,worst bend/s/bent bring/s/brought build/s/built buy/s/bought die/v/dice dig/s+/dug
drink/s/drank,drunk eat/s/ate,eaten fall/s/fell,fallen feed/s/fed feel/s/felt fight/s/fought
find/s/found give/s/gave,given go//goes,going,went,gone good/n/better,best grow/s/grew,grown
hang/v/hung hold/s/held keep/s/kept know/s/knew,known lose/s/lost louse//lice make/s/made meet/s/met
pay/s/paid person/n/people ride/s/rode,ridden rise/s/rose,risen say/s/said sell/s/sold send/s/sent
shake/s/shook,shaken sing/s/sang,sung sink/s/sank,sunk sit/s+/sat sleep/s/slept speak/s/spoke,spoken
steal/s/stole,stolen stick/s/stuck swim/s+/swam,swum take/s/took,taken teach/s/taught tell/s/told
think/s/thought throw/s/threw,thrown wake/s/woke,woken wear/s/wore,worn win/s+/won woman//women
write/s/wrote,written
"""

VOCABULARY = Vocabulary(
    cards=words.CARDS,
    easy_cards=words.EASY_CARDS,
    illustrated=words.ILLUSTRATED,
    name_starts=words.NAME_STARTS,
    name_ends=words.NAME_ENDS,
    irregular=_IRREGULAR,
    endings={
        "n": "-s",  # noun
        "v": "-s -ed -ing",  # verb
        "s": "-s -ing",  # strong verb
        "j": "-er -est",  # adjective
    },
    plain_endings="-s",
    likely_endings="-s -es -ed -ing -er -est -ves",
    spelling=(
        (r"fe?-ves", "ves"),  # hoof, hooves
        (r"([^aeiou])y-s", r"\1ies"),  # pony, ponies
        (r"([^aeiou])y-e", r"\1ie"),  # study, studied
        (r"([sxz]|[cs]h)\+?-s", r"\1es"),  # box, boxes
        (r"ic\+?-(?=[ei])", "ick"),  # panic, panicked
        (r"ie-ing", "ying"),  # die, dying
        (r"e-(?=e)|(?<![eo])e-(?=i)", ""),  # race, racing, but see, seeing
        (r"(.)\+-(?=[ei])", r"\1\1"),  # bat, batted
    ),
    lookalikes=_LOOKALIKES,
    links="s",
    suffixes="ant ants ring sting ished table ership orship age ages",
    articles="a an the to",
)
