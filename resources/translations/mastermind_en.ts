<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>Admission</name>
    <message numerus="yes">
        <source>%n waiting to be let in</source>
        <translation>
            <numerusform>%n waiting to be let in</numerusform>
            <numerusform>%n waiting to be let in</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message numerus="yes">
        <source>%n second(s) left</source>
        <translation>
            <numerusform>%n second left</numerusform>
            <numerusform>%n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>The shortest known win from here takes %n try(ies), or {longer} with this guess.</source>
        <translation>
            <numerusform>The shortest known win from here takes %n try, or {longer} with this guess.</numerusform>
            <numerusform>The shortest known win from here takes %n tries, or {longer} with this guess.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) still fitted. The review shows how to go on from there.</source>
        <translation>
            <numerusform>%Ln code still fitted. The review shows how to go on from there.</numerusform>
            <numerusform>%Ln codes still fitted. The review shows how to go on from there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n guess(es) to learn from</source>
        <translation>
            <numerusform>%n guess to learn from</numerusform>
            <numerusform>%n guesses to learn from</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It could leave %Ln code(s); a better guess leaves {worst} at most.</source>
        <translation>
            <numerusform>It could leave %Ln code; a better guess leaves {worst} at most.</numerusform>
            <numerusform>It could leave %Ln codes; a better guess leaves {worst} at most.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>Streak: %n day(s).</source>
        <translation>
            <numerusform>Streak: %n day.</numerusform>
            <numerusform>Streak: %n days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message numerus="yes">
        <source>After row {row}, {name} has %Ln code(s) left.</source>
        <translation>
            <numerusform>After row {row}, {name} has %Ln code left.</numerusform>
            <numerusform>After row {row}, {name} has %Ln codes left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>%n bull(s)</source>
        <translation>
            <numerusform>%n bull</numerusform>
            <numerusform>%n bulls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cow(s)</source>
        <translation>
            <numerusform>%n cow</numerusform>
            <numerusform>%n cows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black</source>
        <translation>
            <numerusform>%n black</numerusform>
            <numerusform>%n black</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white</source>
        <translation>
            <numerusform>%n white</numerusform>
            <numerusform>%n white</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{holes} of %n digit(s)</source>
        <translation>
            <numerusform>{holes} of %n digit</numerusform>
            <numerusform>{holes} of %n digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{holes} of %n colour(s)</source>
        <translation>
            <numerusform>{holes} of %n colour</numerusform>
            <numerusform>{holes} of %n colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hole(s)</source>
        <translation>
            <numerusform>%n hole</numerusform>
            <numerusform>%n holes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n digit</numerusform>
            <numerusform>%n digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s)</source>
        <translation>
            <numerusform>%n colour</numerusform>
            <numerusform>%n colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(ies)</source>
        <translation>
            <numerusform>%n try</numerusform>
            <numerusform>%n tries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s) a turn</source>
        <translation>
            <numerusform>%n second a turn</numerusform>
            <numerusform>%n seconds a turn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message numerus="yes">
        <source>%Ln code(s) still possible.</source>
        <translation>
            <numerusform>%Ln code still possible.</numerusform>
            <numerusform>%Ln codes still possible.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message numerus="yes">
        <source>%Ln game(s). Pick one to review or continue.</source>
        <translation>
            <numerusform>%Ln game. Pick one to review or continue.</numerusform>
            <numerusform>%Ln games. Pick one to review or continue.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message numerus="yes">
        <source>The computer has hidden %n digit(s) in a row.</source>
        <translation>
            <numerusform>The computer has hidden %n digit in a row.</numerusform>
            <numerusform>The computer has hidden %n digits in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The computer has hidden %n coloured peg(s) in a row.</source>
        <translation>
            <numerusform>The computer has hidden %n coloured peg in a row.</numerusform>
            <numerusform>The computer has hidden %n coloured pegs in a row.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your symbols are in the right hole.</source>
        <translation>
            <numerusform>%n of your symbols are in the right hole.</numerusform>
            <numerusform>%n of your symbols are in the right hole.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your symbols are in the code, but in other holes.</source>
        <translation>
            <numerusform>%n of your symbols are in the code, but in other holes.</numerusform>
            <numerusform>%n of your symbols are in the code, but in other holes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message numerus="yes">
        <source>%n hole(s) to fill</source>
        <translation>
            <numerusform>%n hole to fill</numerusform>
            <numerusform>%n holes to fill</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Party</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Podium</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message numerus="yes">
        <source>%n wrong answer(s)</source>
        <translation>
            <numerusform>%n wrong answer</numerusform>
            <numerusform>%n wrong answers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clean</source>
        <translation>
            <numerusform>%n clean</numerusform>
            <numerusform>%n clean</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message numerus="yes">
        <source>You cracked it in %n try(ies).</source>
        <translation>
            <numerusform>You cracked it in %n try.</numerusform>
            <numerusform>You cracked it in %n tries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} cracked it in %n try(ies).</source>
        <translation>
            <numerusform>{name} cracked it in %n try.</numerusform>
            <numerusform>{name} cracked it in %n tries.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>Solved in %n try(ies).</source>
        <translation>
            <numerusform>Solved in %n try.</numerusform>
            <numerusform>Solved in %n tries.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n code(s) before, {after} after</source>
        <translation>
            <numerusform>%n code before, {after} after</numerusform>
            <numerusform>%n codes before, {after} after</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(ies) lost</source>
        <translation>
            <numerusform>%n try lost</numerusform>
            <numerusform>%n tries lost</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n try(ies) + {remaining} to go</source>
        <translation>
            <numerusform>%n try + {remaining} to go</numerusform>
            <numerusform>%n tries + {remaining} to go</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Server</name>
    <message numerus="yes">
        <source>An unfinished match is kept for %n day(s).</source>
        <translation>
            <numerusform>An unfinished match is kept for %n day.</numerusform>
            <numerusform>An unfinished match is kept for %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The system's limit on open files allows only %n connection(s).</source>
        <translation>
            <numerusform>The system's limit on open files allows only %n connection.</numerusform>
            <numerusform>The system's limit on open files allows only %n connections.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>Your skill is up {change}, to {skill}, over your last %n board(s).</source>
        <translation>
            <numerusform>Your skill is up {change}, to {skill}, over your last %n board.</numerusform>
            <numerusform>Your skill is up {change}, to {skill}, over your last %n boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your skill is down {change}, to {skill}, over your last %n board(s).</source>
        <translation>
            <numerusform>Your skill is down {change}, to {skill}, over your last %n board.</numerusform>
            <numerusform>Your skill is down {change}, to {skill}, over your last %n boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Among your %Ln board(s)</source>
        <translation>
            <numerusform>Among your %Ln board</numerusform>
            <numerusform>Among your %Ln boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Quicker than {slower} of your %Ln board(s)</source>
        <translation>
            <numerusform>Quicker than {slower} of your %Ln board</numerusform>
            <numerusform>Quicker than {slower} of your %Ln boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not counted: %n game(s) played with help, by number or as practice, or imported.</source>
        <translation>
            <numerusform>Not counted: %n game played with help, by number or as practice, or imported.</numerusform>
            <numerusform>Not counted: %n games played with help, by number or as practice, or imported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message numerus="yes">
        <source>%n mark(s)</source>
        <translation>
            <numerusform>%n mark</numerusform>
            <numerusform>%n marks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n white peg(s)</source>
        <translation>
            <numerusform>%n white peg</numerusform>
            <numerusform>%n white pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n black peg(s)</source>
        <translation>
            <numerusform>%n black peg</numerusform>
            <numerusform>%n black pegs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That leaves %n hole(s) for anything that is not in this [row].</source>
        <translation>
            <numerusform>That leaves %n hole for anything that is not in this [row].</numerusform>
            <numerusform>That leaves %n holes for anything that is not in this [row].</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyView</name>
    <message numerus="yes">
        <source>{guess} would have earned {marks}, and left %Ln code(s).</source>
        <translation>
            <numerusform>{guess} would have earned {marks}, and left %Ln code.</numerusform>
            <numerusform>{guess} would have earned {marks}, and left %Ln codes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It wins in %n try(ies) in all.</source>
        <translation>
            <numerusform>It wins in %n try in all.</numerusform>
            <numerusform>It wins in %n tries in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It cracks this code in %n try(ies) in all.</source>
        <translation>
            <numerusform>It cracks this code in %n try in all.</numerusform>
            <numerusform>It cracks this code in %n tries in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Terminal</name>
    <message numerus="yes">
        <source>%n more: type board</source>
        <translation>
            <numerusform>%n more: type board</numerusform>
            <numerusform>%n more: type board</numerusform>
        </translation>
    </message>
</context>
</TS>
