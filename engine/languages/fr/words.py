"""The French cards and made-up names, written for this game by a language model."""

CARDS = """
abeille/n addition/n adresse/n affiche/v aigle/n aiguille/n aile/n aimant/n air/n alliance/n
amande/n ampoule/n ancre/n anneau/n antenne/n araignée/n arbre/n arc/n argent/n armoire/n assiette/n
atelier/n avion/n avocat/e bague/n baguette/n baie/n bain/n bal//bals balai/n balance/v baleine/n
balle/n ballon/n banane/n banc/n bande/n banque/n barbe/n barrage/n barre/n bassin/n bateau/n
berger/n/bergère,bergères beurre/v biberon/n bijou//bijoux bille/n billet/n biscuit/n bise/n bière/n
bois/n bol/n bombe/n bonbon/n bonnet/n botte/n bouche/n bouchon/n boucle/n bougie/n
boulanger/n/boulangère boule/n bouquet/n bourse/n bouteille/n bouton/n bouée/n boîte/n branche/n
bras/n brioche/n brosse/v bulle/n bureau/n bus/n but/n bébé/n bêtise/n bûche/n cabane/n cabinet/n
cadeau/n cadre/n cafard/n café/n cage/n cahier/n caisse/n camembert/n camion/n campagne/n canal/n
canapé/n canard/n canne/n canon/n capitaine/n carnaval//carnavals carotte/n carreau/n carrière/n
cartable/n carte/n carton/n casque/n castor/n cave/n ceinture/n cellule/n cercle/n cerf/n cerise/n
chaise/n chambre/n chameau/n champ/n champagne/n chantier/n chapeau/n charbon/n charme/v chasse/v
chat/n/chatte,chattes chaîne/n chef/n cheminée/n chemise/n cheval/n chevalier/n
chien/n/chienne,chiennes chocolat/n chou//choux chouette/n château/n chèvre/n chêne/n ciel/n/cieux
cigale/n cinéma/n cirque/n ciseaux//ciseau citron/n classe/v cloche/n clou/n clown/n
clé/n/clef,clefs cochon/n coffre/n coin/n col/n colle/v collier/n colonne/n comète/n concert/n coq/n
coquille/n corde/n corne/n coton/n coude/n coupe/v cour/n courant/n couronne/v course/n couteau/n
couverture/n crabe/n craie/n cravate/n crayon/n croissant/n crème/n crêpe/n cuillère/n/cuiller
cuisine/v culture/n cygne/n côte/n cœur/n/coeur,coeurs danse/v dauphin/n dent/n diamant/n disque/n
docteur/n doigt/n douche/v doudou/n dragon/n drapeau/n dé/n désert/n enceinte/n encre/n escalier/n
escargot/n espace/n facteur/n/factrice fantôme/n farce/n farine/n fenêtre/n fer/n ferme/n feu/n
feuille/n ficelle/n figure/n fil/n filet/n flamme/n fleur/n flèche/n flûte/n foire/n fontaine/n
forêt/n four/n fourmi/n fraise/n frein/n frite/n fromage/n front/n fuite/n fusée/n fée/n fête/v
galerie/n galette/n gant/n gare/n gaufre/n genou//genoux girafe/n glace/v gomme/v gorge/n goutte/n
goûter/n grain/n grenade/n grenier/n grille/n grotte/n grue/n grève/n guide/v guitare/n guêpe/n
gâteau/n géant/e haricot/n herbe/n hibou//hiboux hiver/n horloge/n huile/n huître/n hérisson/n
hôtel/n jardin/n jeu/n jouet/n journal/n jumelle/n jupe/n jus/n lac/n lait/n lame/n lampe/n langue/n
lapin/e lavande/n lentille/n lettre/n licence/n licorne/n lierre/n ligne/n lime/n
lion/n/lionne,lionnes liquide/n lit/n livre/n loup/n/louve,louves loupe/n luge/n lumière/n lune/n
lunettes//lunette lustre/n légende/n lézard/n maillot/n main/n maison/n manche/n manteau/n manège/n
marche/v marché/n marin/n marmite/n marron/n marteau/n marée/n masque/v menu/n mer/n miel/n mine/n
miroir/n mode/n montagne/n montre/n moto/n mouche/n moule/n moulin/n mousse/n moustache/n moutarde/n
mouton/n mule/n mur/n musée/n mémoire/n métro/n nappe/n navet/n neige/v nez/n nid/n noix/n note/v
nounours/n nuage/n nuit/n nœud/n/noeud,noeuds oie/n oignon/n oiseau/n olive/n ombre/n opéra/n or/n
orage/n orange/n ordre/n oreille/n oreiller/n os/n ours/e page/n paille/n pain/n palais/n palme/n
panda/n panier/n pantalon/n papier/n papillon/n parapluie/n parc/n parfum/n parquet/n partie/n
passage/n patin/n patron/n/patronne peau/n peigne/n pelle/n pendule/n pensée/n perle/n phare/n
phoque/n piano/n pied/n pierre/n pigeon/n pile/n pilote/v pince/v pinceau/n pion/n pirate/n piste/n
pizza/n pièce/n place/v plage/n plan/n planche/n plante/v planète/n plat/n plateau/n pluie/n plume/n
poche/n poids/n point/n poire/n poisson/n pomme/n pompe/n pompier/n pont/n port/n porte/n poste/n
pot/n poudre/n poule/n poupée/n poussin/n poêle/n prince/f prise/n prune/n puce/n puits/n punaise/n
pâte/n pêche/v quai/n quartier/n queue/n racine/n radio/n raisin/n rame/n rat/n rayon/n recette/n
reine/n religieuse/n renard/e requin/n ressort/n rideau/n rivière/n riz/n robe/n robot/n roi/n
roman/n rose/n roue/n rouleau/n route/n ruban/n ruche/n règle/n régime/n réseau/n sable/n sabot/n
sac/n saison/n salade/n sapin/n satellite/n saucisson/n savon/n scène/n seau/n sel/n selle/n
semelle/n serpent/n singe/n sirène/n siège/n sol/n soleil/n somme/n sommet/n
sorcière/n/sorcier,sorciers soupe/n source/n souris/n stade/n stylo/n sucette/n table/n tableau/n
taille/n talon/n tambour/n tapis/n tarte/n tartine/n tasse/n taupe/n temple/n tempête/n tente/n
terre/n théâtre/n tigre/f timbre/n tiroir/n toboggan/n toile/n toit/n tomate/n tonneau/n tortue/n
tour/n tracteur/n train/n trombone/n trou/n trésor/n tuile/n tunnel/n tête/n usine/n vache/n vague/n
vaisseau/n valise/n vapeur/n vase/n veine/n vent/n ventre/n ver/n verre/n vigne/n village/n violon/n
vis/n voile/n voiture/n voix/n vol/n volant/n volcan/n volet/n vélo/n zèbre/n âne/f écharpe/n
échelle/n éclair/n école/n écran/n écureuil/n église/n éléphant/n épice/n éponge/n épée/n
étiquette/n étoile/n île/n œil//yeux,oeil œuf/n/oeuf,oeufs
"""

