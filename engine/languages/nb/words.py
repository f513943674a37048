"""The Bokmål cards and made-up names, written for this game by a language model."""

CARDS = """
and/f/ender,endene anker/r/ankeret,ankre,ankrer,ankret,ankra,ankrene ape/fat ark/nm arm/m aske/f
bad/na bakke/ma ball/m/ballet,balla bamse/m banan/m band/n bane/ma bank/ma bar/mn//bære,bærer,båret
batteri/n/batterier bein/n/ben,benet,bena,benene belte/n benk/m berg/na bie/f bil/m bilde/n bille/m
bjelle/f bjørn/m blad/n/blader blekk/n blikk/n blink/ma blokk/f blomst/m blyant/m boble/fa
bok/f/bøker,bøkene boks/ma bolle/m bom/ma+ bonde//bonden,bønder,bøndene bor/na//bo,bodde,bodd
bord/nm brann/m bre/m//brer,bredte,bredde,bredt,bredd brems/ma brett/na brev/n brikke/f brille/f
bro/f/bru,brua,bruen,bruer,bruene brus/mt brygge/fa brød/n brønn/m bue/ma bukk/ma bukse/f bunn/m
bur/n busk/m buss/m by/m//byr,bød,bøy,bydde,budt,bydd bygg/nmd bytte/na bær/n//bære,bar,båret
bølge/fa bønne/f børste/ma bøtte/f bål/n bånd/n båt/m dag/m dal/mt dam/m+ dame/f dans/ma
datter//datteren,dattera,døtre,døtrer,døtrene dekk/nat diamant/m dikt/na disk/ma doktor/m drage/m
drakt/f dronning/f drue/f drøm/mt+ dråpe/m due/f duk/ma dukke/fa dusj/ma dyne/f dyr/nj
dør/f//dø,døde,dødd egg/nma ekorn/n elefant/m elg/m elv/f engel/l eple/n eske/f eventyr/n fabrikk/m
fakkel/l fall/ns/falt,falte,fallen fane/f fange/ma far//faren,farene,fedre,fedrene fat/n felle/ft
felt/nm//felle,feller,felte ferie/m ferje/f/ferge,fergen,ferga,ferger,fergene fest/ma fil/ft film/ma
finger//fingeren,fingre,fingrer,fingrene finne/ms/fant,funnet,funn fisk/ma fjell/n fjord/m
fjær/f/fjære,fjæret,fjør,fjøra flagg/na flaske/f flekk/ma flis/f flue/f
fly/n/flyr,fløy,fløyet,fløyen,flydd fløyte/fa form/fa foss/ma fot/m/føtter,føttene frakk/m frosk/m
frø/n fugl/m furu/f fyr/mnt følge/nms/fulgte,fulgt gaffel/l gang/m/gange,ganget,ganga garn/n gate/f
gave/f geit/f gift/fa/giften gitar/m gjerde/na glass/n gram/n+ gran/f
gren/f/grein,greina,greinen,greiner,greinene gress/na/gras,graset gris/m grotte/f grunn/mj gryte/f
grøt/m gull/n gulv/n gås/f/gjess,gjessene hage/m hai/m hake/ft hale/mt hals/m
hammer/r/hamre,hamrer,hamret,hamra,hamrene hane/m hanske/m hare/m hatt/m hav/n havn/fa heis/mt
hekk/ma heks/fa helt/m//hel,hele hest/m himmel/l hjelm/m hjerte/n hjul/n hjørne/n hode/n honning/m
hopp/na horn/n hotell/n/hoteller hule/f//hul,hult hull/n hummer/r/humrer,humrene hund/m hus/n
hval/m/kval,kvaler hytte/f hæl/m høst/ma hånd/f/hender,hendene,hand,handa hår/n ild/m is/mt jakke/f
jakt/fa jern/n jord/fa jul/f jungel/l kabel/l kaffe/m kake/f kam/m+ kamel/m kamp/m kanal/m kanin/m
kanon/m kant/m kappe/fa kaptein/m kart/nm kasse/f katt/m/katta,katte kikkert/m kilde/f kirke/f
kiste/f kjede/fna kjeller/r kjole/m klasse/f klippe/ma/klipte,klipt,klipp klo/f/klør,klørne klokke/f
klovn/m klubb/m knapp/mj kne/n/knær,knærne kniv/m knute/m kode/ma koffert/m kokk/m
kompass/n/kompasser konge/m kopp/m kor/n kork/m korn/n kors/na kort/n/korte,kortere,kortest,korteste
kost/ma krabbe/fa kraft/f/krefter,kreftene kran/f krem/m krok/m krone/fta
krydder//krydderet,krydre,krydderne,kryddere,krydderene,krydderer,kryddera,krydret,krydra,krydrene
kråke/f ku/f/kyr,kyrne kube/m kule/f//kul,kult,kulere,kulest kull/n kurs/mn kurv/m kyst/m
lag/na/lagde,lagd laks/m lam/n+/lamme,lammer,lamt lampe/f land/na lapp/ma leder/r/lede,ledet,leda
ledning/f lege/ma leir/m/leira,leire lekse/f lenke/fa lim/nt linje/f linse/f list/fa lodd/na loft/n
lomme/f lue/f luft/fa luke/fat lykt/f lyn/nt lys/ntj lær/nt løk/m løp/ns/løpt,løpte løve/f lås/mt
mage/m magnet/m mal/mt mann//mannen,menn,mennene mappe/f mark/fm marsj/m maske/f
mast/f//mase,maser,maste matte/f//matt melk/fa merke/na mester/r/mestre,mestrer,mestrene
mine/f//min,mi,mitt mor//moren,mora,morer,mødre,mødrer,mødrene motor/m munn/m mur/mt mus/f mygg/m
mynt/m mølle/f måke/fta mål/nt måne/m natt//natten,natta,netter,nettene nebb/n nese/f nett/n nisse/m
nord/ note/m nøkkel/l nøtt/f nål/f olje/fa orm/m ost/m ovn/m pakke/fa palme/m panne/f
papir/n/papirer park/m pass/na penn/m pepper//pepperen perle/fa piano/n/pianoer pil/ft pilot/m
pinne/m pipe/fs//pep,peip,pepet pirat/m pizza/m planet/m plante/fa plass/m plate/f pol/m port/m
pose/m post/ma potet/f prins/m pris/mt prøve/fda pult/m pumpe/fa punkt/n/punkter pute/f pære/f
pølse/f rad/f radio/m rakett/m ramme/fa ratt/n rede/n regn/na rein/mj/reina,ren,rent,rene reise/ft
rekke/fs//rakk,rukket rente/f rett/ma rev/mn//rive,river,reiv ridder/r ring/mta ris/mn//rise,riste
robot/m rock/ma rolle/f rom/n+/rommen rose/ft rot/fa/røtter,røttene rull/ma rute/f rygg/ma rør/nt
råd/na saft/f sag/fa/sagde,sagd sak/f saks/f sal/m salt/na sand/m sang/m//synge,synger,sunget sau/m
seil/nt sekk/m sel/m seng/f side/f sirkel/l/sirkle,sirklet sirkus/n sitron/m skall/n skap/nt
skatt/ma ski/f/skia skilt/na//skille,skiller,skilte skinn/nt skip/n skive/f
skje/f/skjer/skjedde,skjedd skjell/n skjold/n skjær/ns//skar,skåret sko/m/skoa,skodde,skodd skog/m
skole/m skrue/m/skru,skrur,skrudde,skrudd skudd/n skuff/ma sky/f//skyr,skydde,skydd skygge/ma
skål/ft slag/n slange/m slott/n smør/ns/smurte,smurt snegl/m/snegle snø/m/snør,snødde,snødd sokk/m
sol/ft sommer/r/somre,somrer,somrene sopp/m spade/m speil/nt
spiker/r/spikre,spikrer,spikret,spikrene spill/nt spion/m spiss/ma/spissere,spissest,spisst
spor/na//sporte spøkelse/n stamme/ma stang//stangen,stanga,stenger,stengene stav/ma
stein/m/sten,stenen,stener,stenene stemme/ft/stem stige/ms/steg,steig,steget stjerne/f stokk/ma
stol/m//stole,stolte storm/ma strand/fa/strender,strendene streng/mj strikk/ma strøm/ma+ stykke/n
støvel/l sukker//sukkeret,sukre suppe/f svamp/m svane/f sverd/n sving/mta
sykkel/l/sykle,syklet,sykla søppel//søppelet,søpla,søplet såpe/f tak/n tall/n tang/f/tenger,tengene
tank/ma tann/f/tenner,tennene tau/na tavle/f te/m teater//teateret,teatret,teatre,teatrene telt/na
teppe/n tid/f tiger/r/tigre,tigrer,tigrene time/m tog/n tomat/m tone/ma topp/ma torsk/m trapp/fa
tre/n/trær,trærne/trer,trådte,trådt,tredde,tredd trekk/ns/trakk,trukket troll/na tromme/fa trykk/nta
tråd/m tunge/f//tung,tungt,tyngre,tyngst tunnel/m tur/m tønne/f tå/f/tær,tærne tåke/f tårn/n ugle/f
ull/f ulv/m ur/nf vaffel/l vakt/f valg/n vann/na vask/ma vegg/m vei/md/veg,vegen,veger,vegene vekt/f
verden//verdenen,verdener,verdenene verk/nma/verkte,verkt vest/m viking/m vind/m vindu/n/vinduer
vinge/m vinter//vinteren,vintre,vintrer,vintrene vogn/f vott/m vulkan/m vær/nm//være,er,var,vært
vår/m//vårt,våre øks/f øre/n/øren ørken/m ørn/f øy/f øye//øyet,øyne,øynene ål/m ånd/m åre/f
"""

