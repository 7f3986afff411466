export const HELP = `Usage: interlock COMMAND [OPTIONS]

  solve FILE        Solve a puzzle. FILE may be - for standard input, or a link
    --count           Count every solution
    --flip            Let pieces lie face down
    --limit N         List up to N solutions
    --all             Print every solution, as it is found
    --part K/N        Search only the Kth of N parts. Their counts add up
    --closest         Show each board that comes closer to a solution
    --seconds N       Stop after that long, with what has been found, as Ctrl+C does
    --workers N       Use at most N threads
    --seed N          Another run of the randomised searches
    --json            Print the result as JSON; with --all, a solution to a line

  generate KIND     Make a puzzle: edges, sliding, or a whole spec as JSON
    --rows N, --cols N  The board; 3 by 3 unless you say
    --symbols N       How many symbols it shows
    --difficulty D    easy, medium or hard
    --seed N          The same seed gives the same puzzle
    --json            Print the puzzle and its solution as JSON

  convert FILE      Print the puzzle in Interlock's own form
    --json            As JSON instead
    --page ADDRESS    As a link to the playground at that address instead

  svg FILE          Draw the puzzle
    --solved          Draw a solution; --flip and --seconds apply

Where a FILE does not say:
    --kind K          edges, tiling, sliding or dominoes
    --order SIDES     How sides are listed, such as LTRB
    --mates RULE      sign, same, case or sum:9
    --border LABEL    The label of every outer side
    --no-rotate       Pieces may not be turned
    --rows N, --cols N  The board
    --goal G          gap-last, gap-first or spiral

interlock --version prints the version.

Exit status: 0 done or solved, 1 not solved, 2 bad input, 3 a fault or a full disk, 130 interrupted.
`;
