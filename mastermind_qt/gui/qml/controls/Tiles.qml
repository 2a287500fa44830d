pragma ComponentBehavior: Bound
import QtQuick
import Mastermind.Tiles

// A stretch of the path of puzzles. A clean solve has a star, and one given up a cross.
Grid {
    id: root

    required property TileModel model
    property int tileHeight: Theme.px(28)
    // The description of the tile that is under the pointer or has the focus.
    property string pointedAt

    spacing: Theme.px(5)

    Repeater {
        model: root.model

        Pressable {
            id: tile

            required property int index
            required property string label
            required property string tone
            required property bool clean
            required property bool current
            required spoken
            readonly property bool pointed: hovered || activeFocus

            function step(by: int) {
                root.children[Math.max(0, Math.min(root.children.length - 2, index + by))].forceActiveFocus();
            }

            objectName: "tile" + label
            width: Math.floor((root.width + root.spacing) / root.columns - root.spacing)
            height: root.tileHeight
            radius: Theme.px(7)
            color: tone ? Qt.alpha(Theme.tone(tone), 0.17) : current ? Qt.alpha(Theme.accent, 0.17) : Theme.well
            border.color: Theme.accent
            border.width: hovered || current ? 2 : 0
            activeFocusOnTab: current || activeFocus
            onClicked: root.model.press(index)
            onPointedChanged: root.pointedAt = pointed ? spoken : root.pointedAt === spoken ? "" : root.pointedAt
            Keys.onLeftPressed: step(-1)
            Keys.onRightPressed: step(1)
            Keys.onUpPressed: step(-root.columns)
            Keys.onDownPressed: step(root.columns)

            Label {
                anchors.centerIn: parent
                width: parent.width - Theme.px(4)
                horizontalAlignment: Text.AlignHCenter
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Theme.px(5)
                text: tile.label
                size: 13
                strong: tile.tone !== "" || tile.current
                color: tile.tone ? Theme.tone(tile.tone) : tile.current ? Theme.text : Theme.dim
                Accessible.ignored: true
            }

            Label {
                anchors { right: parent.right; rightMargin: Theme.px(2) }
                visible: tile.clean || tile.tone === "warn"
                text: tile.clean ? "★" : "✗"
                size: 11
                color: tile.clean ? Theme.good : Theme.tone("warn")
                Accessible.ignored: true
            }
        }
    }
}