# The list for children. A word with no class here has its forms in CARDS.
EASY_CARDS = """
agurk/m and ape arm baby/m bad baker/r ball ballong/m bamse banan bein belte benk
bestemor//bestemoren,bestemora,bestemødre,bestemødrene bie bil bjørn blad blomst blyant boble bok
boks bolle bord brev bro brus brød bukse busk buss bær bøtte bål båt delfin/m drage dronning drue
dukke dusj dyne dør egg ekorn elefant elg elv eple esel/n/eslet,esler,eslene eske finger fisk fjell
fjær flagg flaske flue fly fot frosk fugl gaffel gave geit genser/r gitar glass gress gris grøt
gulrot/f/gulrøtter,gulrøttene gulv gås hage hai hale hammer hane hare hatt hav heks hest hjelm
hjerte hjul hode honning hund hus huske/fa hval hytte høne/f/høns,hønsene hånd hår is jakke kake
kalv/m kam kamel kanin kart katt kjeks/m kjole klokke klovn knapp kne konge kopp krabbe krone kråke
ku kurv kylling/m lam lampe lue løve mage maur/m melk munn mus mygg måke måne nese nisse nøkkel nøtt
ost pakke panda/m paraply/m penn perle piano pingvin/m pinne pizza potet prins prinsesse/f pute pære
pølse rakett regn regnbue/m rev ring robot rose saft saks sand sau sebra/m sekk sel seng sitron
sjiraff/m ski skje skjerf/n sklie/f/skli,sklir,sklei,sklidd sko skog skole sky slange slott smør
snegl snø snømann//snømannen,snømenn,snømennene sofa/m sokk sol sopp spade speil stein stige stjerne
stol strand suppe svane sykkel såpe tak tann tau telt teppe tiger tog tomat traktor/m trapp tre
troll tromme tunge tå tårn ugle ulv vaffel valp/m vann veps/m vindu vinge vott øre øy øye
"""

