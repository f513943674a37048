"""Bokmål words that are not cards, written for this game by a language model."""

# With the cards, these tell a compound (sol|krem) from a word that only contains a card (sol|dat).
PARTS = """
adresse aften agent ake aksje aksjon aktiv alarm album alder alkohol amt analyse angrep anlegg
ansatt ansikt ansvar antenne apparat appelsin arbeid areal arena arrest art artikkel artist arv atom
avdeling avgift avis avstand avtale bake bakgrunn bakst bar barn bart base basseng bede bedrift
befolkning behandling behov beite bekk belegg bensin beskrivelse bestand besøk betaling betong
bevegelse bevis bibliotek billett bind bistand bit bitt blod blå bod bok bol bolig bombe bord borg
borger bransje bred bredde brudd bruk bruker brun bryllup bryn bryst bryter bråk bud budsjett bukt
bunad bunt butikk bygd bygning byrå bær bære bølge bønn camping cup daglig dal damp data dato debatt
dekning del demon departement design diesel direktør distrikt do dobbel dokument dom dommer donor
drap dress drift drikk drikke driver dryss duft dugg dykke dyp dyrking død døgn dørk effekt egen eie
eiendom eier eik ekko eksamen eksport ekte element energi eng enhet enkelt eple erfaring etappe
etasje etat evne fag fall familie fang fangst fare farge fart fartøy fase fast fattig fe feber feie
feil feiring felles ferd ferdig fersk festival fett figur filet filter fin finale finans firma fiske
fjes fjær fjøl fjøs flat flate flod flokk flom flukt flyt flyte fløte flåte fnugg folk fond
forbindelse forbruk forbud forbund forening forfatter forhold forlag formann forretning forsikring
forsker forskning forslag forsvar forsøk fortelling forum fotball foto fred fremmed fremtid fri
frihet frisk frokost front frost frue frukt frykt fryse fuktig funksjon funn fylke fyll fødsel født
følelse føre fører føring gal galleri gammel garanti gard gardin gass gebyr general gir giver gjeld
gjeng gjenger gjest gjøring glad glans glatt glede glimt god gods golf grad graf granat grav grave
grend grense grep grill grop gruppe grus gruve grønn grønnsak grå gud gul gull gummi gutt gå gård
gåte hall halv hand handel handling hard havre hefte heim hel helg helle hellig helse henge herre hi
hilsen historie hjelp hjem hjerne hjort hoff hold holder holdning holme hoppe hopper hoste hoved hud
humor humør hvete hvile hvit hylle hær høne høvding høy høyde håndtering idrett import industri
informasjon inngang innhold innsats inntekt inspektør institutt instrument interesse jakt jeger
jente jet jobb jord journalist juice jury jus kafe kai kaktus kald kalender kalk kamera kamerat
kammer kampanje kanne kapasitet kapital kapittel kapp kar karakter karriere kart kartong kast kaste
katalog katastrofe kino kjede kjeft kjempe kjent kjerne kjær kjære kjærlighet kjøkken kjøle kjønn
kjøp kjøre kjører kjøring kjøtt klang klar klatre kledd klem klemme kles klima klinikk klipp klode
klump klut klær koffein kok koke koker koloni kolonne komite kommando kommisjon kommune kompani kone
konferanse konflikt konkurranse konsern konsert kontakt kontant konto kontor kontrakt kontroll korps
korrupsjon kos kostnad krampe krans krav kreft krets krig kriger krise kritiker kron kropp krukke
krus kryp krype kryss kubbe kulde kultur kunde kunnskap kunst kur kurve kutt kvalitet kveld kvinne
kvist kvote kyss kø køye kål lade ladning lager lakk landing lang lapp larve last lav ledd ledelse
ledig legg leie leilighet lek leke lengde lese leser lesing lett leve levering liga ligge linje
liste litteratur liv lokal lokk lov lukt lund lunge lunsj lur lyd lykke lykt lyng lyst lærer løft
løfte lønn løper løs løsning løv løype lån låt låve mail maker makt male maleri maling mandag mangel
manus marin marked maskin masse mat materiale medalje medisin medlem mekaniker mel melding melodi
mengde menighet menneske meny merking messe metall meter metode middag middel mil militær miljø mini
minister minne minutt mobil modell moden mord morder morgen moro mose mot mote mottak mulighet
museum musikant musikk muskel myk myndighet myr møbel møkk mønster mørk mørke møte måler måling
måltid måned måte nabo nakke nasjonal natur navn negl nerve nes nivå nord norsk nummer ny nyhet nyre
nytte nær næring nød offer offiser olde oliven område opera operasjon oppdrett oppgave opphold
opplevelse opplæring ord orden ordning organ organisasjon orkester pai pakning panel pant papp par
parti partner pasient passasjer pause peke pels penge pensel pensjon periode person personale pest
pigg pike pille pils pin pistol plagg plan plast plaster pleie plikt plog plukk poeng politi
politiker politikk prat preg premie president press presse prest prinsipp privat problem produksjon
produkt produsent profil program prosent prosess prosjekt pudding puls pulver punkt pus puss pusse
pust pynt påske rabatt ran rand rang rapport ras rase redning redskap reform regel region register
regjering regning reim reklame rekord renn renne rens reol representant reserve ressurs rest
restaurant resultat retning rett rettighet revy ride rik rike risiko ritt ro rom roman rop rov rund
runde rus russ rust rydding rytter rød røver røyk salat salg salong salve samarbeid samfunn samler
samling samtale sans sats saus scene seier sekretær seksjon sektor sekund selger selskap sender
sending senter sentral sentrum serie service sesong sete sett signal sikker sikkerhet sikring sikt
sild silke sitte situasjon sjakk sjef sjekk sjel sjokk sjokolade sjø sjåfør skade skaft skala skam
skaper skarp skaut skift skifte skikk skille skjegg skjema skjerm skjorte skjul skjørt skred skrekk
skrift skrik skritt skrive skriver skrog skue skulder skum skur skute skyld skyss skyte skyting
skytter skøyte slede slekt slette slipp slit slutt sløyfe smak smal smed smell smelte smerte smil
smitte smykke små snakk snar snekker snitt snor snurre snute sogn soldat sone sorg sosial sove soya
spalte spann spare sparing spark spenn sperre spesial spille spiller spinn spise sport sprang spray
sprekk sprenge spring sprit sprut sprøyte språk spyd spørsmål stab stabel stad stadion stall stam
stand standard start stasjon stat statistikk status ste sted stek steke stell stempel sterk stevne
sti stift stikk stil stille stilling stiv stjert stoff stolpe stopp stor straff strek strekk
strekning strid stripe struktur strøk strømpe strå stråle stubbe student studie studio stue stund
styre styring styrke størrelse støt støtte støv støy stå stål sult sum sund super sur svak svar
svart sverm svett svikt svin svømme sy syk sykdom sykehus symbol syn synd syre system sær søk søker
søknad sølv søm sønn sør sørge søster søt søvn søyle så sår tabell tablett tagg takst takt tale
talent tanke tante tap tarm tast taxi team tegn tegning teip teknikk teknologi tekst telefon telle
tema temperatur tenke teori terminal terreng test tett tiger tilbud tilgang tillegg tilstand tilsyn
tiltak tind ting tips tittel tjener tjeneste tjern tokt toll tom tomt tonn topp torg torv tradisjon
trafikk trakt trang transport trav treff trener trening trikk triks trille trinn tro trone tropp
trussel trygd trygg trøbbel trøye tun tupp turist turne turnering tusen tvang tvilling tykk tynn
type tyv tyveri tørke tørr tørst tøy uke ulykke undersøkelse undervisning ung ungdom unge union
univers urin urt utdanning utgave utgift utslipp utstilling utstyr utvalg utvikling vaksine vandring
vane vare varm varme varsel vask vaske ved vei veksel vekst velger venn vennlig vente verden verdi
verk verksted verktøy vern vers versjon vert vesen veske vett vev vidde video vik vilje vilkår vill
villa vilt vin vinkel vinner virke virksomhet virus vis vise visning vitenskap vitne vits voks
voksen vokter vold voll vrak vugge væske våpen våt yr yrke ytelse ære ætt øde økning økonomi økt øl
ønske ørret øst øvelse år ås
"""