# The list for children. A word with no class here has its forms in CARDS.
EASY_CARDS = """
abeille aigle aile araignée arbre assiette avion bague bain balai baleine ballon banane bateau
beurre biberon bille biscuit bol bonbon bonnet botte bouche bougie bouée bras bulle bus bébé cabane
cadeau cahier camion canapé canard carotte cartable carte casque castor cerise chaise chameau
chapeau chat cheval chien chocolat château chèvre cirque ciseaux citron cloche clown clé cochon
colle coq couronne crabe craie crayon crêpe cuillère cygne cœur dauphin dent doigt douche doudou
dragon drapeau dé escargot fantôme fenêtre ferme feu feuille fleur forêt fourmi fraise frite fromage
fusée fée galette gant gaufre genou girafe glace gomme goûter guitare gâteau haricot herbe hibou
hérisson jardin jouet jupe jus lait lampe langue lapin lettre licorne lion lit livre loup luge lune
lunettes lézard main maison manteau manège marteau mer miel miroir montagne montre moto mouche
mouton mur neige nez nid nounours nuage oie oignon oiseau oreille oreiller os ours pain panda panier
pantalon papillon parapluie phoque piano pied pierre pinceau pirate pizza plage plante pluie plume
poire poisson pomme pompier pont porte poule poupée poussin prince pêche raisin reine renard requin
rivière riz robe robot roi rose roue ruban sable sac sapin savon seau sel serpent singe soleil
sorcière soupe souris stylo sucette table tambour tapis tartine tasse tente tigre toboggan toit
tomate tortue tour tracteur train vache vague valise vent ventre ver verre voiture vélo zèbre âne
écharpe échelle éclair école écureuil éléphant étoile île œil œuf
"""

