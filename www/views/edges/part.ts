// The elements of the photo dialogs and the classroom maker. With all that they alone use, they are the part "dialogs".

import "./classroom/maker.ts";
import "./photo/by-hand.ts";
import "./photo/cards.ts";
import "./photo/sides.ts";
