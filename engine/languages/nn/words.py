"""The Nynorsk cards and made-up names, written for this game by a language model."""

CARDS = """
agurk/m aks/n alke/f and/f/ender,endene anker/n/ankeret,ankera ape/f ark/n arm/m auge/n/augo aure/m
bakar/m bakke/m ball/m ballong/m bamse/m banan/m bane/m bank/m bein/n bekk/m/bekker,bekkene belte/n
benk/m/benker,benkene berg/n bever/l bie/f bil/m bilete/n bjølle/f bjørk/f bjørn/m blad/n blekk/n
blink/m blokk/f blome/m blyant/m boble/f boge/m bok/f/bøker,bøkene bolle/m
bonde//bonden,bønder,bøndene bord/n bot/f/bøter,bøtene brann/m bre/m brev/n
briller//brille,brilla,brillene bru/f brunost/m brur/f brygge/f brød/n brønn/m bu/f bukk/m bukse/f
bunad/m bur/n buss/m by/m bygd/f bål/n båt/m bær/n bølgje/f bøtte/f dal/m dam/m+ dans/m delfin/m
dikt/n dokke/f doktor/m drake/m drakt/f draum/m dregg/m dronning/f/dronningar,dronningane drope/m
drue/f due/f dugnad/m duk/m dusj/m dyne/f dør/f egg/n eik/f ekorn/n eld/m elefant/m elg/m
elv/f/elvar,elvane eng/f engel/l eple/n esel/n eventyr/n fabrikk/m fakkel/l fane/f fat/n fele/f
felle/f ferie/m ferje/f fest/m film/m finger/l fisk/m fjell/n fjord/m fjære/f fjør/f fjøs/n flagg/n
flaske/f flokk/m fluge/f fly/n fløyte/f fonn/f foss/m fot/m/føter,føtene frosk/m frukt/f frø/n
fugl/m furu/f fyr/n føl/n gaffel/l gard/m garn/n gate/f gaupe/f geit/f genser/m gitar/m gjerde/n
gjest/m/gjester,gjestene glas/n golv/n gran/f gras/n graut/m grav/f grein/f grend/f grense/f grind/f
gris/m gruve/f gryte/f gull/n gulrot/f/gulrøter,gulrøtene gut/m gås/f/gjæser,gjæsene gåve/f hage/m
hai/m hake/f hale/m hall/m hals/m hammar/l/hamrar,hamrane hamn/f hand/f/hender,hendene hane/m
hanske/m hare/m hatt/m haug/m haust/m hav/n hegre/m heim/m heis/m heks/f helg/f heller/l helt/m
hesje/f hest/m himmel/l hjarte/n hjelm/m hjort/m hjul/n hole/f holme/m honning/m horn/n hotell/n
hovud/n hummar/l/humrar,humrane hund/m hus/n hytte/f hår/n høne/f/høns,hønsa høvel/l høy/n is/m
jakke/f jakt/f jarn/n jente/f jerv/m jord/f jordbær/n jul/f jøkel/l kaffi/m kai/f kake/f kalv/m
kam/m+ kamel/m kamp/m kanin/m kanon/m kappe/f kart/n kasse/f katt/m kikkert/m kiste/f kjeks/m
kjelde/f kjelke/m kjellar/m kjerre/f kjole/m klasse/m kleiv/f klo/f/klør,klørne klokke/f klovn/m
klubb/m knapp/m kne/n kniv/m knute/m kode/m kokk/m kol/n kompass/n konge/m kopp/m kor/n korg/f
korn/n kort/n krabbe/m kraft/f/krefter,kreftene kran/f krans/m krok/m krone/f kross/m kråke/f
ku/f/kyr,kyrne kule/f kval/m kvalp/m kvefs/m kveld/m kvern/f kvist/m kylling/m kyrkje/f kyst/m lag/n
laks/m lam/n lampe/f land/n lapp/m lauk/m lefse/f leik/m leir/m lekse/f lenkje/f li/f lim/n line/f
ljå/m loft/n lomme/f los/m lue/f luft/f lunde/m lykt/f lyn/n lyng/n lys/n lås/m lærar/m løe/f løve/f
mage/m makk/m mal/m mark/f maske/f mast/f maur/m meister/l merke/n mjølk/f mold/f molte/f mose/m
motor/m munn/m mur/m mus/f/myser,mysene mygg/m mynt/m myr/f/myrar,myrane mål/n måne/m måse/m nase/m
natt/f/netter,nettene naust/n nebb/n nes/n nett/n nisse/m nordlys/n not/f/nøter,nøtene nykk/m nål/f
nøkkel/l nøtt/f odde/m okse/m olje/f omn/m orm/m oske/f ost/m oter/l pakke/m panne/f papir/n
paraply/m park/m pass/n penn/m pensel/l perle/f piggsvin/n pil/f pingvin/m pipe/f plog/m plomme/f
port/m pose/m post/m potet/f prest/m prins/m pris/m pumpe/f pute/f pære/f pølse/f rakett/m ramme/f
ramn/m ras/n ratt/n regn/n regnboge/m rein/m reir/n reise/f rekning/f/rekningar,rekningane rev/m
riddar/m ring/m rive/f robot/m rogn/f rokk/m rom/n+ ror/n rose/f rot/f/røter,røtene rute/f
rygg/m/rygger,ryggene rype/f røyk/m røys/f saft/f sag/f saks/f sal/m salt/n sand/m
sau/m/sauer,sauene segl/n sekk/m/sekker,sekkene sel/m seng/f seter/l/setra,setrer,setrene sild/f
sirkus/n sitron/m skatt/m skei/f skeise/f ski/f skip/n skjel/n skjer/n skjerf/n skjold/n
sko/m/skor,skorne skodde/f skog/m skred/n skrue/m skugge/m skule/m/skole,skolen skute/f sky/f skåp/n
slott/n slått/m smed/m smie/f smør/n snigel/l snø/m snømann//snømannen,snømenn,snømennene soge/f
sokk/m sol/f sommar/l/somrar,somrane song/m sopp/m spade/m spegel/l spel/n spikar/m spion/m spor/n
spøkjelse/n stabbur/n stall/m stav/m stein/m stemne/n stige/m stjerne/f stol/m storm/m stove/f
strand/f/strender,strendene straum/m streng/m/strenger,strengene støl/m støvel/l sukker/n sund/n
suppe/f svane/f sverd/n sving/m sykkel/l sylv/n såpe/f tak/n tang/f/tenger,tengene
tann/f/tenner,tennene tare/m tau/n tavle/f teikn/n telt/n teppe/n tid/f tiger/l time/m tind/m tjuv/m
tjørn/f tog/n tomat/m tone/m torg/n torsk/m torv/f traktor/m trapp/f tre/n troll/n tromme/f tråd/m
tun/n tunge/f tunnel/m tur/m tå/f/tær,tærne tårn/n tønne/f ugle/f ull/f ulv/m ur/nf vaffel/l val/n
varde/m vatn/n veg/m vegg/m/vegger,veggene veke/f vekt/f veng/m/venger,vengene vev/m vidde/f vik/f
viking/m vind/m vindauge/n vinter/l vogge/f vogn/f vott/m vulkan/m våg/m vår/m åker/l ål/m åre/f
øks/f ørn/f øskje/f øy/f/øyar,øyane øyre/n/øyro
"""