# The easy words that have a picture, with its name in pictures.toml.
ILLUSTRATED = """
abeille:honeybee aigle:eagle aile:wing araignée:spider arbre:deciduous-tree avion:airplane
bague:ring bain:bathtub balai:broom baleine:spouting-whale ballon:soccer-ball banane:banana
bateau:sailboat beurre:butter biberon:baby-bottle biscuit:cookie bol:bowl-with-spoon bonbon:candy
botte:hiking-boot bouche:mouth bougie:candle bouée:ring-buoy bras:flexed-biceps bulle:bubbles bus
bébé:baby cabane:hut cadeau:wrapped-gift camion:delivery-truck canapé:couch-and-lamp canard:duck
carotte:carrot carte:world-map casque:rescue-workers-helmet castor:beaver cerise:cherries
chaise:chair chameau:camel chapeau:womans-hat chat:cat cheval:horse chien:dog chocolat:chocolate-bar
château:castle chèvre:goat cirque:circus-tent ciseaux:scissors citron:lemon cloche:bell
clown:clown-face clé:key cochon:pig coq:rooster couronne:crown crabe:crab crayon:pencil
crêpe:pancakes cuillère:spoon cygne:swan cœur:red-heart dauphin:dolphin dent:tooth
doigt:index-pointing-up douche:shower dragon drapeau:triangular-flag dé:game-die escargot:snail
fantôme:ghost fenêtre:window feu:fire feuille:maple-leaf fleur:tulip fourmi:ant fraise:strawberry
fromage:cheese-wedge fusée:rocket fée:woman-fairy gant:gloves gaufre:waffle girafe:giraffe
glace:soft-ice-cream guitare:guitar gâteau:birthday-cake haricot:beans hibou:owl hérisson:hedgehog
jus:beverage-box lait:glass-of-milk langue:tongue lapin:rabbit lettre:envelope licorne:unicorn lion
lit:bed livre:open-book loup:wolf luge:sled lune:crescent-moon lunettes:glasses lézard:lizard
main:raised-hand maison:house manteau:coat manège:carousel-horse marteau:hammer miel:honey-pot
miroir:mirror montagne:snow-capped-mountain montre:watch moto:motorcycle mouche:fly mouton:ewe
neige:snowflake nez:nose nid:nest-with-eggs nounours:teddy-bear nuage:cloud oie:goose oignon:onion
oiseau:bird oreille:ear os:bone ours:bear pain:bread panda panier:basket pantalon:jeans
papillon:butterfly parapluie:umbrella phoque:seal piano:musical-keyboard pied:foot pierre:rock
pinceau:paintbrush pizza plage:beach-with-umbrella plante:potted-plant pluie:cloud-with-rain
plume:feather poire:pear poisson:fish pomme:red-apple pont:bridge-at-night porte:door poule:chicken
poussin:hatching-chick prince pêche:peach raisin:grapes renard:fox requin:shark riz:cooked-rice
robe:dress robot rose roue:wheel ruban:ribbon sac:handbag sapin:christmas-tree savon:soap
seau:bucket sel:salt serpent:snake singe:monkey soleil:sun soupe:steaming-bowl souris:mouse
stylo:pen tambour:drum tasse:hot-beverage tente:tent tigre:tiger toboggan:playground-slide
tomate:tomato tortue:turtle tour:tokyo-tower tracteur:tractor train:locomotive vache:cow
vague:water-wave valise:luggage ver:worm voiture:automobile vélo:bicycle zèbre:zebra âne:donkey
écharpe:scarf échelle:ladder éclair:high-voltage école:school écureuil:chipmunk éléphant:elephant
étoile:star île:desert-island œil:eye œuf:egg
"""

# A made-up name is any start with any end.
NAME_STARTS = "Aigle Castor Dauphin Faucon Hibou Koala Lapin Loup Lynx Panda Renard Tigre Zèbre"
NAME_ENDS = "Agile Calme Curieux Futé Gentil Hardi Joyeux Malin Rapide Rieur Rusé Sage"
