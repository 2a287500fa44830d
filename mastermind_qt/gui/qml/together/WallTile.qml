pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Game
import "../controls"

// One player on the wall.
Card {
    id: root

    required property int number
    required property string name
    required property string status
    required property string tone
    required property list<int> marks
    required property bool own
    required property string spoken
    required property WallView view
    required property int holes
    required property bool digits
    required property int rowsToFit
    readonly property bool small: width < Theme.px(150)
    readonly property int inset: Theme.px(small ? 6 : 12)
    readonly property int spacing: Theme.px(small ? 3 : 6)
    // A tray's width for its height.
    readonly property real aspect: digits ? 2.3 : 1 + 0.44 * (Math.ceil(holes / 2) - 2)
    readonly property int tray: {
        const wide = width - 2 * inset + spacing, tall = height - trays.y - inset + spacing;
        let best = 0;
        for (let lines = 1; lines <= rowsToFit; lines++)
            best = Math.max(best, Math.min(tall / lines - spacing, (wide / Math.ceil(rowsToFit / lines) - spacing) / aspect));
        return Math.max(6, Math.min(Theme.px(76), best));
    }

    objectName: "tile" + number
    radius: Theme.px(small ? 8 : 12)
    color: own ? Qt.tint(Theme.card, Qt.alpha(Theme.accent, 0.1)) : Theme.card
    border.color: tone === "good" ? Theme.good : own ? Theme.accent : Theme.line
    Accessible.role: Accessible.Graphic
    Accessible.name: spoken

    // One element for each guess. If a Repeater's model were a count, it would rebuild every tray at each guess.
    ListModel {
        id: played
    }

    HoverHandler {
        id: hover
    }

    Label {
        id: title
        anchors { left: parent.left; right: aside.left; top: parent.top }
        anchors { leftMargin: root.inset; rightMargin: Theme.px(4); topMargin: root.inset - Theme.px(2) }
        elide: Text.ElideRight
        text: root.name
        size: root.small ? 12 : root.width > Theme.px(220) ? 20 : 16
        strong: true
        Accessible.ignored: true
    }

    Label {
        id: aside
        anchors { baseline: title.baseline; right: parent.right; rightMargin: root.inset }
        width: Math.min(implicitWidth, root.width * 0.55)
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Theme.px(9)
        elide: Text.ElideRight
        text: root.status
        size: title.size - 2
        strong: root.tone !== "dim"
        font.features: ({ "tnum": 1 })
        color: Theme.tone(root.tone)
        Accessible.ignored: true
    }

    Flow {
        id: trays
        anchors { left: title.left; top: title.bottom; topMargin: root.spacing }
        width: parent.width - 2 * root.inset + 1
        spacing: root.spacing

        Repeater {
            model: root.digits ? null : played

            WallMarks {
                required property int index

                height: root.tray
                opacity: exact < 0 ? 0.25 : 1
                holes: root.holes
                exact: root.marks[2 * index] ?? -1
                misplaced: root.marks[2 * index + 1] ?? -1
            }
        }

        Repeater {
            model: root.digits ? played : null

            Marks {
                required property int index

                height: root.tray
                opacity: exact < 0 ? 0.25 : 1
                holes: root.holes
                exact: root.marks[2 * index] ?? -1
                misplaced: root.marks[2 * index + 1] ?? -1
                digits: exact >= 0
            }
        }

        // Placeholders for the tries to come, unless the tile is small or its board is over.
        Repeater {
            model: root.small || root.tone === "good" || root.tone === "bad" ? 0 : root.rowsToFit

            Rectangle {
                required property int index

                width: Math.floor(root.tray * root.aspect)
                height: root.tray
                visible: index >= played.count
                radius: height * 0.22
                color: Qt.alpha(Theme.well, 0.6)
            }
        }
    }

    RemoveButton {
        anchors { right: parent.right; bottom: parent.bottom; margins: Theme.px(2) }
        visible: root.view.removeLabel !== "" && !root.own
        opacity: hover.hovered || activeFocus ? 1 : 0
        view: root.view
        number: root.number
        guest: root.name
    }

    function follow() {
        const rows = marks.length / 2;
        if (played.count > rows)
            played.remove(rows, played.count - rows);
        while (played.count < rows)
        played.append({ row: played.count });
    }

    onMarksChanged: follow()
    Component.onCompleted: follow()
}
