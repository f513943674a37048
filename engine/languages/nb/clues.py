"""What the clue check knows of Bokmål, written for this game by a language model."""

from kems.engine.languages.nb import words
from kems.engine.languages.vocabulary import Vocabulary

_LOOKALIKES = """
aktiva anden baken bar beinet bitt blekket bo bodd bodde bokser bor bredd bredde bu bygd børst bøy
dagens død døde er essens eventyrer fallen fang fant fell felles felt felts femten filt finn finnes
fløyen frier funn garner grått hal halt halte haver hel hele hellas heller hula humrer håndverker
idet inne iste jordet kammer kanoner kapp kappa kappes klokker kopper kult kval lager ledd leder
legende leire lille lite lo lukt lukte lyst lærer løper mager malt malte maser maste master matt
mester meter mi min mitt mora motet mottaker oppdretter overhodet pakk passende passer poker polen
porter poster rakk raset reder reint ren rene rens rent revers riste river ros rosa rosende roste
roter rotet rukket råde rådende rørende saga satt seier seilas selen sett siden sider skalla skallet
skaper skar skien skinnende skjer skuffende skuffet slager sommer steg syver så tanga treer trer
tømmer ullen under uren var veide vekter verken verker vesten vinter våres
"""

_IRREGULAR = """
barn/n bite/s/bet,beit,bitt bror//broren,brødre,brødrene dra//drar,dro,dratt drikke/ms/drakk,drukket
fryse/s/frøs,frosset gammel//gammelt,gamle,eldre,eldst,eldste gi//gir,ga,gav,gitt
gjøre/s/gjorde,gjort glo/f/glør,glørne god/j/bedre,best,beste gråte/s/gråt,grått
gå//går,gikk,gått,gående komme/s/kom,kommet lang//langt,lange,lengre,lengst le//ler,lo,ledd lese/t
ligge/s/lå,ligget liten//lita,lite,lille,små,mindre,minst,minste rand/f/render,rendene
se//ser,så,sett selge/s/solgte,solgt sitte/s/satt,sittet skrive/s/skrev,skreiv,skrevet
skyte/s/skjøt,skutt slå//slår,slo,slått sove/s/sovet spise/t stor//stort,store,større,størst,største
stå//står,sto,stod,stått svømme/t/svøm synge/s/sang,sunget ta//tar,tok,tatt
ung//ungt,unge,yngre,yngst,yngste velge/s/valgte,valgt vinne/s/vant,vunnet
"""

VOCABULARY = Vocabulary(
    cards=words.CARDS,
    easy_cards=words.EASY_CARDS,
    illustrated=words.ILLUSTRATED,
    name_starts=words.NAME_STARTS,
    name_ends=words.NAME_ENDS,
    irregular=_IRREGULAR,
    endings={
        "m": "-en -er -ene -ens -enes",  # masculine noun
        "f": "-en -a -er -ene -ens -enes",  # feminine noun
        "n": "-et -a -er -ene -ets -enes",  # neuter noun
        "r": "-en -e -ne -ens",  # noun like baker
        "l": "-en -ens <-er <-ene",  # noun like nøkkel
        "a": "- -e -er -es -ende -et -a -ede -ete",  # verb like kaste
        "t": "- -e -er -es -ende -te -t",  # verb like lyse
        "d": "- -e -er -es -ende -de -d",  # verb like leve
        "s": "- -e -er -es -ende",  # strong verb
        "j": "-t -e -ere -est -este",  # adjective
    },
    plain_endings="-en -et -er -ene",
    likely_endings="- -e -en -et -a -er -ene -s -ens -ets -enes -as -es -ende -te -de"
    " -ne -dde -ere -est -este <-e <-er <-ene <-et <-a",
    spelling=(
        (r"(.)\1?e([lnr])<", r"\1\2"),  # "<" shortens the word: nøkkel, nøkler
        (r"([aeiouyæøå].*)e-", r"\1-"),  # eple, eplet, but tre, treet
        (r"(.)\1-(?=[td])", r"\1-"),  # spill, spilte
        (r"([^e])\+-(?=[ae])", r"\1\1-"),  # kam, kammen
        (r"(?:um)?\+?<", ""),  # museum, museet
        (r"(?<!er)-ne", ""),  # lærer, lærerne, but not tre, trene
    ),
    lookalikes=_LOOKALIKES,
    links="s e",
    suffixes="ering eringen eringer afisk afiske bar bare",
    articles="en ei et å den det de",
)
