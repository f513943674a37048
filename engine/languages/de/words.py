"""The German cards and made-up names, written for this game by a language model."""

CARDS = """
absatz/g/absätze,absätzen ader/f adler/r affe/f akte/f ameise/f ampel/f angel/f anker/r anlage/f
apfel/r/äpfel,äpfeln apotheke/f arm/m atlas//atlanten,atlasse aufzug/g/aufzüge,aufzügen auge/fs
auto/s baby/s bach/g/bäche,bächen bahn/f ball/g/bälle,bällen ballon/s banane/f
band/g/bänder,bändern,bände,bänden bank/f/bänke,bänken bart/g/bärte,bärten bauch/g/bäuche,bäuchen
bauer/fs baum/g/bäume,bäumen becken/s beere/f bein/m berg/m bergwerk/m berliner/r besen/s bett/m
biber/r biene/f bienenstich/m birne/f blase/f blatt/g/blätter,blättern blech/m blitz/m
block/s/blöcke,blöcken blume/f blüte/f bock/g/böcke,böcken boden/s/böden bogen/s/bögen bohne/f
bonbon/s boot/m boxer/r brand/g/brände,bränden bremse/f brett/k brezel/f brief/m brille/f brot/m
brunnen/s brücke/f buch/g/bücher,büchern bund/g/bünde burg/f bus//busse,bussen,busses butter/
bäcker/r bär/f börse/f bühne/f bürste/f clown/s dach/g/dächer,dächern dame/f dampf/g/dämpfe,dämpfen
decke/f deich/m delfin/m dichtung/f dieb/m dom/m dorf/g/dörfer,dörfern dose/f drache/fs
draht/g/drähte,drähten druck/m dusche/f ecke/f ei/k eiche/f eimer/r eis/g eisen/s elefant/f engel/r
ente/f erbse/f erde/f ernte/f esel/r eule/f fach/g/fächer,fächern fackel/f faden/s/fäden fahne/f
fahrrad/g/fahrräder,fahrrädern falle/f falte/f fass/g/fässer,fässern feder/f fee/f feld/k fenster/r
ferien/ fessel/f feuer/r film/m finger/r fisch/m flamme/f flasche/f fleck/m fliege/f flugzeug/m
flur/m fluss/g/flüsse,flüssen flöte/f flügel/r form/f frosch/g/frösche,fröschen
frucht//früchte,früchten fuchs/g/füchse,füchsen funke/fs futter/r fuß/g/füße,füßen fähre/f gabel/f
gang/g/gänge,gängen gans//gänse,gänsen garten/s/gärten gast/g/gäste,gästen geist/k gericht/m
geschenk/m gift/m gipfel/r giraffe/f gitarre/f glas/g/gläser,gläsern glocke/f gold/m golf/m
gras/g/gräser,gräsern grenze/f griff/m grill/s grube/f grund/g/gründe,gründen gurke/f gürtel/r
haar/m hafen/s/häfen hahn/g/hähne,hähnen hai/m haken/s halle/f hammer/r/hämmer,hämmern hamster/r
hand//hände,händen harz/m hase/f haus/g/häuser,häusern heft/m heide/f held/f helm/m henne/f
herz/f/herzens hexe/f himmel/r hirsch/m hof/g/höfe,höfen holz/g/hölzer,hölzern honig/m
horn/g/hörner,hörnern hose/f hotel/s huhn/g/hühner,hühnern hund/m hut/g/hüte,hüten höhle/f hütte/f
igel/r insel/f jacke/f jäger/r kabel/r kaiser/r kamel/m kamm/g/kämme,kämmen kanal/g/kanäle,kanälen
kapelle/f karneval/s karte/f kasse/f kater/r katze/f kegel/r keks/m keller/r kern/m kerze/f kette/f
kiefer/fs kino/s kirche/f kirsche/f kissen/s kiste/f klammer/f klasse/f kleid/k knochen/s
knopf/g/knöpfe,knöpfen knoten/s koch/g/köche,köchen koffer/r kohle/f kompass/m kopf/g/köpfe,köpfen
korb/g/körbe,körben kraft//kräfte,kräften kran/g/kräne,kränen krebs/m kreide/f kreis/m kreuz/m
krone/f kugel/f kuh//kühe,kühen kunst//künste,künsten kurs/m kurve/f käfer/r käse/s könig/m küche/f
küken/s küste/f laden/s/läden lager/r lampe/f laster/r laub/m leder/r leine/f leiter/fs leitung/f
licht/k linie/f linse/f loch/g/löcher,löchern los/m luft//lüfte,lüften läufer/r löffel/r löwe/f
magnet/m mantel/r/mäntel,mänteln marke/f markt/g/märkte,märkten maske/f mast/m mauer/f
maus//mäuse,mäusen meer/m meister/r melone/f messe/f messer/r milch/ mine/f mond/m moor/m motor/fs
mund/g/münder,mündern muschel/f muster/r mutter/f/mütter,müttern märchen/s möhre/f mücke/f mühle/f
münze/f mütze/f nacht//nächte,nächten nadel/f nagel/r/nägel,nägeln nase/f nebel/r nest/k netz/m
note/f nudel/f nuss//nüsse,nüssen ofen/s/öfen ohr/m oma/s oper/f orden/s orgel/f paket/m palme/f
papagei/m papier/m park/s pass/g/pässe,pässen pause/f perle/f pfand/g/pfänder pfanne/f pfeffer/r
pfeife/f pfeil/m pferd/m pflaster/r pfütze/f pilot/f pilz/m pinguin/m pinsel/r pirat/f
pizza/s/pizzen planet/f platte/f platz/g/plätze,plätzen pol/m post/ preis/m prinz/f probe/f pudel/r
pumpe/f punkt/m puppe/f quelle/f rad/g/räder,rädern rahmen/s rakete/f ranzen/s rasen/s
rat/g/räte,räten rauch/m raum/g/räume,räumen regal/m regen/s reifen/s riegel/r riese/f ring/m
ritter/r robbe/f roboter/r rock/g/röcke,röcken rolle/f roller/r rose/f rost/m ruder/r rutsche/f
rücken/s sack/g/säcke,säcken saft/g/säfte,säften salz/m sand/m sattel/r/sättel,sätteln
satz/g/sätze,sätzen schaf/m schal/s schale/f schalter/r schatten/s schatz/g/schätze,schätzen
schaukel/f scheibe/f schein/m schere/f schicht/f schiene/f schiff/m schild/km schimmel/r schirm/m
schlag/g/schläge,schlägen schlange/f schlitten/s schloss/g/schlösser,schlössern schlüssel/r
schnecke/f schnee/s schnur//schnüre,schnüren schrank/g/schränke,schränken schraube/f schuh/m
schule/f schuppen/s schwamm/g/schwämme,schwämmen schwan/g/schwäne,schwänen schwein/m see/fs segel/r
seife/f seil/m seite/f silber/r socke/f sofa/s sonne/f spiegel/r spiel/m spinne/f spitze/f
sprung/g/sprünge,sprüngen spur/f stab/g/stäbe,stäben stadt//städte,städten stall/g/ställe,ställen
stamm/g/stämme,stämmen star/s stein/m stern/m steuer/fs stiefel/r stift/m stimme/f
stock/g/stöcke,stöcken stoff/m stollen/s storch/g/störche,störchen strand/g/strände,stränden
strauß/m/sträuße,sträußen strom/g/ströme,strömen strudel/r stufe/f stuhl/g/stühle,stühlen
sturm/g/stürme,stürmen suppe/f säge/f tafel/f tal/g/täler,tälern tanne/f tanz/g/tänze,tänzen
tasche/f tasse/f tau/m taube/f teddy/s teller/r teppich/m theater/r tiger/r tisch/m tomate/f
ton/g/töne,tönen topf/g/töpfe,töpfen tor/m torte/f traktor/fs traum/g/träume,träumen treppe/f
trommel/f tunnel/r turm/g/türme,türmen tür/f ufer/r uhr/f urlaub/m verband/g/verbände,verbänden
verein/m viertel/r vogel/r/vögel,vögeln vorhang/g/vorhänge,vorhängen vulkan/m waage/f wache/f
waffel/f wagen/s wal/m wald/g/wälder,wäldern wand//wände,wänden wanze/f wasser/r weide/f welle/f
werk/m wetter/r wiese/f wind/m winkel/r winter/r wolf/g/wölfe,wölfen wolke/f wolle/f
wurm/g/würmer,würmern wurst//würste,würsten wurzel/f würfel/r wüste/f zahn/g/zähne,zähnen zange/f
zaun/g/zäune,zäunen zebra/s zeiger/r zelle/f zelt/m ziege/f ziel/m zirkus//zirkusse zitrone/f
zoll/g/zölle,zöllen zopf/g/zöpfe,zöpfen zucker/r zug/g/züge,zügen zunge/f zweig/m zwerg/m zwiebel/f
zylinder/r öl/m
"""

