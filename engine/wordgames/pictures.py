"""The picture cards, chosen for this game by a language model.

A picture goes by its name in the icon set that client/pictures.mjs bundles. Each also needs a name
for screen readers, in client/wordgames/pictures/text/.
"""

from collections.abc import Mapping
from functools import cache

from kems.engine.game import Language

_DECK = """
abacus accordion adhesive-bandage airplane alarm-clock alien ambulance amphora anchor ant
artist-palette astronaut automobile axe baby baby-bottle backpack balance-scale ballet-shoes balloon
banana basket bat bathtub battery beach-with-umbrella bear beaver bed bell bicycle bird
birthday-cake bomb bone boomerang bowling boxing-glove brain bread brick bridge-at-night briefcase
broken-heart broom bubbles bucket bullseye bus butterfly cactus camel camera candle candy canoe
carousel-horse carpentry-saw carrot castle cat chains chair cheese-wedge chequered-flag cherries
chess-pawn chipmunk chocolate-bar christmas-tree circus-tent clapper-board classical-building cloud
clown-face coconut coin comet compass cook cooking cow crab crescent-moon crocodile crossed-swords
crown crystal-ball deciduous-tree desert-island detective diving-mask dog dolphin door doughnut dove
dragon dress droplet drum duck eagle ear egg electric-plug elephant envelope eye factory feather
ferris-wheel fire fire-engine fireworks fish fishing-pole flamingo flying-saucer footprints fountain
four-leaf-clover fox framed-picture frog game-die gear gem-stone ghost giraffe glasses
globe-showing-europe-africa gloves goal-net goat graduation-cap grapes guitar hamburger hammer
handshake hatching-chick headphone hedgehog helicopter high-heeled-shoe high-voltage honey-pot
honeybee hook horse hot-beverage hot-pepper hourglass-done house ice ice-skate jack-o-lantern
joystick kangaroo key kite knot ladder lady-beetle lemon light-bulb lion lipstick locked locomotive
luggage magic-wand magnet magnifying-glass-tilted-left mammoth maple-leaf megaphone microphone
microscope mirror moai money-bag monkey moose motorcycle mouse mushroom musical-keyboard
necktie nest-with-eggs nesting-dolls newspaper ninja nose octopus onion open-book owl oyster package
palm-tree panda paperclip parachute parrot peacock pencil penguin performing-arts pig pill pineapple
pirate-flag pizza playground-slide police-car popcorn puzzle-piece rabbit racing-car radio rainbow
red-apple ring ring-buoy ringed-planet robot rocket roll-of-paper roller-skate rooster rose sailboat
salt santa-claus satellite sauropod saxophone scarf scissors scorpion scroll seal seedling
sewing-needle shark shield ship shopping-cart shower skis sled snail snake
snow-capped-mountain snowflake snowman-without-snow soap soccer-ball socks soft-ice-cream spaghetti
spider spider-web spiral-shell spouting-whale star statue-of-liberty stethoscope straight-ruler
strawberry sun sunflower sunglasses swan syringe teapot teddy-bear telephone telescope television
tent test-tube thermometer ticket tiger tooth toothbrush top-hat tornado tractor trident-emblem
trophy trumpet turtle umbrella unicorn violin volcano watch water-wave watermelon wheel window wing
wolf wood world-map worm wrapped-gift wrench yarn zebra
"""
DECK = tuple(_DECK.split())

# The easy words that have a picture, as `word:picture`, or as the word alone if the names are one.
_ILLUSTRATED: dict[Language, str] = {
    "en": """
ant apple:red-apple arm:flexed-biceps baby bag:handbag ball:soccer-ball balloon banana basket bat
bath:bathtub bean:beans bear bed bee:honeybee beetle bell berry:blueberries bike:bicycle bird
boat:sailboat bone book:open-book boot:hiking-boot bowl:bowl-with-spoon box:package bread brick
broom brush:paintbrush bubble:bubbles bucket bus butter cake:birthday-cake camel candle
car:automobile carrot castle cat chair cheese:cheese-wedge cherry:cherries circus:circus-tent
clock:mantelpiece-clock cloud clown:clown-face coat coin cookie corn:ear-of-corn cow crab crayon
crown cup:hot-beverage dog dolphin donkey door dragon dress drum duck ear egg eye fairy:woman-fairy
feather finger:index-pointing-up fish flag:triangular-flag flower:tulip fly foot fox frog goat goose
grape:grapes guitar hammer hand:raised-hand hat:womans-hat helmet:rescue-workers-helmet hen:chicken
honey:honey-pot horse house juice:beverage-box key kite ladder leaf:maple-leaf lemon letter:envelope
lion lizard map:world-map mask:performing-arts melon:watermelon milk:glass-of-milk mirror monkey
moon:crescent-moon mouse mushroom nest:nest-with-eggs nose onion owl paint:artist-palette
pancake:pancakes panda parrot paw:paw-prints pea:pea-pod peach pear pen pencil penguin pig pizza
plane:airplane plant:potted-plant pot:pot-of-food potato prince puzzle:puzzle-piece rabbit
rain:cloud-with-rain rainbow ribbon rice:cooked-rice ring robot rocket salt sandwich school shark
sheep:ewe shell:spiral-shell ship shirt:t-shirt shoe:running-shoe slide:playground-slide snail snake
snow:snowflake soap sock:socks sofa:couch-and-lamp soup:steaming-bowl spider spoon star stone:rock
sun swan tent tiger tomato tooth tractor train:locomotive tree:deciduous-tree truck:delivery-truck
turtle umbrella wand:magic-wand whale:spouting-whale wheel window wing wizard:man-mage wolf worm
zebra
""",
    "nb": """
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
""",
}


@cache
def illustrations(language: Language) -> Mapping[str, str]:
    """Each word's picture."""
    entries = (entry.partition(":") for entry in _ILLUSTRATED[language].split())
    return {word: picture or word for word, _, picture in entries}
