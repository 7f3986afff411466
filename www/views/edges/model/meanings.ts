/** What a person's name for a picture says of it, in English, German, French or Spanish. */

import { msg, translated } from "../../../language/index.ts";

/** Each line is a meaning, and the words for it without their accents. */
function glossary(lines: string): Map<string, string> {
  const rows = lines.split(/[\n,]/).map((line) => line.trim().split(" "));
  return new Map(rows.flatMap(([meaning = "", ...words]) => words.map((word) => [word, meaning] as const)));
}

const COLOURS = glossary(`red red rot rouge rojo roja
  yellow yellow golden gelb jaune amarillo amarilla
  green green grun gruen vert verde
  blue blue blau bleu azul
  orange orange naranja
  purple purple violet violett lila morado morada violeta
  turquoise turquoise cyan turkis turquesa
  pink pink rosa rose
  brown brown chocolate braun brun marron
  white white weiss blanc blanche blanco blanca
  black black schwarz noir negro negra
  lime lime limette lima anis
  grey grey gray grau gris`);

const SHAPES = glossary(`heart herz coeur corazon, club kreuz trefle trebol, diamond karo carreau diamante
  spade pik pique pica, circle kreis cercle circulo, star stern etoile estrella, cross plus croix cruz
  dovetail schwalbenschwanz aronde milano, arrow pfeil fleche flecha, crown krone couronne corona
  moon mond lune luna, hammer marteau martillo`);

/** As the engine names the shapes of its tabs. */
const SHAPE_NAMES = [
  msg`heart`,
  msg`club`,
  msg`diamond`,
  msg`spade`,
  msg`circle`,
  msg`star`,
  msg`cross`,
  msg`dovetail`,
  msg`arrow`,
  msg`crown`,
  msg`moon`,
  msg`hammer`,
];

const ART_NAMES = [
  ...SHAPE_NAMES,
  msg`red`,
  msg`yellow`,
  msg`green`,
  msg`blue`,
  msg`orange`,
  msg`purple`,
  msg`turquoise`,
  msg`pink`,
  msg`brown`,
  msg`white`,
  msg`black`,
  msg`lime`,
  msg`grey`,
];

const THINGS = glossary(`🐸 frog frosch grenouille rana, 🐝 bee biene abeille abeja, 🦉 owl eule hibou chouette buho
  🐱 cat kitten katze chat gato, 🐶 dog puppy hund chien perro, 🐴 horse pferd cheval caballo
  🐰 rabbit bunny hase kaninchen lapin conejo, 🐢 turtle tortoise schildkrote tortue tortuga
  🦋 butterfly schmetterling papillon mariposa, 🐞 ladybird ladybug marienkafer coccinelle mariquita
  🐟 fish fisch poisson pez, 🐦 bird vogel oiseau pajaro, 🐷 pig schwein cochon cerdo, 🐮 cow kuh vache vaca
  🐭 mouse maus souris raton, 🐻 bear bar ours oso, 🦁 lion lowe leon, 🐯 tiger tigre, 🦊 fox fuchs renard zorro
  🐘 elephant elefant elefante, 🐧 penguin pinguin manchot pingouin pinguino, 🦆 duck ente canard pato
  🐔 hen chicken huhn poule gallina, 🐑 sheep schaf mouton oveja, 🐵 monkey affe singe mono
  🐬 dolphin delfin dauphin, 🐳 whale wal baleine ballena, 🐙 octopus krake pieuvre pulpo, 🦎 lizard eidechse lezard lagarto
  🐍 snake schlange serpent serpiente, 🐌 snail schnecke escargot caracol, 🦔 hedgehog igel herisson erizo
  🌻 flower blume fleur flor, 🌳 tree baum arbre arbol, 🍎 apple apfel pomme manzana, ⭐ star stern etoile estrella
  🚗 car auto voiture coche, 🤡 clown payaso, 🎈 balloon ballon globo`);

/** Plurals, and the endings of adjectives. */
const ENDING = /^(e|s|es|er|en|n)?$/;

export const wordsOf = (name: string) => name.split(/[\s_/-]+/).filter((word) => word);

const withoutAccents = (name: string) =>
  name
    .toLowerCase()
    .replace("ß", "ss")
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "");

function meaningIn(name: string, meanings: Map<string, string>): string | undefined {
  const inflected = (word: string) =>
    [0, 1, 2].flatMap((cut) => (ENDING.test(word.slice(word.length - cut)) ? word.slice(0, word.length - cut) : []));
  return wordsOf(withoutAccents(name))
    .flatMap(inflected)
    .map((word) => meanings.get(word))
    .find((meaning) => meaning);
}

/** "yellow" for "Labrador gelb". */
export const colourIn = (name: string) => meaningIn(name, COLOURS);

/** The tab's shape that a name is, as a whole, in English or in the language that is being spoken. */
export function shapeIn(name: string): string | undefined {
  const lower = name.toLowerCase();
  return (
    SHAPES.get(withoutAccents(name).replace("œ", "oe")) ??
    SHAPE_NAMES.find((shape) => [shape, translated(shape).toLowerCase()].includes(lower))
  );
}

/** The name of a colour or of a tab's shape, in the language that is being spoken. Any other name stays as it is. */
export const translatedArt = (name: string) => (ART_NAMES.includes(name) ? translated(name) : name);

/** Emoji that are drawn from the side, and look to the left. */
export const looksLeft = (emoji: string) => /^[🐟🐠🐡🦈🐬🐳🐋🐢🐝🐜🦔🐑🐘🦆🐊🐎🐖🐄🐕🐈🐇🐁🚗]/u.test(emoji);

/** Whether a half of this name is the front end of something, and not its top. */
export const isHead = (half: string) =>
  /^(head|front|kopf|vorne?|tete|avant|cabeza|delante)/.test(withoutAccents(half));

/** "🐸" for "Frösche". */
export const emojiFor = (name: string) => meaningIn(name, THINGS);