# The list for children. A word with no class here has its forms in CARDS.
EASY_CARDS = """
agurk and ape arm auge ball ballong bamse banan bein benk bever bie bil bjølle bjørn blad blome
blyant boble bok bolle bord brev briller bru brød bukse buss bål båt bær bøtte delfin dokke drake
drope drue due dusj dyne dør egg ekorn elefant elg elv eple esel finger fisk fjell fjør fjøs flagg
flaske fluge fly fot frosk fugl føl gaffel geit genser gitar glas golv gras graut gris gulrot gut
gås gåve hage hai hale hammar hand hane hare hatt heks hest hjarte hjelm hjul honning hovud hund hus
hytte hår høne is jakke jente jordbær kake kalv kamel kanin kart katt kjeks kjelke kjole klokke
klovn kne konge kopp korg krabbe krone kråke ku kval kvalp kvefs kylling lam lampe lauk lue lyn løve
mage makk maur mjølk munn mus mygg måne måse nase nisse nøkkel nøtt ost pakke paraply pensel
piggsvin pingvin potet prins pute pære pølse rakett regn regnboge reir rev ring robot rose saft saks
sand sau sekk sel seng sitron skei skeise ski skip skjel skjerf sko skog skule sky slott smør snigel
snø snømann sokk sol sopp spade spegel stein stige stjerne stol strand støvel suppe svane sykkel
såpe tak tann tau telt tiger tog tomat traktor trapp tre troll tromme tunge tå tårn ugle ulv vaffel
vatn veng vindauge vott ørn øy øyre
"""

