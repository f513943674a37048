"""The English cards and made-up names, written for this game by a language model."""

CARDS = """
ace/v acorn/n address/v album/n anchor/v angle/v ant/n apron/n arch/v arm/v arrow/n ash/n attic/n
axe/v/ax badge/n badger/v balance/v balloon/v banana/n bank/v banner/n barge/v bark/v barn/n
barrel/v/barrelled,barrelling base/v basin/n basket/n bass/n bat/v+ bath/v beam/v bean/n
bear/s/bare,bore,borne,born beard/n/bearded beaver/v bee/n beetle/n bench/v berry/n bill/v birch/n
biscuit/n bishop/n bit/n//bite,bites,biting,bitten blade/n blanket/v blaze/v blossom/v
blow/s/blew,blown blue/nj boil/v bone/v bonnet/n book/v boot/v border/v bounce/v bow/v bowl/v
brain/n branch/v brass/n bread/v break/s/broke,broken brick/v broom/n brush/v bubble/v bucket/v
buckle/v bulb/n bull/n bump/v butter/v cabin/n cabinet/n cable/v cactus/n/cacti cage/v cake/v
calf//calves camel/n camp/v can/v+//could candle/n cane/v cannon/n canoe/v canvas/n cape/n/caped
captain/v carpet/v carriage/n case/v castle/v catch/s/caught cave/v cellar/n chain/v chalk/v
channel/v/channelled,channelling chapter/n charm/v chart/v cheek/n cheese/n cherry/n chess/ chest/n
child//children chimney/n chip/v+ chord/n circus/n clip/v+ clock/v cloud/v clown/v coach/v coast/v
coat/v coconut/n coin/v collar/v column/n comb/v comet/n compass/n cone/n coral/n cork/v corn/n
corner/v count/v counter/v course/v cover/v crab/n crack/v cradle/v craft/v crane/v cream/v crest/v
crow/v crumb/n crust/n crystal/n cube/v cue/v/cueing cup/v+ curl/v current/n curtain/n cushion/v
dam/v+ dart/v dash/v dawn/v deal/s/dealt deck/v den/n desert/v dial/v/dialled,dialling dish/v
dive/v/dove dock/v dolphin/n dome/n donkey/n dough/n dove/n//dive,dives,dived,diving dragon/n
drain/v draw/s/drew,drawn dream/v/dreamt drift/v drive/s/drove,driven drum/v+ duck/v dust/v ear/n
earth/v echo/v/echoes egg/v elbow/v elf//elves envelope/n express/v fair/nj fairy/n falcon/n fast/vj
fault/v feather/v fence/v ferry/v fiddle/v finger/v firm/vj flag/v+ flake/v flame/v flash/v flat/nj+
fleet/n float/v flock/v flood/v floor/v flour/v flower/v fly/s/flew,flown,flyer,flier foam/v fog/v+
foil/v fold/v foot/v/feet forge/v fossil/n fountain/n fox/v frame/v freeze/s/froze,frozen frog/n
frost/v fudge/v fuse/v garden/v gate/v gear/v gem/n ginger/n glacier/n globe/n glue/v goal/n goat/n
goose//geese grain/n grate/v grill/v groom/v guard/v guitar/n gum/v+ hail/v hall/n hammer/v handle/v
harbour/v/harbor,harbors hare/n harp/v hat/n hatch/v hawk/v hay/n hedge/v heel/v helmet/n
hero//heroes,heros hide/s/hid,hidden hill/n hinge/v hive/n hog/v+ honey/n hoop/n hop/v+
horn/n/horned hose/v host/v hound/v igloo/n ink/v iris/n island/n ivy/n jacket/n jam/v+ jar/v+
jelly/n jewel/n joker/n judge/v juice/v jumper/n jungle/n kettle/n key/v kitchen/n kite/n knee/v
knife/v/knives knot/v+ label/v/labelled,labelling lace/v ladder/v lake/n lamb/n lamp/n land/v
lantern/n lark/v latch/v launch/v lawn/n lead/v/led leaf/v/leaves league/n lens/n letter/v
level/v/levelled,levelling library/n lift/v light/vj/lit lime/n lizard/n loaf/v/loaves lobby/v
lobster/n lodge/v loop/v magnet/n major/v man/v+/men mango/n/mangoes map/v+ maple/n market/v marsh/n
mask/v mast/n match/v maze/n meadow/n medal/n melon/n menu/n mill/v mint/v minute/n mirror/v
mitten/n moat/n mole/n monitor/v monkey/v moth/n mouse//mice mud/n mule/n mushroom/v mustard/n
nap/v+ neck/n nest/v noodle/n nose/v nursery/n oak/n oar/n oasis//oases ocean/n onion/n orbit/v
orchard/n order/v otter/n oven/n owl/n ox//oxen oyster/n pack/v pad/v+ paddle/v page/v paint/v
palace/n palm/v pancake/n panel/n parade/v parcel/n parrot/v party/v passage/n patch/v patient/n
paw/v pea/n peach/n peak/v pearl/n pebble/n pedal/v/pedalled peel/v peg/v+ pen/v+/pent
pencil/v/pencilled pepper/v perch/v pick/v pickle/v picnic/n/picnicked pier/n pig/v+ pigeon/n
pillow/n pine/v pitch/v pizza/n plain/nj planet/n plank/n plant/v plug/v+ plum/n pocket/v pod/n
polish/v pond/n pony/n pop/v+ pot/v+ potato//potatoes powder/v present/v prince/n print/v prune/v
pudding/n puff/v pulse/v pump/v punch/v puppet/n purse/v puzzle/v quarter/v quilt/v race/v rack/v
radio/v raft/v rail/v rain/v rainbow/n rake/v ram/v+ range/v rattle/v record/v reef/n reel/v rest/v
rib/v+ ribbon/n rice/ riddle/v ring/v/rang,rung river/n roast/v rocket/v roll/v roof/v rope/v row/v
rubber/n ruby/n rug/n run/s+/ran rush/v rust/v sack/v saddle/v safe/nj sage/n sail/v salad/n salt/v
sand/v sandwich/v saucer/n sausage/n saw/v/sawn/see,sees,seeing,seen scarf/n/scarves scoop/v score/v
scout/v scratch/v scroll/v seal/v season/v second/v seed/v set/s+ shade/v shed/s+ sheep/ sheet/n
shelf//shelves shell/v shield/v shoot/s/shot shore/v shoulder/v shower/v shuttle/v sign/v silk/n
silver/n siren/n skate/v sketch/v skirt/v sky/n slate/v sledge/v sleeve/n slice/v slide/s/slid
slipper/n smoke/v snail/n snake/v snap/v+ soap/v sofa/n sole/n soup/n spade/n spark/v spear/v
spice/v spin/s+/span,spun spirit/n splash/v sponge/v spoon/v spring/s/sprang,sprung sprout/v
spruce/v squash/v squirrel/n stable/v stack/v stage/v stalk/v stall/v stamp/v stand/s/stood staple/v
station/v statue/n steam/v steel/v steer/v stem/v+ step/v+ stew/v sting/s/stung stitch/v stone/v
stool/n store/v storm/v story/n strain/v strap/v+ stripe/v stroke/v study/v sugar/v summit/n sun/v+
surf/v swallow/v swamp/v swan/n sweep/s/swept sweet/nj swing/s/swung sword/n tackle/v tank/v tape/v
target/v tart/n tea/n tear/v/tore,torn temple/n tent/n term/v thorn/n thread/v throne/n thunder/v
ticket/n tide/n tiger/n tile/v timber/n tin/v+ tip/v+ toad/n toast/v toe/v tomato//tomatoes tongue/n
tooth/n/teeth top/v+ towel/n tractor/n trail/v trainer/n trap/v+ tray/n treasure/v treat/v trick/v
troll/v trumpet/v tulip/n tune/v tunnel/v/tunnelled,tunnelling turtle/n twig/v+ twin/v+ twist/v
type/v umbrella/n valley/n vault/v velvet/n vessel/n vest/n village/n violet/n violin/n
volcano/n/volcanoes volume/n waffle/v wagon/n walrus/n wand/n wardrobe/n wasp/n wax/v weather/v
weed/v wheel/v whisk/v whistle/v willow/n wind/v/wound window/n wing/v winter/v wire/v wizard/n
wolf/v/wolves wood/n wool/n wrap/v+ wrench/v yarn/n yolk/n zebra/n zip/v+ zoo/n
"""