# The easy words that have a picture, with its name in pictures.toml.
ILLUSTRATED = """
agurk:cucumber and:duck ape:monkey arm:flexed-biceps baby bad:bathtub ball:soccer-ball
ballong:balloon bamse:teddy-bear banan:banana bein:bone bestemor:old-woman bie:honeybee
bil:automobile bjørn:bear blad:maple-leaf blomst:tulip blyant:pencil boble:bubbles bok:open-book
boks:canned-food brev:envelope bro:bridge-at-night brus:cup-with-straw brød:bread bukse:jeans
buss:bus bær:blueberries bøtte:bucket bål:fire båt:sailboat delfin:dolphin drage:dragon drue:grapes
dusj:shower dør:door egg ekorn:chipmunk elefant:elephant elg:moose eple:red-apple esel:donkey
finger:index-pointing-up fisk:fish fjell:snow-capped-mountain fjær:feather flagg:triangular-flag
flue:fly fly:airplane fot:foot frosk:frog fugl:bird gave:wrapped-gift geit:goat gitar:guitar
gris:pig gulrot:carrot gås:goose hai:shark hammer hane:rooster hatt:womans-hat hav:water-wave
hest:horse hjelm:rescue-workers-helmet hjerte:red-heart hjul:wheel honning:honey-pot hund:dog
hus:house hval:spouting-whale hytte:hut høne:chicken hånd:raised-hand is:soft-ice-cream jakke:coat
kake:birthday-cake kamel:camel kanin:rabbit kart:world-map katt:cat kjeks:cookie kjole:dress
klokke:watch klovn:clown-face kopp:hot-beverage krabbe:crab krone:crown ku:cow kurv:basket
kylling:hatching-chick løve:lion maur:ant melk:glass-of-milk munn:mouth mus:mouse mygg:mosquito
måne:crescent-moon nese:nose nisse:santa-claus nøkkel:key nøtt:chestnut ost:cheese-wedge
pakke:package panda paraply:umbrella penn:pen piano:musical-keyboard pingvin:penguin pizza
potet:potato prins:prince prinsesse:princess pære:pear pølse:hot-dog rakett:rocket
regn:cloud-with-rain regnbue:rainbow rev:fox ring robot rose saft:beverage-box saks:scissors sau:ewe
sebra:zebra sekk:backpack sel:seal seng:bed sitron:lemon sjiraff:giraffe ski:skis skje:spoon
skjerf:scarf sklie:playground-slide sko:running-shoe skole:school sky:cloud slange:snake
slott:castle smør:butter snegl:snail snø:snowflake snømann:snowman-without-snow sofa:couch-and-lamp
sokk:socks sol:sun sopp:mushroom speil:mirror stein:rock stige:ladder stjerne:star stol:chair
strand:beach-with-umbrella suppe:steaming-bowl svane:swan sykkel:bicycle såpe:soap tann:tooth
telt:tent tiger tog:locomotive tomat:tomato traktor:tractor tre:deciduous-tree troll tromme:drum
tunge:tongue tårn:tokyo-tower ugle:owl ulv:wolf vaffel:waffle vann:droplet vindu:window vinge:wing
øre:ear øy:desert-island øye:eye
"""

# A made-up name is any start with any end.
NAME_STARTS = "Blid Flink Glad Heldig Ivrig Kjapp Klok Lur Modig Rolig Snill Sprek"
NAME_ENDS = "Bever Bjørn Elg Falk Gaupe Grevling Hare Hegre Lunde Oter Panda Rev Sel Ugle"