# The easy words that have a picture, with its name in pictures.toml.
ILLUSTRATED = """
agurk:cucumber and:duck ape:monkey arm:flexed-biceps auge:eye ball:soccer-ball ballong:balloon
bamse:teddy-bear banan:banana bein:bone bever:beaver bie:honeybee bil:automobile bjølle:bell
bjørn:bear blad:maple-leaf blome:tulip blyant:pencil boble:bubbles bok:open-book brev:envelope
briller:glasses bru:bridge-at-night brød:bread bukse:jeans buss:bus bål:fire båt:sailboat
bær:blueberries bøtte:bucket delfin:dolphin drake:dragon drope:droplet drue:grapes due:dove
dusj:shower dør:door egg ekorn:chipmunk elefant:elephant elg:moose eple:red-apple esel:donkey
finger:index-pointing-up fisk:fish fjell:snow-capped-mountain fjør:feather flagg:triangular-flag
fluge:fly fly:airplane fot:foot frosk:frog fugl:bird geit:goat gitar:guitar gris:pig gulrot:carrot
gås:goose gåve:wrapped-gift hai:shark hammar:hammer hand:raised-hand hane:rooster hatt:womans-hat
hest:horse hjarte:red-heart hjelm:rescue-workers-helmet hjul:wheel honning:honey-pot hund:dog
hus:house hytte:hut høne:chicken is:soft-ice-cream jakke:coat jordbær:strawberry kake:birthday-cake
kamel:camel kanin:rabbit kart:world-map katt:cat kjeks:cookie kjelke:sled kjole:dress klokke:watch
klovn:clown-face kopp:hot-beverage korg:basket krabbe:crab krone:crown ku:cow kval:spouting-whale
kylling:hatching-chick lauk:onion lyn:high-voltage løve:lion makk:worm maur:ant mjølk:glass-of-milk
munn:mouth mus:mouse mygg:mosquito måne:crescent-moon nase:nose nisse:santa-claus nøkkel:key
nøtt:chestnut ost:cheese-wedge pakke:package paraply:umbrella pensel:paintbrush piggsvin:hedgehog
pingvin:penguin potet:potato prins:prince pære:pear pølse:hot-dog rakett:rocket regn:cloud-with-rain
regnboge:rainbow reir:nest-with-eggs rev:fox ring robot rose saft:beverage-box saks:scissors sau:ewe
sekk:backpack sel:seal seng:bed sitron:lemon skei:spoon skeise:ice-skate ski:skis skip:ship
skjel:spiral-shell skjerf:scarf sko:running-shoe skule:school sky:cloud slott:castle smør:butter
snigel:snail snø:snowflake snømann:snowman-without-snow sokk:socks sol:sun sopp:mushroom
spegel:mirror stein:rock stige:ladder stjerne:star stol:chair strand:beach-with-umbrella
støvel:hiking-boot suppe:steaming-bowl svane:swan sykkel:bicycle såpe:soap tann:tooth telt:tent
tiger tog:locomotive tomat:tomato traktor:tractor tre:deciduous-tree troll tromme:drum tunge:tongue
tårn:tokyo-tower ugle:owl ulv:wolf vaffel:waffle veng:wing vindauge:window ørn:eagle
øy:desert-island øyre:ear
"""

# A made-up name is any start with any end.
NAME_STARTS = "Blid Flink Glad Heldig Ivrig Kjapp Klok Lur Modig Roleg Snill Sprek"
NAME_ENDS = "Bever Bjørn Elg Falk Gaupe Hare Hegre Hjort Kval Lunde Oter Ramn Rev Ugle"
