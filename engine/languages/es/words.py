"""The Spanish cards and made-up names, written for this game by a language model."""

CARDS = """
abanico/n abeja/n abrigo/n abuela/n/abuelo,abuelos aceite/n aceituna/n agua/n aguja/n ajedrez/n
ajo/n ala/n alfombra/n algodón/n almendra/n almohada/n ancla/n anillo/n antena/n araña/n arco/n
ardilla/n arena/n armario/n arroz/n autobús//autobuses avión/n azúcar/n baile/n ballena/n balón/n
banco/n banda/n bandera/n baraja/n barba/n barco/n barra/n barrio/n batería/n bañera/n bebé/n bici/n
bigote/n billete/n blanco/n bloque/n boca/n boda/n bodega/n bola/n bolsa/n bolso/n bomba/n bombero/g
borde/n bosque/n bota/n botella/n botón/n brazo/n bruja/n/brujo,brujos brújula/n bufanda/n burbuja/n
burro/g búho/n caballo/n cabeza/n cable/n cabo/n cabra/n cacao/n cadena/n café/n caja/n calabaza/n
calcetín/n calle/n cama/n camello/n camino/n camiseta/n camión/n campana/n campo/n canal/n canario/n
canasta/n cangrejo/n capa/n capital/n cara/n caracol/n caramelo/n carbón/n carnaval/n carpa/n
carrera/n carro/n carta/n cartera/n casa/n casco/n castaña/n castillo/n cava/n cazuela/n caña/n
cañón/n cebolla/n cebra/n celda/n cementerio/n cepillo/n cerdo/g cereza/n cerradura/n cesta/n
chispa/n chocolate/n churro/n cielo/n cine/n cinta/n cinturón/n circo/n cisne/n clase/n clavo/n
cobra/n coche/n cocina/n coco/n codo/n cohete/n cola/n collar/n colmena/n columna/n columpio/n
cometa/n compás/n conejo/g copa/n corazón/n corona/n corriente/n corte/n cortina/n cresta/n
cristal/n cruz/n cuadro/n cuarto/n cubo/n cuchara/n cuello/n cuenta/n cuento/n cuerda/n cuerno/n
cueva/n cumbre/n cuna/n cura/n cámara/n dado/n dedo/n delfín/n desierto/n destino/n diamante/n
diana/n diente/n disco/n doctor/n/doctora,doctoras dragón/n ducha/n duende/n elefante/n enchufe/n
entrada/n equipo/n erizo/n escalera/n escoba/n escudo/n escuela/n espada/n espejo/n espina/n
esponja/n esquina/n estación/n estadio/n estrella/n falda/n falla/n fantasma/n faro/n feria/n
ficha/n fiesta/n fila/n flamenco/n flauta/n flecha/n flor/n foca/n fondo/n frente/n fresa/n
frontera/n fuego/n fuente/n fábrica/n gafas/ gaita/n galleta/n gallina/n gallo/n gancho/n gato/g
gemelo/g gigante/n globo/n golfo/n golpe/n goma/n gorra/n gota/n granada/n granja/n grano/n grifo/n
guante/n guerra/n guitarra/n gusano/n guía/n hacha/n hada/n harina/n helado/n hielo/n hierro/n
hilo/n hoja/n hormiga/n horno/n hospital/n hotel/n huella/n huerto/n hueso/n huevo/n humo/n
iglesia/n imán/n invierno/n isla/n jabón/n jamón/n jardín/n jarra/n jaula/n jirafa/n jota/n juego/n
juez/n/jueza ladrón/n/ladrona,ladronas lago/n lana/n lata/n lazo/n leche/n lengua/n letra/n
león/n/leona,leonas libro/n liga/n lima/n limón/n lince/n lista/n llama/n llave/n lluvia/n lobo/g
loro/n lotería/n luna/n luz/n lámpara/n lápiz/n línea/n madera/n maestro/g mago/g maleta/n manga/n
mango/n mano/n manta/n manzana/n mapa/n mar/n marco/n marea/n mariposa/n martillo/n masa/n maíz/n
mercado/n mesa/n metro/n miel/n mina/n mochila/n molino/n moneda/n mono/g montaña/n mosca/n moto/n
motor/n muelle/n muro/n museo/n muñeca/n/muñeco,muñecos máscara/n naipe/n naranja/n nariz/n nave/n
nido/n niebla/n nieve/n noche/n nota/n nube/n nudo/n nuez/n obra/n ojo/n ola/n olivo/n olla/n onda/n
oreja/n oro/n oso/g oveja/n paella/n palacio/n palma/n palo/n paloma/n pan/n pantalla/n pantalón/n
papel/n parada/n paraguas/ parque/n partido/n paso/n pasta/n pastor/n/pastora,pastoras patata/n
patio/n pato/g payaso/g pañuelo/n peine/n pelo/n película/n pera/n perla/n perro/g peso/n pez/n
peña/n piano/n pico/n pie/n piedra/n pijama/n pila/n piloto/n pimiento/n pincel/n pingüino/n pino/n
pinza/n pirata/n piscina/n piso/n pista/n pizza/n piña/n piñata/n plancha/n planeta/n planta/n
plata/n plato/n playa/n plaza/n pluma/n plátano/n polo/n polvo/n portero/g pozo/n prensa/n presa/n
princesa/n puente/n puerta/n puerto/n pulpo/n punto/n pájaro/n queso/n radio/n rama/n rana/n
rastro/n ratón/n raya/n rayo/n raíz/n receta/n red/n regalo/n regla/n reja/n reloj/n
rey/n/reina,reinas robot//robots rodilla/n rosa/n rueda/n ruta/n río/n saco/n sal/n salsa/n sandía/n
sartén/n sello/n selva/n semilla/n serpiente/n seta/n sierra/n siesta/n silla/n sirena/n sobre/n
sofá/n sol/n sombra/n sombrero/n sopa/n sueño/n sábana/n tabla/n taco/n taller/n tambor/n tapa/n
tarta/n taza/n teatro/n techo/n tecla/n tela/n templo/n tenedor/n tesoro/n tiburón/n tienda/n
tierra/n tigre/n/tigresa tijeras//tijera timbre/n tinta/n tiza/n toalla/n tobogán/n tomate/n
tormenta/n tornillo/n toro/n torre/n tortilla/n tortuga/n tractor/n traje/n trampa/n tren/n trigo/n
trompeta/n tronco/n trono/n turrón/n túnel/n uva/n vaca/n vacuna/n valle/n vapor/n vaso/n vecino/g
vela/n ventana/n verano/n vestido/n viento/n vino/n volante/n volcán/n yema/n zanahoria/n zapato/n
zorro/n zumo/n águila/n ángel/n árbol/n órgano/n
"""