# The list for children. A word with no class here has its forms in CARDS.
EASY_CARDS = """
acorn ant apple/n apron arm arrow baby/n bag/v+ ball/n balloon banana barn basket bat bath bean bear
bed/v+ bee beetle bell/n bench berry bike/v bird/n biscuit blanket boat/v bone book boot bowl box/v
bread brick broom brush bubble bucket bus/v/busses butter cake camel candle car/n carpet carrot/n
castle cat/n cave chair/v chalk cheese cherry circus clock cloud clown coat coin comb cookie/n corn
cow/n crab crayon/n crown/v cup dog/v+ doll/n dolphin donkey door/n dragon dress/v drum duck ear egg
elbow elf eye/v/eyeing fairy farm/v feather fence finger fish/v flag flower fly foot fork/v fox frog
garden gate glue goat goose grape/n grass/n guitar hammer hand/v hat helmet hen/n hill honey horse/n
house/v igloo jacket jam jelly juice jungle key king/n kitchen kite kitten/n knee ladder lake lamb
lamp leaf lemon/n letter lion/n lizard map mask melon milk/v mirror mitten monkey moon/n mouse mud
mushroom neck nest nose onion oven owl paint pancake panda/n parrot paw pea peach pear/n pen pencil
penguin/n pig pillow pizza plane/n plant plum pocket pond pony pot potato prince puppet puppy/n
puzzle queen/n rabbit/n rain rainbow ribbon rice ring river robot/n rocket roof rope rug salt sand
sandwich school/v seed shark/n sheep shell ship/v+ shirt/n shoe/n sky slide snail snake snow/v soap
sock/v sofa soup spider/n spoon star/v+ stone sugar sun swan swing table/n tent tiger toast toe
tomato tooth towel tractor train/v tree/n truck/v turtle umbrella wand whale/n wheel window wing
wizard wolf worm/n zebra zoo
"""

# The easy words that have a picture, with its name in pictures.toml.
ILLUSTRATED = """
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
"""

# A made-up name is any start with any end.
NAME_STARTS = "Brave Calm Clever Cosy Eager Happy Jolly Kind Lucky Merry Quick Sunny"
NAME_ENDS = "Badger Beaver Falcon Fox Hare Heron Lynx Moose Otter Owl Panda Puffin Seal Tiger"