# The list for children. A word with no class here has its forms in CARDS.
EASY_CARDS = """
affe ameise apfel arm auge auto baby ball ballon banane bauch baum beere bein berg besen bett biber
biene birne blatt blitz blume bohne bonbon boot brezel brief brille brot brücke buch burg bus butter
bär clown dach decke delfin dose drache dusche ei eimer eis elefant ente erbse esel eule fahne
fahrrad feder fee fenster feuer finger fisch flasche fliege flugzeug flügel frosch fuchs fuß gabel
gans garten geist geschenk giraffe gitarre glas glocke gras gurke haar hahn hai hammer hand hase
haus helm herz hexe honig hose huhn hund hut igel insel jacke kamel katze keks kerze kirsche kissen
kleid knochen knopf koffer korb kreide krone kuh käfer käse könig küken lampe leiter löffel löwe
mantel maus melone milch mond mund muschel möhre mücke mütze nase nest nudel nuss ohr oma paket
papagei pferd pfütze pilz pinguin pinsel pirat pizza prinz puppe rad rakete ranzen regen ring ritter
robbe roboter roller rose rutsche saft salz sand schaf schal schaukel schere schiff schirm schlange
schlitten schlüssel schnecke schnee schuh schule schwan schwein see seife seil socke sofa sonne
spiegel spinne stein stern stiefel strand stuhl suppe tasche tasse teddy teller tiger tisch tomate
topf tor torte traktor treppe trommel turm tür uhr vogel waffel wal wald welle wiese wind wolf wolke
wurm wurst würfel zahn zebra zelt ziege zirkus zitrone zug zwerg zwiebel
"""

