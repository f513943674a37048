"""The picture cards, chosen for this game by a language model.

A picture goes by its name in the icon set that client/pictures.mjs bundles. Each also needs a name
for screen readers, in each language's pictures.toml.
"""

from collections.abc import Mapping
from functools import cache

from kems.engine.game import Language
from kems.engine.languages import VOCABULARIES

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


@cache
def illustrations(language: Language) -> Mapping[str, str]:
    """Each word's picture."""
    entries = (entry.partition(":") for entry in VOCABULARIES[language].illustrated.split())
    return {word: picture or word for word, _, picture in entries}