# The list for children. A word with no class here has its forms in CARDS.
EASY_CARDS = """
abeja abrigo abuela agua ala almohada anillo araña ardilla arena arroz autobús avión ballena balón
bandera barco bañera bebé bici boca bolso bosque bota botella botón brazo bruja bufanda burbuja
burro búho caballo cabra caja calabaza calcetín cama camello camiseta camión campana cangrejo
caracol caramelo carta casa casco castillo cebolla cebra cerdo cereza cesta churro circo cisne coche
coco cohete columpio cometa conejo corazón corona cubo cuchara cuento cuna dado dedo delfín diente
dragón ducha elefante erizo escalera escoba escuela espejo estrella falda fantasma flor foca fresa
fuego gafas galleta gallina gallo gato globo gorra gota granja guante guitarra gusano hada helado
hoja hormiga hueso huevo isla jabón jardín jirafa lazo leche lengua león libro limón llave lluvia
lobo loro luna lámpara lápiz mago maleta mano manzana mapa mar mariposa martillo maíz mesa miel
mochila moneda mono montaña mosca moto muñeca naranja nariz nido nieve nube ojo ola oreja oso oveja
paloma pan pantalón paraguas parque patata pato payaso pelo pera perro pez piano pie piedra pijama
pincel pingüino pirata piscina pizza piña planta plato playa pluma plátano princesa puente puerta
pulpo pájaro queso rana ratón rayo regalo reloj rey robot rodilla rosa rueda río sal sandía
serpiente seta silla sofá sol sombrero sopa tambor tarta taza tenedor tiburón tigre tijeras tiza
toalla tobogán tomate torre tortuga tractor tren uva vaca vaso vela ventana vestido viento zanahoria
zapato zorro zumo águila árbol
"""

