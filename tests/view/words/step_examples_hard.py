"""Examples of tallies and suppositions, in the notation of `step_examples`."""

from mastermind_qt.game.reasoning.steps import Pattern

HARD_EXAMPLES = [
    (
        Pattern.FEWEST_MARKS,
        "bulls-and-cows",
        "1530:01 5642:01 8706:01",
        "0-3 0-4 1-1 2-4 3-3 4-3 5-1 5-2 6-2 6-4 7-2 8-1",
        "Rows 1, 2 and 3 have 3 marks between them. Filling the code with what these rows use "
        "least, such as 1, 2, 3 and 9, already earns that many. Anything used more often would "
        "earn too many. So 9 is in, and 0, 5 and 6 are out.",
    ),
    (
        Pattern.MOST_MARKS,
        "bulls-and-cows",
        "5468:01 0943:10 6912:11 2987:02",
        "0-2 0-3 0-4 1-4 2-1 3-1 3-2 3-3 4-1 4-2 4-4 5-1 6-3 7-4 8-3 8-4 9-",
        "Rows 2, 3 and 4 have 5 marks between them. Filling the code with what these rows use "
        "most, such as 2, 6, 7 and 8, only just earns that many. Anything used less often would "
        "earn too few. So 2 is in, and 5 is out.",
    ),
    (
        Pattern.MISCOUNT,
        "classic",
        "3332:11",
        "3+",
        "Suppose orange is in hole 4. Then nothing in row 1 could belong in another hole. But it "
        "has 1 white peg. So orange is not in hole 4.",
    ),
    (
        Pattern.LAST_MARK,
        "classic",
        "1615:20 6625:21",
        "6+2",
        "You know that purple is in. Suppose red is in hole 4. Row 1 has 2 marks, and that is now"
        " fully explained, so red is not in hole 1 or 3. Then row 1 would have at most 1 black "
        "peg, from hole 2. But it has 2 black pegs. So red is not in hole 4.",
    ),
    (
        Pattern.LAST_EXACT,
        "classic",
        "2662:20 1162:11",
        "",
        "Suppose red is in hole 1. Row 2 has 1 black peg, and that is now fully explained, so "
        "purple is not in hole 3, and orange is not in hole 4. Then row 1 would have at most 1 "
        "black peg, from hole 2. But it has 2 black pegs. So red is not in hole 1.",
    ),
    (
        Pattern.NO_EXACT_TO_SPARE,
        "classic",
        "4115:20 4525:11",
        "",
        "Suppose red is out. Row 1 has 2 black pegs, and only one way is left to earn that, so "
        "green is in hole 1, and blue is in hole 4. Then row 2 would have at least 2 black pegs, "
        "from holes 1 and 4. But it has 1 black peg. So red is in.",
    ),
    (
        Pattern.NO_MARK_TO_SPARE,
        "classic",
        "6255:20 4215:12",
        "4-1",
        "Suppose purple is in hole 2. Row 2 has 3 marks, and holes 1, 3 and 4 must now hold "
        "something from it, so purple is not in hole 1. Then row 1 would have at least 1 white "
        "peg, earned by purple. But it has no white pegs. So purple is not in hole 2.",
    ),
    (
        Pattern.LAST_OUTSIDER,
        "mastermind",
        "7362:11 6452:11 8342:11 6321:03",
        "1+ 2+4 3-2 4- 5-3 6-1 6-3 7- 8-1",
        "You know that red is in. Suppose cyan is in hole 2. Row 1 has 2 marks, and that leaves "
        "no room for more from outside it, so blue is out. Then row 2 would have at most 1 mark, "
        "earned by orange. But it has 2 marks. So cyan is not in hole 2.",
    ),
    (
        Pattern.LAST_ROOM,
        "classic",
        "6343:03 5634:21",
        "3+ 3-2 3-4 4-3 6-1",
        "You know that yellow is in. Suppose blue is in hole 3. Yellow is in hole 1, the only "
        "hole now left for it. Then row 2 would have at least 2 white pegs, earned by blue and "
        "yellow. But it has 1 white peg. So blue is not in hole 3.",
    ),
    (
        Pattern.LAST_MISPLACED,
        "bulls-and-cows",
        "4305:02 5763:00 0419:12 0294:12",
        "0+ 0-3 3- 4+ 4-1 5- 6- 7-",
        "Suppose 9 is in hole 1. Row 3 has 2 cows, and apart from 0 and 9 it is all in place or "
        "out, so 4 is not in hole 4. Then row 4 would have at least 3 cows, earned by 0, 9 and 4."
        " But it has 2 cows. So 9 is not in hole 1.",
    ),
    (
        Pattern.NO_MISPLACED_TO_SPARE,
        "mastermind",
        "4231:21 4361:21",
        "1-1 1-2 1-3 2-1 2-4 3-2 4-2 4-3 4-4 5-4 6-1 6-4 7-4 8-4",
        "Suppose orange is out. Row 1 has 1 white peg, and only yellow can now earn that, so "
        "yellow is not in hole 3. Then row 1 would have at most 2 marks, from holes 1 and 4. But "
        "it has 3 marks. So orange is in.",
    ),
    (
        Pattern.ONE_EXACT_TO_SPARE,
        "mastermind",
        "6412:11 6843:11 7862:21",
        "2-1 6-1 8-1",
        "Suppose pink is out. Row 3 has 2 black pegs, and all but one of cyan, purple and orange "
        "must be in place, so orange is not in hole 2 or 3, purple is not in hole 2 or 4, and "
        "cyan is not in hole 3 or 4. Then nothing in row 3 could belong in another hole. But it "
        "has 1 white peg. So pink is in.",
    ),
    (
        Pattern.GENERAL,
        "classic",
        "2662:20 1162:11",
        "1-1 1-2",
        "Suppose orange is in hole 3. Then purple is out, going by row 1. But row 2 rules that "
        "out. So orange is not in hole 3.",
    ),
    (
        Pattern.GENERAL,
        "classic",
        "5334:00 2121:03",
        "1+ 1-2 1-4 2+ 2-1 2-3 3- 4- 5-",
        "Suppose purple is out. Then red is in holes 1 and 3, and orange is in holes 2 and 4. "
        "That way, row 2 would have 4 marks. But it has 3 marks. So purple is in.",
    ),
    (
        Pattern.GENERAL,
        "mastermind",
        "1526:11 4186:12",
        "",
        "Suppose yellow or pink is in hole 3. Then, going by row 1, row 2 could not have 1 black "
        "peg and 2 white pegs. So yellow and pink are not in hole 3.",
    ),
    (
        Pattern.GENERAL,
        "classic",
        "5356:01 6614:12 6241:22",
        "1+ 1-3 2+ 3- 4+ 5- 6+ 6-4",
        "Suppose red is in hole 1. Then, going by your notebook, row 3 would have at most 1 black"
        " peg. But it has 2 black pegs. So red is not in hole 1.",
    ),
    (
        Pattern.GENERAL,
        "classic",
        "1623:10 4665:11",
        "",
        "Suppose yellow is in hole 1. Then, going by row 1, row 2 would have no black pegs. But "
        "it has 1 black peg. So yellow is not in hole 1.",
    ),
]
