import QtQuick

// A guess and its marks, for use outside the board. If `exact` is -1, no marks are shown.
Row {
    id: root

    required property list<int> guess
    required property int exact
    required property int misplaced
    property bool digits: false
    property bool labelled: true
    property int size: Theme.px(30)

    // The size of peg at which a row of this many takes a given width.
    function sizeFor(room: real, holes: int): int {
        return Math.floor(room / (holes * 1.14 + (digits ? 2.6 : 0.45 * Math.ceil(holes / 2) + 0.4)));
    }

    spacing: Math.round(size * 0.28)

    Code {
        symbols: root.guess
        digits: root.digits
        labelled: root.labelled
        size: root.size
    }

    Marks {
        height: root.size
        visible: root.exact >= 0
        holes: root.guess.length
        exact: root.exact
        misplaced: root.misplaced
        digits: root.digits
    }
}