# These only begin a compound: inn|gang.
OPENERS = """
av bak bort etter fem fire fjern flere forbi fra fram frem gjennom hjemme inn inne kjempe lille med
mellom midt mot ned om opp oppe over på selv til to under ut ute uten ved ytter
"""

# Compounds that the rules in compounds.py would miss.
COMPOUNDS = """
gifte|ring halv|øy hval|ross hånd|full is|te jord|skjelv kaffe|bar rov|dyr urte|te var|ulv øre|ring
"""

# These contain a card's word by chance. Neither they nor their compounds are compounds of it.
UNDIVIDED = """
ambassadør anlegg automat avstand badminton ballett barbar barber baron barsel beredskap bestand
bokser bokstav borte budskap bursdag buskap delegat egenskap eksport ekteskap farge fattig
fellesskap filosof forskjell forslag forstand forsvar frisør fyrste fører grense hamster hundre
hustru import islam jordskjelv kalender kamerat kandidat kanskje karakter klok kloster kontor
kontroll korrekt korrupt kultur kunnskap lagre landskap lidenskap mannskap marked markering melding
mester mesterskap mineral motstand musikk muskel muslim musling natur normal område opplegg
parkering pilgrim pinse politi portrett prosedyre punktering rampe rapport redskap regnskap
revolusjon risiko sakte salat selger selskap selv skole soldat sommer sport struktur system tilfelle
tillegg tilstand tomat transport trussel velstand vennskap vinter vitenskap årsak
"""

# Each is spelt like a form of some card, and is also a word of its own.
DOUBLES = """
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

# Irregular words that may be on the host's own lists, in lexicon.py's notation.
IRREGULAR = """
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
