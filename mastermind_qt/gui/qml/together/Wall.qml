pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Mastermind.Game
import "../controls"

// A party's wall. It shows everybody's marks but no guesses, so it can be put on a projector.
Item {
    id: root

    required property WallView view
    required property bool digits
    readonly property int gap: Theme.px(view.players > 12 ? 6 : 10)

    RowLayout {
        id: heading
        width: parent.width
        height: Theme.px(44)
        spacing: Theme.px(12)

        Label {
            objectName: "wallHeadline"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.leftMargin: Theme.px(4)
            verticalAlignment: Text.AlignVCenter
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Theme.px(12)
            elide: Text.ElideRight
            text: root.view.headline
            size: 30
            strong: true
        }

        Code {
            id: code
            objectName: "wallCode"
            symbols: root.view.code
            digits: root.digits
            size: Math.min(Theme.px(36), root.width * 0.36 / Math.max(1, symbols.length))
        }
    }

    GridView {
        id: grid

        readonly property int tiles: root.view.players
        // Tiles come out a little wider than tall, however many there are.
        readonly property int wanted: Math.max(1, Math.min(tiles, Math.round(Math.sqrt(tiles * width / Math.max(1, height) / 1.1)), Math.floor(width / Theme.px(96))))
        readonly property int lines: Math.max(1, Math.ceil(tiles / wanted))

        // Each cell ends with a gap, and those of the last column and line hang over the edges.
        anchors { fill: parent; topMargin: heading.height + Theme.px(6); rightMargin: -root.gap; bottomMargin: -root.gap }
        clip: interactive
        cellWidth: Math.floor(width / Math.max(1, Math.ceil(tiles / lines)))
        cellHeight: Math.max(Theme.px(58), Math.min(Math.floor(height / lines), cellWidth * 1.5))
        interactive: lines * cellHeight > height
        boundsBehavior: Flickable.StopAtBounds
        model: root.view.tiles

        delegate: WallTile {
            width: grid.cellWidth - root.gap
            height: grid.cellHeight - root.gap
            view: root.view
            holes: code.symbols.length
            digits: root.digits
            rowsToFit: Math.max(root.view.mostRows, Math.min(root.view.tries, root.view.players > 12 ? 6 : 8))
        }
    }

    Scroller {
        view: grid
        gap: Theme.px(4) - root.gap
    }
}
