"""A position for each pattern, and its sentence.

A row is a typed guess with its exact and misplaced marks. A note is a typed symbol, then + or -,
then a hole unless it is about the whole code.
"""

from mastermind_qt.game.reasoning.steps import Pattern

EXAMPLES = [
    (
        Pattern.ALL_FOUND,
        "mastermind",
        "4726:40",
        "2+ 4+ 6+ 7+",
        "Orange, green, purple and pink are in, which fills the code. So red, yellow, blue and "
        "cyan are out.",
    ),
    (
        Pattern.JUST_ENOUGH_LEFT,
        "mastermind",
        "4275:02 3468:10 8172:02 4235:01",
        "2- 3- 4- 6+ 7+ 8-",
        "Only red, blue, purple and pink are left, just enough to fill the code. So red and "
        "blue are in.",
    ),
    (
        Pattern.ONE_PLACE_LEFT,
        "classic",
        "5415:01 4332:03 6421:12 3134:20",
        "3+ 3-2 3-3 3-4",
        "Yellow is in, and only one hole is left for it. So yellow is in hole 1.",
    ),
    (
        Pattern.ONE_SYMBOL_LEFT,
        "classic",
        "2645:03 6234:20 5415:03 5221:01",
        "1- 2- 3- 4-2 6-2",
        "Everything else is ruled out for hole 2. So blue is in hole 2.",
    ),
    (
        Pattern.NO_PLACE_LEFT,
        "classic",
        "6163:02 5236:02 1621:02",
        "6-1 6-2 6-3 6-4",
        "No hole is left for purple. So purple is out.",
    ),
    (
        Pattern.SYMBOLS_NEED_HOLES,
        "classic",
        "5415:01 4332:03 6421:12 3134:20",
        "1- 2+ 3+1 3-2 3-3 4+4 4-2 5- 6+",
        "Orange and purple are in, and have only holes 2 and 3 to share. So nothing else can be"
        " in those holes.",
    ),
    (
        Pattern.HOLES_NEED_SYMBOLS,
        "mastermind",
        "6723:11 6174:02 1653:20 7453:11 1873:11 6175:01",
        "1- 2-1 2-3 3-1 3-3 4-2 4-4 5- 6-1 6-3 7-1 7-3 8-2 8-4",
        "Only green and cyan can go in holes 1 and 3, so each is needed there. So green and "
        "cyan are in.",
    ),
    (
        Pattern.ALL_EXACT,
        "mastermind",
        "4726:40",
        "",
        "Row 1 has 4 black pegs. That is the code itself. So green is in hole 1, pink is in "
        "hole 2, orange is in hole 3, and purple is in hole 4.",
    ),
    (
        Pattern.NO_MARKS,
        "classic",
        "1325:00 3353:00",
        "",
        "Row 1 has no marks. So red, orange, yellow and blue are out.",
    ),
    (
        Pattern.ALL_MARKED,
        "bulls-and-cows",
        "4520:01 7293:04 8015:00",
        "0- 1- 5- 8-",
        "Row 2 has 4 marks. That is one for every hole of the code. So 2, 3, 7 and 9 are in, "
        "and 4 and 6 are out.",
    ),
    (
        Pattern.NO_EXACT,
        "mastermind",
        "5721:11 4857:12 8541:02",
        "",
        "Row 3 has no black pegs. So nothing in this row is in the right hole.",
    ),
    (
        Pattern.MARKS_USED,
        "classic",
        "5415:01 4332:03 6421:12 3134:20",
        "1-3 2-4 3+1 3-2 3-3 4+ 4-2 5-",
        "Row 1 has 1 mark. You know that green is in. That explains every mark. So red is out.",
    ),
    (
        Pattern.MARKS_NEEDED,
        "classic",
        "5415:01 4332:03 6421:12 3134:20",
        "1- 2+ 2-4 3+1 3-2 3-3 4+ 4-2 5-",
        "Row 3 has 3 marks. You know that red is out. All the rest of the row is needed to earn"
        " that many. So purple is in.",
    ),
    (
        Pattern.EXACT_NEEDED,
        "classic",
        "5415:01 4332:03 6421:12 3134:20",
        "1- 2+ 2-4 3+1 3-2 3-3 3-4 4+ 4-2 5- 6+",
        "Row 4 has 2 black pegs. You know that red is out, and yellow is not in hole 3. All the"
        " rest of the row must be in place to earn that many. So green is in hole 4.",
    ),
    (
        Pattern.EXACT_USED,
        "classic",
        "6215:12 6434:10 3532:11 5226:21",
        "1- 2+ 3- 4- 5+ 6+1",
        "Row 1 has 1 black peg. You know that purple is in hole 1. Nothing else in the row can "
        "be in the right hole. So orange is not in hole 2, and blue is not in hole 4.",
    ),
    (
        Pattern.IN_SO_IN_PLACE,
        "classic",
        "6536:11 6354:11 2156:20",
        "2+",
        "Row 3 has no white pegs. Whatever earned a mark is in the right hole. You know that "
        "orange is in. So orange is in hole 1.",
    ),
    (
        Pattern.NOT_IN_PLACE_SO_OUT,
        "classic",
        "2645:03 6234:20 5415:03 5221:01",
        "1-3 1-4 2-1 2-2 2-3 4-2 4-3 5-1 5-4 6-2",
        "Row 2 has no white pegs. Whatever earned a mark is in the right hole. You know that "
        "orange is not in hole 2. So orange is out.",
    ),
    (
        Pattern.IN_PLACE_OR_OUT,
        "mastermind",
        "8726:12 6814:21 2513:10 4132:01",
        "1-2 2-4 3-3 4-1",
        "Row 3 has no white pegs. Whatever earned a mark is in the right hole. So red, orange, "
        "yellow and blue can be only where this row has them, or else out.",
    ),
    (
        Pattern.OTHERS_USED,
        "classic",
        "5415:01 4332:03 6421:12 3134:20",
        "1-3 2-4 3+ 3-2 3-3 4-1 4-2 5-1 5-4",
        "Row 3 has 3 marks. That leaves 1 hole for anything that is not in this row. You know "
        "that yellow is in. There is no room for more. So blue is out.",
    ),
    (
        Pattern.OTHERS_NEEDED,
        "bulls-and-cows",
        "7604:10 9081:00",
        "0- 1- 4-1 4-2 4-3 6-1 6-3 6-4 7-2 7-3 7-4 8- 9-",
        "Row 1 has 1 mark. That leaves 3 holes for anything that is not in this row. Outside "
        "the row, nothing is left but 2, 3 and 5. So 2, 3 and 5 are in.",
    ),
    (
        Pattern.REPEAT_NEEDED,
        "classic",
        "5415:01 4332:03 6421:12 3134:20",
        "1-3 2-4 3-2 3-3 4-1 4-2 5-1 5-4",
        "Row 2 has 3 marks. Without yellow, too little of the row is left to earn that many. So"
        " yellow is in.",
    ),
    (
        Pattern.NO_MORE_COPIES,
        "classic",
        "5254:02 2144:11 3344:21 2244:11",
        "1- 2- 3+ 4+3 5+4 5-1 6-",
        "Row 1 has 2 marks. You know that green and blue are in. That explains every mark. "
        "Another blue in the code would earn one more. So blue is not in hole 2.",
    ),
    (
        Pattern.NO_STRAY_COPY,
        "classic",
        "5415:01 4332:03 6421:12 3134:20",
        "1-3 2-4 3+ 3-2 3-3 4-1 4-2 5-",
        "Row 4 has no white pegs. At least one yellow in it is wrong, so yellow in another hole"
        " would add 1 white peg. So yellow is not in hole 4.",
    ),
    (
        Pattern.HOLES_TAKE_MARKS,
        "mastermind",
        "7634:11 5824:11 4173:02 5748:20",
        "1-2 1-3 2-2 2-3 3-4 4-2 4-4 5+1 7-3 7-4 8-",
        "Row 1 has 2 marks. Whatever goes in holes 2 and 3 is in this row too. That explains "
        "every mark. So purple is not in hole 4.",
    ),
    (
        Pattern.MARKS_NEED_HOLES,
        "classic",
        "2645:03 6234:20 5415:03 5221:01",
        "1- 2- 3- 4+4 4-3 5+2 6+1",
        "Row 3 has 3 marks. Only holes 2, 3 and 4 can hold something from this row, and each "
        "mark needs a hole. So purple is not in hole 3.",
    ),
    (
        Pattern.MISPLACED_NEEDED,
        "mastermind",
        "2568:02 5124:03 8215:20 7245:21",
        "1-1 1-2 1-4 2-1 2-3 2-4 4+ 4-4 5-1 5-2 5-3 6-3 7-2 7-3 7-4 8-",
        "Row 4 has 1 white peg. Nothing in it but green can belong in another hole. So green is"
        " not in hole 3.",
    ),
    (
        Pattern.HOLES_TAKE_MISPLACED,
        "mastermind",
        "8726:12 6814:21 2513:10 4132:01",
        "1+3 2- 3- 4- 5- 6+ 7+ 8+ 8-1",
        "Row 1 has 2 white pegs. You know that one goes to cyan. Whatever goes in hole 1 stands"
        " elsewhere in this row, and is misplaced. Nothing more can be misplaced. So purple is "
        "not in hole 2, and pink is not in hole 4.",
    ),
    (
        Pattern.PUSHED_OUT,
        "mastermind",
        "5721:11 4857:12 8541:02",
        "1- 4-3 5-2 7+ 8-1",
        "Row 1 has 1 white peg. You know that pink is in. If another from this row pushed it out"
        " of hole 2, both would be misplaced: one too many. So orange is not in hole 2.",
    ),
    (
        Pattern.ALL_BUT_ONE_EXACT,
        "mastermind",
        "7265:20 7658:11 8617:11 4532:02",
        "2-1 2-3 2-4 3-3 4-1 5-1 5-2 5-3 6-1 6-2 6-4 7-2 7-3 7-4",
        "Row 3 has 1 black peg. You know that purple is not in hole 2, and pink is not in hole "
        "4. Of cyan and red, exactly one is in place. If one took the other's hole, both "
        "would be wrong. So red is not in hole 1, and cyan is not in hole 3.",
    ),
    (
        Pattern.ROWS_COVER,
        "bulls-and-cows",
        "2931:01 8450:03",
        "0-4 1-4 2-1 3-3 4-2 5-3 8-1 9-2",
        "Rows 1 and 2 have 4 marks between them. Nothing can count in both. That fills the "
        "code. So 6 and 7 are out.",
    ),
    (
        Pattern.SYMBOLS_CHANGED,
        "mastermind",
        "5721:11 4857:12 8541:02",
        "1-4 4-3 5-2 8-1",
        "From row 2 to row 3, order aside, only pink became red. Row 2 has 3 marks, but row 3 "
        "has 2 marks. So pink is in, and red is out.",
    ),
    (
        Pattern.HOLES_CHANGED,
        "classic",
        "4322:12 5326:11 6664:10",
        "2+ 4+4 4-1 6-",
        "Rows 1 and 2 differ only in holes 1 and 4. Each has 1 black peg. You know that green "
        "is not in hole 1, and orange is not in hole 4. That leaves one way to explain the "
        "marks. So blue is not in hole 1.",
    ),
    (
        Pattern.ROWS_OVERLAP,
        "bulls-and-cows",
        "5719:01 7083:11 2940:12",
        "1-3 5-1 7-2 9-4",
        "Rows 2 and 3 have 5 marks between them. That fits only if both rows count 0, and then "
        "the code is full. So 0 is in, and 1, 5 and 6 are out.",
    ),
    (
        Pattern.ROWS_FALL_SHORT,
        "bulls-and-cows",
        "6428:01 0135:02 9840:00",
        "0- 1-2 2-3 3-3 4- 5-4 6-1 8- 9-",
        "Rows 1 and 2 have 3 marks between them. Outside these rows, nothing is left but 7. It "
        "takes all that to fill the code. So 7 is in.",
    ),
    (
        Pattern.EXACT_SHARED_OUT,
        "mastermind",
        "7634:11 5824:11 4173:02 5748:20",
        "1-2 1-3 2-3 3-2 3-4 4-2 4-4 5+1 6-3 7-3 7-4 8-",
        "Rows 1 and 4 have 3 black pegs between them. To reach that, the code must match one of"
        " them, or both, in holes 1, 2 and 3. So orange is not in hole 2.",
    ),
]