# The easy words that have a picture, with its name in pictures.toml.
ILLUSTRATED = """
affe:monkey ameise:ant apfel:red-apple arm:flexed-biceps auge:eye auto:automobile baby
ball:soccer-ball ballon:balloon banane:banana baum:deciduous-tree beere:blueberries
berg:snow-capped-mountain besen:broom bett:bed biber:beaver biene:honeybee birne:pear
blatt:maple-leaf blitz:high-voltage blume:tulip bohne:beans bonbon:candy boot:sailboat
brief:envelope brille:glasses brot:bread brücke:bridge-at-night buch:open-book burg:castle bus
butter bär:bear clown:clown-face delfin:dolphin dose:canned-food drache:dragon dusche:shower ei:egg
eimer:bucket eis:soft-ice-cream elefant:elephant ente:duck erbse:pea-pod esel:donkey eule:owl
fahne:triangular-flag fahrrad:bicycle feder:feather fee:woman-fairy fenster:window feuer:fire
finger:index-pointing-up fisch:fish fliege:fly flugzeug:airplane flügel:wing frosch:frog fuchs:fox
fuß:foot gans:goose geist:ghost geschenk:wrapped-gift giraffe gitarre:guitar glocke:bell
gurke:cucumber hahn:rooster hai:shark hammer hand:raised-hand hase:rabbit haus:house
helm:rescue-workers-helmet herz:red-heart honig:honey-pot hose:jeans huhn:chicken hund:dog
hut:womans-hat igel:hedgehog insel:desert-island kamel:camel katze:cat keks:cookie kerze:candle
kirsche:cherries kleid:dress knochen:bone koffer:luggage korb:basket krone:crown kuh:cow
käfer:beetle käse:cheese-wedge küken:hatching-chick leiter:ladder löffel:spoon löwe:lion mantel:coat
maus:mouse melone:watermelon milch:glass-of-milk mond:crescent-moon mund:mouth muschel:spiral-shell
möhre:carrot mücke:mosquito nase:nose nest:nest-with-eggs nuss:chestnut ohr:ear oma:old-woman
paket:package papagei:parrot pferd:horse pilz:mushroom pinguin:penguin pinsel:paintbrush pizza
prinz:prince rad:wheel rakete:rocket regen:cloud-with-rain ring robbe:seal roboter:robot rose
rutsche:playground-slide saft:beverage-box salz:salt schaf:ewe schal:scarf schere:scissors
schiff:ship schirm:umbrella schlange:snake schlitten:sled schlüssel:key schnecke:snail
schnee:snowflake schuh:running-shoe schule:school schwan:swan schwein:pig seife:soap socke:socks
sofa:couch-and-lamp sonne:sun spiegel:mirror spinne:spider stein:rock stern:star stiefel:hiking-boot
strand:beach-with-umbrella stuhl:chair suppe:steaming-bowl tasche:handbag tasse:hot-beverage
teddy:teddy-bear tiger tomate:tomato topf:pot-of-food tor:goal-net torte:birthday-cake
traktor:tractor trommel:drum turm:tokyo-tower tür:door uhr:mantelpiece-clock vogel:bird
waffel:waffle wal:spouting-whale welle:water-wave wolf wolke:cloud wurm:worm würfel:game-die
zahn:tooth zebra zelt:tent ziege:goat zirkus:circus-tent zitrone:lemon zug:locomotive zwiebel:onion
"""

# A made-up name is any start with any end.
NAME_STARTS = "Bunter Cooler Fixer Flinker Froher Kluger Kühner Lieber Mutiger Netter Schlauer"
NAME_ENDS = "Adler Bär Biber Dachs Elch Falke Fuchs Hase Igel Luchs Otter Panda Tiger Wal"