# The easy words that have a picture, with its name in pictures.toml.
ILLUSTRATED = """
abeja:honeybee abrigo:coat abuela:old-woman ala:wing anillo:ring araña:spider ardilla:chipmunk
arroz:cooked-rice autobús:bus avión:airplane ballena:spouting-whale balón:soccer-ball
bandera:triangular-flag barco:ship bañera:bathtub bebé:baby bici:bicycle boca:mouth bolso:handbag
bota:hiking-boot brazo:flexed-biceps bufanda:scarf burbuja:bubbles burro:donkey búho:owl
caballo:horse cabra:goat calabaza:jack-o-lantern calcetín:socks cama:bed camello:camel
camiseta:t-shirt camión:delivery-truck campana:bell cangrejo:crab caracol:snail caramelo:candy
carta:envelope casa:house casco:rescue-workers-helmet castillo:castle cebolla:onion cebra:zebra
cerdo:pig cereza:cherries cesta:basket circo:circus-tent cisne:swan coche:automobile coco:coconut
cohete:rocket cometa:kite conejo:rabbit corazón:red-heart corona:crown cubo:bucket cuchara:spoon
dado:game-die dedo:index-pointing-up delfín:dolphin diente:tooth dragón:dragon ducha:shower
elefante:elephant erizo:hedgehog escalera:ladder escoba:broom escuela:school espejo:mirror
estrella:star fantasma:ghost flor:tulip foca:seal fresa:strawberry fuego:fire gafas:glasses
galleta:cookie gallina:chicken gallo:rooster gato:cat globo:balloon gota:droplet guante:gloves
guitarra:guitar gusano:worm hada:woman-fairy helado:soft-ice-cream hoja:maple-leaf hormiga:ant
hueso:bone huevo:egg isla:desert-island jabón:soap jirafa:giraffe lazo:ribbon leche:glass-of-milk
lengua:tongue león:lion libro:open-book limón:lemon llave:key lluvia:cloud-with-rain lobo:wolf
loro:parrot luna:crescent-moon lápiz:pencil mago:man-mage maleta:luggage mano:raised-hand
manzana:red-apple mapa:world-map mariposa:butterfly martillo:hammer maíz:ear-of-corn miel:honey-pot
mochila:backpack moneda:coin mono:monkey montaña:snow-capped-mountain mosca:fly moto:motorcycle
nariz:nose nido:nest-with-eggs nieve:snowflake nube:cloud ojo:eye ola:water-wave oreja:ear oso:bear
oveja:ewe paloma:dove pan:bread pantalón:jeans paraguas:umbrella patata:potato pato:duck
payaso:clown-face pera:pear perro:dog pez:fish piano:musical-keyboard pie:foot piedra:rock
pincel:paintbrush pingüino:penguin pizza piña:pineapple planta:potted-plant
playa:beach-with-umbrella pluma:feather plátano:banana princesa:princess puente:bridge-at-night
puerta:door pulpo:octopus pájaro:bird queso:cheese-wedge rana:frog ratón:mouse rayo:high-voltage
regalo:wrapped-gift reloj:mantelpiece-clock robot rosa:rose rueda:wheel sal:salt sandía:watermelon
serpiente:snake seta:mushroom silla:chair sofá:couch-and-lamp sol:sun sombrero:womans-hat
sopa:steaming-bowl tambor:drum tarta:birthday-cake taza:hot-beverage tiburón:shark tigre:tiger
tijeras:scissors tobogán:playground-slide tomate:tomato torre:tokyo-tower tortuga:turtle tractor
tren:locomotive uva:grapes vaca:cow vela:candle ventana:window vestido:dress zanahoria:carrot
zapato:running-shoe zorro:fox zumo:beverage-box águila:eagle árbol:deciduous-tree
"""

# A made-up name is any start with any end.
NAME_STARTS = "Búho Castor Cisne Delfín Erizo Halcón Koala Lince Lobo Oso Panda Pulpo Tigre Tucán"
NAME_ENDS = "Ágil Alegre Amable Astuto Audaz Curioso Feliz Genial Listo Sabio Valiente Veloz"
