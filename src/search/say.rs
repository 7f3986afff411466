//! What any search may have to say.

use crate::message::messages;

messages! { "search":
    out_of_time() "The time limit is too short. Allow more time.";
    bad_part(most) "The option `part` needs `of` from 1 to {most}, and an `index` below that.";
    not_divisible() "This search improves one answer, so it can be neither listed nor cut into parts.";
    empty_part() "This part of the search has no solution. Another may.";
}
