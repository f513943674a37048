"""English words that are not cards, written for this game by a language model."""

# With the cards, these tell a compound (sun|day) from a word that only contains a card (sun|dae).
PARTS = """
ache air alarm alley anchor angel animal ankle apple area arrow art assembly attack auto back bag
bait bake band bar bare bark barrow basket bath battle bay beach beard bearer beat bed beef beer
belly belt bench berg bill bin birth bite black blade blast blaze blind block blood bloom board body
boiler bolt bomb booth born bottle bottom bound bow bowl boy brace brand breath breed brick bride
bridge bright broad brook brother brow brown buck bucket bud buddy bug build bull bullet bumble
bumper bunch bunny burger burn burner burrow burst bush business button cab cage call camp cane
cannon canyon cap card care cargo carry cart cast castle catch cave cell center centre chalk chamber
charge chase check cheer chest chick chicken chill chime chin chip chocolate chop chuck church
circle city clad clap class claw clay clean clear clergy clerk click cliff climb close cloth clothes
club coach coal coast cock code coffee cold color colour cook cool copper copy cord core cotton
country court cover cracker craft crash crawl creek creep crest crew crop cross crowd crumb cry curb
curtain custard cut cutter cyber cycle dairy dance dark data date daughter day dead deal death deep
deer desk devil dew dial dig dinner dip dirt disk ditch dive doctor dodge dollar doom dot down draft
drag dragon dream drift drill drink drip driver drop drug dry dump dweller eagle east eat eater edge
end engine engineer escape eye face fall fan fare fast father feast feed fellow fiber fibre field
fight fighter figure file fill film fin finder fire first fisher fist fit fix flake flap flask flesh
flight flint flip float flood flow fluff fly foil fold folk food fool force forest form fort forward
foul fowl fraud free freight fresh friend front frost fruit fry fuel fun funny fur gall gamble game
gang gap gas gaze gear gentle ghost gift girl glass glaze glide globe glove glow god goer gold golf
good gown grab grade grain grand grave gray grease green grey grind grip grocery ground group grow
guess guest guide gull gun gut guy hack hair half hammer hang hard hatch haul haven hawk hazel head
health heap heart hearted heat heavy held hell helm help herd hero high hike hip hit hitch hog hold
holder hole home honor hood hoof hook hop hopper horn hot hound hour hover howl hug human hunt
hunter hut hydro ice idle iron jack jam jar jaw jet jig job jockey joy judge jump keep keeper kick
kid kill kind kit knob knuckle lady lane lantern lap lash late laugh law lay leader leak leather
left leg lend length level lick lid life lift like lily line link lip liquor list live load loan
lobby lock loft log long look loose lord loser loud love lover low lower luck lumber lunch lung
machine mad made magic maid mail main make maker mare mark marker master mat mate meadow meal meat
medal melt member merry mess metal meter micro middle mile milk mill mind mine mist mix mobile model
money moor mop moss mother motor mould mount mountain mouth move muck muffin multi music nail name
nap needle neighbor nest net new news nickel night noble noon north nose note number nurse nut oat
odd office oil old owner paddle pail pain paint pan pane pants paper park pass paste patch path
patrol pawn pay peace peep penny people pepper perch person pet phone photo pick picture pie piece
pile pilot pin pinch pipe pit pitch place plank plate play plot plough plow pocket pod point poke
pole poll pool pop porch port post pound pour power press price prick prize proof prop puddle puff
pull punch push quake quick race rag rain ranch range rash rat rattle raw reach read red rib ride
rider ridge rifle right rip rise road roar robe rock rocker rocket rod roller room root rose rough
round rub rule runner rush saddle sales sand sauce saver saw scale scape scare scarf school scoop
scout scrap screen screw script scrub sea search seat seek self sell send sense service settle
shadow shaft shake shape share sharp shave shed sheep shelter shelves shift shine shock shoot shop
shore short shot shout shovel show shrimp shut sick side sight sill sing sink site size skate ski
skin skull slap sled sleep sleeve slide sling slip slope slow slug smart smash smith smoke snack
snatch sneaker sniff soda soft soil son song sorrow soul sound sour south space span spare spark
speak speech speed spell sphere spice spike spill spin spine spit splash split spoke spoon sport
spot spout spray spread spur spy square squeeze stack staff stain stair stake stalk start state stay
steak steam stem stick still stitch stock stomach stool stop stove straight strap straw stream
street stretch stride strike string strip stripe strong struck study stuff stump style suck sugar
suit summer sun supply surf swamp swarm sweat sweep swim swing switch tab tack tag tail take taker
tale talk tank tap task taste tax tea teacher team tear tell tender test text therapy thick thief
thing think thirsty thorn thrift throat throne throw thumb tick tide tie tight timber time tin toad
toilet toll tom tone tongue tool torch touch tour tower town toy track trade trail trap trash travel
tread trend tribe trigger trim trip troop trot trouble trunk tub tube tumble turkey turn turtle twig
upper valley vault vest video view village vine voice wage wagon waist wait wake walk wall war ware
warm warrior wart wash washer waste watch water wave way weapon wear weave web wedding weed week
weight well west wet whale wheat whip whirl whisper whistle white whole wide widow wife wild wine
wing winner wipe wiper wise wish witch woman women wonder word work worker world worth worthy wrap
wreck wrestle wrist write writer yacht yard year yellow yolk young zone
"""

# These only begin a compound: over|coat.
OPENERS = """
after by fore mid off out over super two ultra under up with
"""

# Compounds that the rules in compounds.py would miss.
COMPOUNDS = """
cob|web dough|nut ear|ring key|ring
"""

# These contain a card's word by chance. Neither they nor their compounds are compounds of it.
UNDIVIDED = """
bargain barrack brace button canteen capital carpet carrot carton cauliflower contract correspond
donkey elephant flake forest gallant hatred heathen hurricane interest kingdom legend mandate mango
molest monkey mushroom napkin paddock pattern peasant pendant pennant place plaintiff plankton
porcupine potion pumpkin rampage restrict ribbon season shop starling startle stream surface taper
target tease tenant thousand warrant wolfram
"""

# Each is spelt like a form of some card, and is also a word of its own.
DOUBLES = """
anted bare bearing blues bore boring born bowling boxing broke casing ceiling could dashing deserted
dice dogged dove dressing drew during earring enveloping evening fairing fell felt flagging flatter
fleeting flier flyer found gates glasses goods herring hives interred jaded jarring lighter means
moped morning news pants pasted pasting pent pudding railing riddled rose rugged rung seasoning see
sees shorts skied span spirited spoke stocking stole stoned storied strapping tiding tidings vested
wedding wicked winded winding wound
"""

# Irregular words that may be on the host's own lists, in lexicon.py's notation.
IRREGULAR = """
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
