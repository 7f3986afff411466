/**
 * Text that links of version 1 are likely to hold, which they therefore need not spell out.
 *
 * Every link that was ever made depends on each character of it. Never change it, not even when a
 * preset is reworded: a new dictionary needs a new version, and this one must stay.
 */
export const DICTIONARY_1 = [
  '{"version":1,"title":"Dudeney’s frame magic square","credit":"Henry Dudeney, Amusements in Mathematics (1917).",',
  '"Stu’s frame","credit":"From the blog post “Dominos” (2020).","puzzle":{"kind":"dominoes","layout":"frame",',
  '"size":5,"dominoes":[[0,0],[0,1],[4,4],[6,3],[4,6]],"sum":null,"match":true},"preset":"domino-frame"}',
  '"Sliding puzzle","puzzle":{"kind":"sliding","rows":4,"cols":4,"tiles":[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,0],"goal":[',
  '"rotate":false,"flip":true,"border":"0","fixed":[{"cell":0,"piece":0,"turns":0,"flipped":false}],',
  '"whole":true,"texts":["look":"triangles","look":"words","halves":["head","tail"],"halves":["top","bottom"],',
  '{"version":1,"title":"Crazy arrows","credit":"A home-made puzzle, from the blog post “Brute forcing Crazy Game ',
  'Puzzles” (2016).","look":"arrows","preset":"crazy-arrows","symbols":[{"id":"blue","name":"blue"},{"id":"green",',
  '"name":"green"},{"id":"red","name":"red"},{"id":"yellow","name":"yellow"}]}["+yellow","-red","+blue","-green"],',
  '{"version":1,"title":"Military emblems","credit":"From the blog post “NSA puzzle”.","look":"emblems","symbols":',
  '[{"id":"1","name":"Air Force"},{"id":"2","name":"Army"},{"id":"3","name":"Marines"},{"id":"4","name":"Navy"}],',
  '"preset":"military-emblems"}{"version":1,"title":"My puzzle","New puzzle","halves":["tab","socket"],',
  '{"version":1,"title":"One Tough Puzzle","credit":"A commercial puzzle, with the pieces given in the blog post ',
  '“Solving One Tough Puzzle” (2011).","look":"tabs","symbols":[{"id":"H","name":"heart"},{"id":"C","name":"club"},',
  '{"id":"D","name":"diamond"},{"id":"S","name":"spade"}],"puzzle":{"kind":"edges","rows":3,"cols":3,"pieces":',
  '[["+1","-2","+3","-4"],["+S","-C","-H","+D"]]},"preset":"one-tough-puzzle"}',
].join("");
