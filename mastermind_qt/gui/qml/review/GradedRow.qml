import QtQuick
import "../controls"

// A try in the review's list, with its verdict and the codes before and after it.
Pressable {
    id: root

    required property int index
    required property list<int> guess
    required property int exact
    required property int misplaced
    required property string verdict
    required property string tone
    required property string counts
    required spoken
    required property int holes
    required property bool digits
    required property bool chosen

    objectName: "row" + index
    activeFocusOnTab: false
    color: chosen ? Qt.alpha(Theme.accent, 0.16) : hovered ? Theme.background : "transparent"
    border.color: Qt.alpha(Theme.accent, 0.6)
    border.width: chosen ? 1 : 0
    Accessible.role: Accessible.ListItem
    Accessible.selected: chosen

    Label {
        anchors { right: pegs.left; rightMargin: Theme.px(8); verticalCenter: parent.verticalCenter }
        text: root.index + 1
        size: 13
        strong: root.chosen
        color: root.chosen ? Theme.text : Theme.dim
        Accessible.ignored: true
    }

    Guess {
        id: pegs
        anchors { left: parent.left; leftMargin: Theme.px(32); verticalCenter: parent.verticalCenter }
        guess: root.guess
        exact: root.exact
        misplaced: root.misplaced
        digits: root.digits
        size: Math.max(1, Math.min(root.height * 0.74, sizeFor(words.x - x - Theme.px(8), root.holes)))
    }

    Column {
        id: words
        anchors { right: parent.right; verticalCenter: parent.verticalCenter }
        width: Theme.px(146)
        spacing: 1

        Pill {
            text: root.verdict
            tone: root.tone
        }

        Label {
            width: parent.width - Theme.px(4)
            leftPadding: Theme.px(2)
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(8)
            text: root.counts
            size: 12
            color: Theme.dim
            Accessible.ignored: true
        }
    }
}
